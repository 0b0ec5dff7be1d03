//! The rules of Pillars & Beams, for somebody who has never seen it.

use super::figure::{Figure, Icon, PartRole};
use super::narrate::holder;
use super::part::{Part, PartKind};
use super::rules::Plan;
use super::solve::Method;
use super::step::PillarsAction;
use crate::locale::{Msg, msg};
use crate::model::teach::{
    Illustration, LegendEntry, Remark, RuleTopic, Rules, Spot, Teach, list_pieces,
};
use crate::model::{Answer, Region, Rule, Tone, Trace};

impl Teach for Plan {
    type Figure = Figure;
    type Icon = Icon;

    fn rules(_: Rule) -> Rules<Self> {
        let pillar = Part::pillar;
        let beam = Part::beam;
        let pillars = vec![
            illustration(&[], pillar(0, 0), msg!("rule-on-floor")),
            illustration(&[pillar(0, 0)], pillar(0, 1), msg!("rule-on-pillar")),
            illustration(&[pillar(0, 0), beam(0, 1)], pillar(1, 1), msg!("rule-on-beam")),
        ];
        let beams = vec![
            illustration(&[pillar(0, 0)], beam(0, 1), msg!("rule-on-either-end")),
            illustration(
                &[pillar(0, 0), beam(0, 1), pillar(3, 0), beam(2, 1)],
                beam(1, 1),
                msg!("rule-between-beams"),
            ),
            illustration(&[pillar(0, 0), beam(0, 1)], beam(1, 1), msg!("rule-one-beam")),
        ];
        let removals = vec![
            removal(&[pillar(0, 0), beam(0, 1)], pillar(1, 0), msg!("rule-removal-done")),
            removal(&[beam(0, 1)], pillar(1, 0), msg!("rule-removal-ignored")),
        ];
        let numbers = [
            ("x", msg!("notation-x")),
            ("y", msg!("notation-y")),
            ("a", msg!("notation-a")),
            ("b", msg!("notation-b")),
        ];
        Rules {
            problem: 60061,
            task: msg!("pillars-task"),
            topics: vec![
                RuleTopic { title: msg!("rule-pillar-stands"), illustrations: pillars },
                RuleTopic { title: msg!("rule-beam-stands"), illustrations: beams },
                RuleTopic { title: msg!("rule-removal"), illustrations: removals },
            ],
            notation_title: msg!("pillars-notation"),
            notation: numbers
                .map(|(symbol, meaning)| LegendEntry { icon: None, symbol, meaning })
                .into(),
            remarks: vec![
                Remark {
                    title: msg!("pillars-remark-title"),
                    code: "[2, 1, 1, 0]",
                    text: msg!("pillars-remark"),
                },
                Remark {
                    title: msg!("pillars-answer-title"),
                    code: "[[1, 0, 0], [1, 1, 1]]",
                    text: msg!("pillars-answer-format"),
                },
            ],
        }
    }

    fn legend(_: Method) -> Vec<LegendEntry<Icon>> {
        vec![
            LegendEntry::new(Icon::Part(PartKind::Pillar), "", msg!("legend-pillar")),
            LegendEntry::new(Icon::Part(PartKind::Beam), "", msg!("legend-beam")),
            LegendEntry::new(Icon::Commanded, "", msg!("legend-commanded")),
        ]
    }

    fn describe(trace: &Trace<Self>, step: usize, spot: Spot) -> Option<Msg> {
        let part = Part::under(spot.tool, spot.at);
        if !part.fits(trace.input.size) {
            return None;
        }
        if !trace.stands(part, step) {
            return Some(msg!("spot-no-part", part = part));
        }
        Some(match part.held_by(|needed| trace.stands(needed, step)) {
            Some(support) => msg!("spot-part", part = part, support = holder(support, part)),
            None => msg!("spot-floating-part", part = part),
        })
    }

    fn describe_board(trace: &Trace<Self>, _: usize, step: usize) -> Vec<Msg> {
        vec![
            msg!("board-wall", size = trace.input.size),
            msg!("board-parts", parts = list_pieces(trace.standing(step))),
        ]
    }

    fn touches(trace: &Trace<Self>, step: usize, spot: Spot, _: usize) -> bool {
        let Some(facts) = trace.step(step) else { return false };
        let Some(command) = trace.command_at(step) else { return false };
        let pointed = Part::under(spot.tool, spot.at);
        match facts.action {
            PillarsAction::Support { support, .. } => {
                support.parts(command.part).any(|part| part == pointed)
            }
            PillarsAction::Absent { part } | PillarsAction::Recheck { part, .. } => part == pointed,
            _ => command.part == pointed,
        }
    }

    fn contrast(trace: &Trace<Self>, got: &Answer) -> Option<[Illustration<Figure>; 2]> {
        super::contrast::contrast(trace, got)
    }
}

fn illustration(standing: &[Part], subject: Part, note: Msg) -> Illustration<Figure> {
    let is_held = subject.held_by(|part| standing.contains(&part)).is_some();
    let mut parts: Vec<_> = standing.iter().map(|part| (*part, PartRole::Standing)).collect();
    parts.push((subject, if is_held { PartRole::Subject } else { PartRole::Floating }));
    Illustration { figure: figure_of(parts), tone: Tone::of(is_held), note }
}

/// The picture of what is `left` once a part is taken out.
fn removal(left: &[Part], removed: Part, note: Msg) -> Illustration<Figure> {
    let is_held = |part: &Part| part.held_by(|needed| left.contains(&needed)).is_some();
    let role = |part| if is_held(part) { PartRole::Standing } else { PartRole::Floating };
    let mut parts: Vec<_> = left.iter().map(|part| (*part, role(part))).collect();
    parts.push((removed, PartRole::Commanded));
    Illustration { figure: figure_of(parts), tone: Tone::of(left.iter().all(is_held)), note }
}

fn figure_of(parts: Vec<(Part, PartRole)>) -> Figure {
    // Every picture is at least two storeys high, so that their floors line up.
    let storeys = Part::pillar(0, 0).region().union(Part::pillar(0, 1).region());
    let frame = parts.iter().map(|(part, _)| part.region()).fold(storeys, Region::union);
    Figure { frame, parts }
}
