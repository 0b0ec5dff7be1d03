//! What stands at the end, and the structure that a wrong answer lists.

use std::collections::BTreeSet;

use super::dispute::Dispute;
use super::figure::{Figure, PartRole};
use super::part::Part;
use super::rules::Plan;
use crate::locale::msg;
use crate::model::teach::Illustration;
use crate::model::{Answer, Puzzle, Region, Trace};

pub fn contrast(trace: &Trace<Plan>, got: &Answer) -> Option<[Illustration<Figure>; 2]> {
    let listed: Vec<_> =
        got.parse::<Vec<[i32; 3]>>()?.into_iter().filter_map(Part::from_numbers).collect();
    let standing: Vec<_> = trace.standing(trace.outline.last_step).collect();
    let theirs: BTreeSet<_> =
        listed.iter().copied().filter(|part| part.fits(trace.input.size)).collect();
    let is_floating = |part: &Part| part.floats_among(&theirs);

    // The part that each picture is about, and the note on what the wrong answer does.
    let (right_subject, wrong_subject, fault) = match trace.dispute? {
        Dispute::Part { part, stands: true } => {
            (part, part, msg!("contrast-part-missing", part = part))
        }
        Dispute::Part { part, stands: false } => {
            (part, part, msg!("contrast-part-extra", part = part))
        }
        Dispute::RepeatedPart(part) => (part, part, msg!("contrast-part-twice", part = part)),
        Dispute::PartOrder => {
            let (first, second) =
                standing.iter().zip(&listed).find(|(right, wrong)| right != wrong)?;
            (*first, *second, msg!("contrast-part-order", first = *first, second = *second))
        }
    };
    let floating = theirs.iter().copied().find(is_floating);
    let note = match floating {
        Some(part) => fault.then(msg!("contrast-floating", part = part)),
        None => fault,
    };

    let role = |part, subject| if part == subject { PartRole::Subject } else { PartRole::Standing };
    let right_parts = standing.iter().map(|part| (*part, role(*part, right_subject)));
    let absent = standing
        .iter()
        .filter(|part| !theirs.contains(part))
        .map(|part| (*part, PartRole::Missing));
    let wrong_parts = theirs.iter().map(|part| {
        (*part, if is_floating(part) { PartRole::Floating } else { role(*part, wrong_subject) })
    });

    let whole = theirs.iter().map(|part| part.region()).fold(trace.input.content(0), Region::union);
    let frame = whole.cropped_around(if wrong_subject.fits(trace.input.size) {
        wrong_subject.region()
    } else {
        whole
    });
    let figure = |mut parts: Vec<(Part, PartRole)>| {
        parts.retain(|(part, _)| frame.union(part.region()) == frame);
        Figure { frame, parts }
    };
    Some([
        Illustration::right(figure(right_parts.collect()), msg!("contrast-all-held")),
        Illustration::wrong(figure(absent.chain(wrong_parts).collect()), note),
    ])
}
