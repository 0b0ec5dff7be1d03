//! Puts the cases that a check found into the list of cases.

use crate::check::CheckSummary;
use crate::input::Origin;
use crate::model::PuzzleKind;
use crate::puzzles::Case;
use crate::scene::Cases;
use crate::scene::cases::{CaseEntry, UniqueId};

fn is_as_found(entry: &CaseEntry) -> bool {
    entry.origin == Origin::Programmatic && !entry.has_changed()
}

/// Adds a check's cases, and returns their ids. They take the place of `superseded`, which the same
/// file gave before it was saved again, and of their own copies. A case that was edited stays.
pub fn add_found_cases(
    cases: &mut Cases,
    superseded: &[UniqueId],
    summary: &CheckSummary,
) -> Vec<UniqueId> {
    let found: Vec<_> = summary.counterexample.iter().chain(&summary.broken_rules).collect();
    cases.entries.retain(|entry| {
        let is_found_again = found.iter().any(|case| case.input == entry.case().input);
        !is_as_found(entry) || !(is_found_again || superseded.contains(&entry.id))
    });
    let entries: Vec<_> =
        found.into_iter().map(|case| CaseEntry::new(case.clone(), Origin::Programmatic)).collect();
    let ids = entries.iter().map(|entry| entry.id).collect();
    cases.insert(0, entries);
    ids
}

/// Drops the answers that earlier code gave, which would be shown as the new code's. The entries get
/// new ids, which are written to `ids`.
pub fn forget_wrong_answers(cases: &mut Cases, puzzle: PuzzleKind, ids: &mut [UniqueId]) {
    for entry in cases.entries.iter_mut().filter(|entry| is_as_found(entry)) {
        if entry.case().puzzle() == puzzle && entry.case().got.is_some() {
            let case = Case { got: None, ..entry.case().clone() };
            let renewed = CaseEntry::new(case, Origin::Programmatic);
            if let Some(id) = ids.iter_mut().find(|id| **id == entry.id) {
                *id = renewed.id;
            }
            *entry = renewed;
        }
    }
}
