//! The rules of Distancing, for somebody who has never seen it.

use super::figure::{Figure, Icon};
use super::rules::{Places, Seat, are_too_close, people};
use super::solve::Method;
use super::step::DistancingAction;
use crate::locale::{Msg, msg};
use crate::model::teach::{
    Illustration, LegendEntry, Remark, RuleTopic, Rules, Spot, Teach, list_pieces,
};
use crate::model::{Answer, Grid, Rule, Tone, Trace};

impl Teach for Places {
    type Figure = Figure;
    type Icon = Icon;

    fn rules(_: Rule) -> Rules<Self> {
        let too_close = vec![
            illustration(&["PP", "OO"], msg!("rule-side-by-side")),
            illustration(&["POP", "OOO"], msg!("rule-table-between")),
            illustration(&["PX", "OP"], msg!("rule-one-corner")),
        ];
        let allowed = vec![
            illustration(&["POO", "OOP"], msg!("rule-far-enough")),
            illustration(&["PXP", "OOO"], msg!("rule-partition-between")),
            illustration(&["PX", "XP"], msg!("rule-both-corners")),
        ];
        Rules {
            problem: 81302,
            task: msg!("distancing-task"),
            topics: vec![
                RuleTopic { title: msg!("rule-too-close"), illustrations: too_close },
                RuleTopic { title: msg!("rule-allowed"), illustrations: allowed },
            ],
            notation_title: msg!("distancing-notation"),
            notation: seats(),
            remarks: vec![Remark {
                title: msg!("distancing-remark-title"),
                code: "|r1 - r2| + |c1 - c2|",
                text: msg!("distancing-remark"),
            }],
        }
    }

    fn legend(method: Method) -> Vec<LegendEntry<Icon>> {
        let mut entries = seats();
        entries.push(LegendEntry::new(Icon::Distance, "", msg!("distancing-distance")));
        if method == Method::Bfs {
            entries.push(LegendEntry::new(Icon::Queued, "", msg!("legend-queued")));
        }
        entries.push(LegendEntry::new(Icon::Shielded, "", msg!("legend-shielded")));
        entries
    }

    fn describe(trace: &Trace<Self>, step: usize, Spot { at, .. }: Spot) -> Option<Msg> {
        let seat = trace.input.rooms[trace.room_at(step)].get(at)?;
        Some(msg!("spot-cell", at = at, what = seat.name(), symbol = seat.symbol()))
    }

    fn describe_board(trace: &Trace<Self>, board: usize, _: usize) -> Vec<Msg> {
        let room = &trace.input.rooms[board];
        let partitions = room.iter().filter(|(_, seat)| *seat == Seat::Partition);
        vec![
            msg!("board-room", room = board + 1, rows = room.rows(), cols = room.cols()),
            msg!("board-people", cells = list_pieces(people(room))),
            msg!("board-partitions", cells = list_pieces(partitions.map(|(at, _)| at))),
        ]
    }

    fn touches(trace: &Trace<Self>, step: usize, spot: Spot, now: usize) -> bool {
        let Some(facts) = trace.step(step) else { return false };
        let is_about_it = match facts.action {
            DistancingAction::Person { person: at }
            | DistancingAction::Dequeue { at, .. }
            | DistancingAction::Probe { at, .. }
            | DistancingAction::Between { at, .. } => at == spot.at,
            DistancingAction::Measure { person, other } => [person, other].contains(&spot.at),
            DistancingAction::Room { .. }
            | DistancingAction::Pass
            | DistancingAction::Answer { .. } => false,
        };
        is_about_it && facts.room as usize == trace.room_at(now)
    }

    fn contrast(trace: &Trace<Self>, _: &Answer) -> Option<[Illustration<Figure>; 2]> {
        super::contrast::contrast(trace)
    }
}

fn seats() -> Vec<LegendEntry<Icon>> {
    let entries = [(Seat::Person, "P"), (Seat::Table, "O"), (Seat::Partition, "X")];
    entries.map(|(seat, symbol)| LegendEntry::new(Icon::Seat(seat), symbol, seat.name())).into()
}

/// The picture of a room that has exactly two people.
fn illustration(rows: &[&str], note: Msg) -> Illustration<Figure> {
    let room =
        Grid::new(rows[0].len(), rows.concat().chars().filter_map(Seat::from_symbol).collect());
    let pair: Vec<_> = people(&room).collect();
    let tone = Tone::of(!are_too_close(&room, pair[0], pair[1]));
    let mut figure = Figure::plain(room);
    figure.add_ways(pair[0], pair[1]);
    Illustration { figure, tone, note }
}
