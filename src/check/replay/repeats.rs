//! Finds the changes to collections that another step shows, so that none is told twice.

use std::ops::Range;

use super::builder::ReplayBuilder;
use super::difference;
use super::execution::OperationKind;
use super::survey::Survey;
use crate::source::Language;

/// The step that has shown a change already: the write to a cell, whose collections are logged
/// after it, or the change to an inner collection.
pub fn step_that_told(survey: &Survey, index: usize, builder: &ReplayBuilder) -> Option<usize> {
    let changes = changes_around(survey, index);
    let write = changes.start.checked_sub(1).filter(|at| may_come_from(survey, index, *at));
    let inner = (changes.start..index).filter(|at| changed_with(survey, index, *at));
    write.into_iter().chain(inner).find_map(|at| builder.steps_of.get(&at).copied())
}

/// Whether a step is about to show a change. C++ logs a write only when its whole expression ends.
pub fn is_told_later(survey: &Survey, index: usize) -> bool {
    let changes = changes_around(survey, index);
    let operations = survey.operations;
    let written = operations.get(changes.end).and_then(|it| it.access()?.collection.as_ref());
    let is_written = survey.tracer.language() == Language::Cpp
        && written == operations[index].collection().map(|it| &it.key)
        && survey.is_write(changes.end)
        && survey.place_of(changes.end).is_some();
    is_written || (index + 1..changes.end).any(|at| changed_with(survey, index, at))
}

/// Whether a change may be the work of a write. Any other collection that grew or shrank was changed
/// by another part of the statement.
fn may_come_from(survey: &Survey, change: usize, write: usize) -> bool {
    let OperationKind::Change { before, now } = &survey.operations[change].kind else {
        return false;
    };
    let written = survey.operations[write].access().and_then(|it| it.collection.as_ref());
    survey.is_write(write)
        && (written == Some(&now.key) || before.contents.size == now.contents.size)
}

/// The changes that were logged together with this one.
fn changes_around(survey: &Survey, index: usize) -> Range<usize> {
    let operations = survey.operations;
    let is_other = |at: &usize| !matches!(operations[*at].kind, OperationKind::Change { .. });
    let start = (0..index).rfind(is_other).map_or(0, |at| at + 1);
    start..(index..operations.len()).find(is_other).unwrap_or(operations.len())
}

fn changed_with(survey: &Survey, outer: usize, inner: usize) -> bool {
    let states = |at: usize| match &survey.operations[at].kind {
        OperationKind::Change { before, now } => Some([&*before.datum, &*now.datum]),
        _ => None,
    };
    states(outer).zip(states(inner)).is_some_and(|(it, inner)| difference::changed_with(it, inner))
}
