//! The findings about one wrong match or command.

use std::ops::Range;

use super::list::Findings;
use super::verdict::or_verdict;
use crate::check::replay::survey::Survey;
use crate::check::replay::wall_changes::StrayChange;
use crate::locale::msg;
use crate::model::place::Place;
use crate::model::replay::{Crux, Omission};

/// `range` has the operations that carry the match or the command out.
pub fn about_crux(survey: &Survey, range: Range<usize>, crux: Crux) -> Findings {
    let reads = |at: usize, places: &[Place]| {
        !survey.is_scan(at)
            && survey.place_read(at).is_some_and(|read| places.iter().any(|it| read.covers(*it)))
    };
    let mut findings = Findings::default();
    let conditions =
        || range.clone().rev().filter(|at| survey.operations[*at].condition().is_some());
    let rests_on = |condition: usize, is_wanted: &dyn Fn(usize) -> bool| {
        survey
            .reads_behind(condition)
            .into_iter()
            .any(|read| read >= range.start && is_wanted(read))
    };
    if let Some(index) = conditions().find(|at| rests_on(*at, &|read| reads(read, &crux.places))) {
        findings.mark(index, crux.why_marked);
    } else if let Some(index) = conditions().find(|at| rests_on(*at, &|read| !survey.is_scan(read)))
    {
        findings.mark(index, msg!("replay-mark-last-read"));
    } else if let Some(erasure) = survey.first_erasure_in(range.clone())
        && let Some(index) = conditions().find(|at| *at < erasure)
    {
        findings.mark(index, msg!("replay-mark-before-erasure"));
    }
    if survey.follows_all_reads(range.clone()) {
        for Omission { places, say } in crux.omissions {
            if range.clone().any(|at| reads(at, &places)) {
                continue;
            }
            let is_scanned = |at| survey.place_read(at).is_some_and(|it| places.contains(&it));
            findings.omit(if range.clone().any(is_scanned) {
                say.then(msg!("replay-but-scans"))
            } else {
                say
            });
        }
    }
    or_verdict(findings, survey, range)
}

/// For a command that stores or erases another part in place of its own.
pub fn about_stray(survey: &Survey, stray: StrayChange, own_part: Place) -> Findings {
    let mut findings = Findings::default();
    findings.mark(stray.index, msg!("replay-mark-stray", other = stray.part, part = own_part));
    if let Some(index) = survey.last_condition_before(stray.index) {
        findings.mark(index, msg!("replay-mark-before-stray", other = stray.part));
    }
    findings
}
