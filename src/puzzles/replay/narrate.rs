//! Says what a step of a student's program did, and never what it was meant to.

use super::step::{Access, Condition, ReplayEvent, ReplayStep};
use crate::locale::text::shorten;
use crate::locale::{Msg, msg};
use crate::model::Cell;
use crate::model::place::Place;

/// The caption of a step. `before` is the previous step, whose variables show what has changed.
pub fn sentence(step: &ReplayStep, before: Option<&ReplayStep>) -> Msg {
    let line = step.call_context.line.unwrap_or_default();
    match &step.event {
        ReplayEvent::Line => line_sentence(step, before, line),
        ReplayEvent::Access(access) => access_sentence(access, line),
        ReplayEvent::Condition(condition) => condition_sentence(condition, line),
        ReplayEvent::Print(text) => {
            let text = shorten(text.trim_end().lines().next().unwrap_or_default(), 60);
            match step.call_context.line {
                Some(line) => msg!("replay-print", line = line, text = text),
                None => msg!("replay-print-somewhere", text = text),
            }
        }
        ReplayEvent::Return(value) => {
            let function = step.call_context.calls.last().map_or("", |call| &call.function);
            match value {
                Some(value) => msg!(
                    "replay-return-value",
                    line = line,
                    function = function,
                    value = value.text.as_str()
                ),
                None => msg!("replay-return", line = line, function = function),
            }
        }
        ReplayEvent::Change { say, .. }
        | ReplayEvent::Statement(say)
        | ReplayEvent::Command { say, .. }
        | ReplayEvent::Cut(say)
        | ReplayEvent::End { say, .. } => say.clone(),
    }
}

fn line_sentence(step: &ReplayStep, before: Option<&ReplayStep>, line: usize) -> Msg {
    const MOST_CHANGES: usize = 3;
    let earlier = before.map_or(&[][..], |before| &before.call_context.variables);
    let changed = step.call_context.variables.iter().filter(|it| !earlier.contains(it));
    let changes: Vec<_> = changed
        .take(MOST_CHANGES)
        .map(|it| Msg::text(format!("{} = {}", it.name, it.value.text)))
        .collect();
    if changes.is_empty() {
        msg!("replay-line", line = line)
    } else {
        msg!("replay-line-with", line = line, changes = Msg::join(changes, ", "))
    }
}

fn condition_sentence(condition: &Condition, line: usize) -> Msg {
    let test = condition.quoted_test();
    let result = u8::from(condition.settling.result);
    let sentence = if condition.reasons.is_empty() {
        msg!("replay-test", line = line, test = test, result = result)
    } else {
        let reasons = Msg::join(condition.reasons.iter().cloned(), ", ");
        msg!("replay-test-because", line = line, test = test, result = result, reasons = reasons)
    };
    let passed = &condition.passed;
    if condition.settling.text == condition.source {
        sentence
    } else if condition.settling.result != condition.result {
        sentence.then(msg!("replay-negated-condition", result = u8::from(condition.result)))
    } else if !passed.is_empty() && passed.iter().all(|part| part.result == condition.result) {
        // In a false `a or b`, the last part alone is not the reason.
        sentence.then(msg!("replay-all-tests", count = passed.len(), result = result))
    } else {
        sentence.then(msg!("replay-whole-condition", result = result))
    }
}

fn access_sentence(access: &Access, line: usize) -> Msg {
    let target = access.target();
    let writes = u8::from(access.writes);
    let Some(value) = access.value.as_ref().map(|value| value.text.as_str()) else {
        return if access.is_on_board {
            msg!("replay-touch-nothing", line = line, target = target, writes = writes)
        } else {
            msg!("replay-touch-off", line = line, target = target, writes = writes)
        };
    };
    let sentence = match access.written_at {
        _ if access.writes => msg!("replay-write", line = line, target = target, value = value),
        Some(step) => {
            msg!("replay-read-written", line = line, target = target, value = value, step = step)
        }
        None => msg!("replay-read", line = line, target = target, value = value),
    };
    let is_as_written =
        |cell: Cell| access.indices.windows(2).any(|it| it == [cell.row, cell.col].map(i64::from));
    match (access.wraps_to, access.place_on_board()) {
        (Some(cell), _) => sentence.then(msg!("replay-wraps", cell = cell)),
        (None, None) => sentence.then(msg!("replay-off-board")),
        (None, Some(Place::Cell(cell))) if is_as_written(cell) => sentence,
        (None, Some(Place::Cell(cell))) => sentence.then(msg!("replay-is-cell", cell = cell)),
        (None, Some(place)) => sentence.then(msg!("replay-is-part", place = place)),
    }
}
