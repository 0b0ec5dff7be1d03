//! Wrong solvers for Pillars & Beams.

use super::part::{Part, PartKind};
use super::rules::{BuildCommand, Plan};
use crate::locale::msg;
use crate::model::Answer;
use crate::model::mistakes::Mistake;

#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    Touching,
    /// On removing this kind of part, does not check the dependant at this offset from it.
    Misses(PartKind, Part),
    OneGrid,
    RightEnd,
    OneNeighbour,
    /// Drops what lies beyond 5 if the arrays have a `fixed` size, and otherwise beyond n - 1.
    SmallArrays {
        fixed: bool,
    },
    SortWithoutKind,
}

pub fn might_answer(plan: &Plan, bug: Bug, answer: Option<&Answer>) -> bool {
    let Some(own) = solve(plan, bug) else { return true };
    // Which of two parts at one point comes first depends on the solution's collection.
    if bug == Bug::SortWithoutKind {
        by_point(&own) == answer.and_then(by_point)
    } else {
        Some(&own) == answer
    }
}

pub fn cause_of_crash(plan: &Plan) -> Option<&'static str> {
    /// From this coordinate on, a check reads a part or a neighbour at index 5 or beyond.
    const FAR: i32 = 3;
    plan.commands.iter().any(|it| it.part.x.max(it.part.y) >= FAR).then_some("small-arrays")
}

pub fn catalogue() -> Vec<Mistake<Bug>> {
    use Bug::*;
    let bugs = [
        ("touching", Touching),
        ("one-grid", OneGrid),
        ("right-end", RightEnd),
        ("one-neighbour", OneNeighbour),
        ("small-arrays", SmallArrays { fixed: false }),
        ("small-arrays", SmallArrays { fixed: true }),
        ("sort-without-kind", SortWithoutKind),
    ];
    let forgetful = [Part::pillar(0, 0), Part::beam(0, 0)].into_iter().flat_map(|removed| {
        removed.dependants().into_iter().map(move |missed| {
            let offset =
                |name, by: i32| if by == 0 { format!("{name}") } else { format!("{name}{by:+}") };
            let detail = msg!(
                "missed-dependant",
                removed = removed.kind as u8,
                missed = missed.kind as u8,
                at = format!("({}, {})", offset('x', missed.x), offset('y', missed.y)),
            );
            Mistake {
                name: "missed-dependant",
                detail: Some(detail),
                bug: Misses(removed.kind, missed),
            }
        })
    });
    forgetful.chain(bugs.map(Mistake::new)).collect()
}

/// The answer of a solution with this bug. `None` once a command makes no sense on the wrong
/// structure, since solutions differ in what they do then.
pub fn solve(plan: &Plan, bug: Bug) -> Option<Answer> {
    let mut standing: Vec<Part> = Vec::new();
    for &BuildCommand { part, installs } in &plan.commands {
        if standing.contains(&part) == installs {
            return None;
        }
        let replaces = |other: &Part| {
            *other == part || bug == Bug::OneGrid && (other.x, other.y) == (part.x, part.y)
        };
        let others: Vec<_> = standing.iter().copied().filter(|other| !replaces(other)).collect();
        let is_checked = |other: &Part| {
            let relative = Part { x: other.x - part.x, y: other.y - part.y, ..*other };
            others.contains(other) && bug != Bug::Misses(part.kind, relative)
        };
        let falls = |other: Part| bug == Bug::Touching || !is_held(other, &others, bug);
        let last = if bug == (Bug::SmallArrays { fixed: true }) { 5 } else { plan.size - 1 };
        let is_dropped = matches!(bug, Bug::SmallArrays { .. }) && part.x.max(part.y) > last;
        if installs && !is_dropped && is_held(part, &standing, bug) {
            standing = [&others[..], &[part]].concat();
        } else if !installs && !part.dependants().into_iter().filter(is_checked).any(falls) {
            standing = others;
        }
    }
    standing
        .sort_by_key(|part| (part.x, part.y, (bug != Bug::SortWithoutKind).then_some(part.kind)));
    Some(Answer::new(standing))
}

fn is_held(Part { x, y, kind }: Part, standing: &[Part], bug: Bug) -> bool {
    let pillar = |x, y| standing.contains(&Part::pillar(x, y));
    let beam = |x, y| standing.contains(&Part::beam(x, y));
    match kind {
        PartKind::Pillar => {
            y == 0 || pillar(x, y - 1) || beam(x, y) || bug != Bug::RightEnd && beam(x - 1, y)
        }
        PartKind::Beam if pillar(x, y - 1) || pillar(x + 1, y - 1) => true,
        PartKind::Beam if bug == Bug::OneNeighbour => beam(x - 1, y) || beam(x + 1, y),
        PartKind::Beam => beam(x - 1, y) && beam(x + 1, y),
    }
}

/// An answer's parts, with those that share a point put in order.
fn by_point(answer: &Answer) -> Option<Vec<[i32; 3]>> {
    let mut parts: Vec<[i32; 3]> = answer.parse()?;
    for at_one_point in parts.chunk_by_mut(|a, b| a[..2] == b[..2]) {
        at_one_point.sort_unstable();
    }
    Some(parts)
}
