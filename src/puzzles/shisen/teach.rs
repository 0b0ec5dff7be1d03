//! The rules of Shisen-Sho, for somebody who has never seen it.

use super::figure::{Figure, Icon};
use super::rules::{Board, Square};
use super::solve::Method;
use super::step::ShisenStep;
use crate::locale::{Msg, msg};
use crate::model::teach::{Illustration, LegendEntry, Remark, RuleTopic, Rules, Spot, Teach};
use crate::model::{Answer, Grid, Rule, Tone, Trace, Turns};

impl Teach for Board {
    type Figure = Figure;
    type Icon = Icon;

    fn rules() -> Rules<Self> {
        let one_turn = vec![
            illustration(&["A.A", "..."], Turns::One, msg!("rule-straight")),
            illustration(&["A.*", "..A"], Turns::One, msg!("rule-one-turn")),
            illustration(&["A.*", "*.A"], Turns::One, msg!("rule-both-blocked")),
        ];
        let two_turns = vec![
            illustration(&["A.*", "*.A"], Turns::Two, msg!("rule-z")),
            illustration(&["A*A", "***"], Turns::Two, msg!("rule-outside")),
            illustration(&["***", "A*A", "***"], Turns::Two, msg!("rule-three-turns")),
        ];
        Rules {
            problem: 1836,
            task: msg!("shisen-task"),
            topics: [
                RuleTopic { title: msg!("rule-judges"), illustrations: one_turn },
                RuleTopic { title: msg!("rule-classic"), illustrations: two_turns },
            ],
            notation_title: msg!("shisen-notation"),
            notation: squares(),
            remark: Remark {
                title: msg!("shisen-remark-title"),
                code: "",
                text: msg!("shisen-remark"),
            },
        }
    }

    fn legend(_: Method) -> Vec<LegendEntry<Icon>> {
        let mut entries = squares();
        entries.push(LegendEntry::new(Icon::Turns, "", msg!("legend-turns")));
        entries
    }

    fn describe(trace: &Trace<Self>, step: usize, Spot { at, .. }: Spot) -> Option<Msg> {
        let square = trace.input.grid().get(at)?;
        let what = match square {
            Square::Tile(letter) if trace.removed(step).any(|gone| gone == letter) => {
                return Some(msg!("spot-tile-gone", at = at, t = letter));
            }
            Square::Tile(_) => msg!("square-tile"),
            Square::Empty => msg!("square-empty"),
            Square::Wall => msg!("square-wall"),
        };
        Some(msg!("spot-cell", at = at, what = what, symbol = square.symbol()))
    }

    fn touches(trace: &Trace<Self>, step: usize, Spot { at, .. }: Spot, _: usize) -> bool {
        let Some(facts) = trace.step(step) else { return false };
        let is_own_tile = facts
            .letter()
            .is_some_and(|letter| trace.input.grid().get(at) == Some(Square::Tile(letter)));
        is_own_tile
            || match facts {
                ShisenStep::Route { route, blocker: Some(blocker), .. } => {
                    route.distance_to(at) <= route.distance_to(*blocker)
                }
                ShisenStep::Route { route, .. } | ShisenStep::Reach { route, .. } => {
                    route.cells().any(|cell| cell == at)
                }
                ShisenStep::Spread { frontier, .. } => frontier.iter().any(|visit| visit.at == at),
                ShisenStep::Try { .. } | ShisenStep::Match { .. } | ShisenStep::Answer { .. } => {
                    false
                }
            }
    }

    fn contrast(trace: &Trace<Self>, got: &Answer) -> Option<[Illustration<Figure>; 2]> {
        super::contrast::contrast(trace, got)
    }
}

fn squares() -> Vec<LegendEntry<Icon>> {
    let entries = [
        ('A', "A–Z", msg!("square-tile")),
        ('.', ".", msg!("square-empty")),
        ('*', "*", msg!("square-wall")),
    ];
    let entry = |(sample, symbol, meaning)| LegendEntry {
        icon: Square::from_symbol(sample).map(Icon::Square),
        symbol,
        meaning,
    };
    entries.map(entry).into()
}

/// The picture of a board that has exactly one pair.
fn illustration(rows: &[&str], turns: Turns, note: Msg) -> Illustration<Figure> {
    let board = Board::new(Grid::new(
        rows[0].len(),
        rows.concat().chars().filter_map(Square::from_symbol).collect(),
    ));
    let mut figure = Figure::plain(board.grid().clone());
    let is_joined = figure.add_routes(board.pairs()[0], Rule { turns, ..Rule::default() });
    // The first few routes are enough to make the point.
    figure.attempts.truncate(if turns == Turns::One { 2 } else { 3 });
    figure.has_ring &= is_joined;
    Illustration { figure, tone: Tone::of(is_joined), note }
}
