//! Adds a replay's last step: the answer, or the line at which the program crashed or hung.

use super::builder::ReplayBuilder;
use super::execution::Execution;
use super::findings::Findings;
use crate::check::outcome::CallOutcome;
use crate::locale::{Msg, msg};
use crate::model::{Answer, Tone};
use crate::puzzles::replay::{CallContext, Decision, ReplayEvent, ReplayTrace};

/// `dispute` says where the answer is wrong, if it is.
pub fn finish(
    mut builder: ReplayBuilder,
    outcome: &CallOutcome,
    execution: &Execution,
    dispute: Option<&Msg>,
    findings: Findings,
) -> ReplayTrace {
    let mut call_context =
        execution.operations.last().map(|last| last.call_context.clone()).unwrap_or_default();
    if execution.is_cut {
        call_context = CallContext::default();
    }
    for (number, step) in (1_usize..).zip(&builder.steps) {
        if let ReplayEvent::Cut(why) = &step.event {
            builder.notes.push(msg!("replay-cut-at", step = number, why = why.clone()));
        }
    }
    let event = match (outcome.answer(), outcome.no_answer_reason()) {
        (Some(answer), _) => {
            let say = match dispute {
                Some(dispute) => dispute.clone(),
                None => msg!("replay-right", answer = answer.brief()),
            };
            ReplayEvent::End { kind: "answer", say, tone: Tone::of(dispute.is_none()) }
        }
        (None, reason) => {
            let line = failing_line(outcome, execution);
            if line != call_context.line {
                call_context = CallContext { line, ..CallContext::default() };
            }
            end_without_answer(outcome, line, reason)
        }
    };
    if builder.chapters.is_empty() {
        builder.open_chapter(Vec::new());
    }
    builder.push(event, call_context);
    let answer = outcome.answer().cloned().unwrap_or(Answer::new(()));
    let decisions = findings.marks.into_iter().filter_map(|mark| {
        Some(Decision { step: *builder.steps_of.get(&mark.index)?, why: mark.why })
    });
    let mut decisions: Vec<_> = decisions.collect();
    decisions.dedup_by_key(|decision| decision.step);
    let mut replay = ReplayTrace::new(builder.steps, builder.chapters, decisions, answer);
    replay.omissions = findings.omissions;
    replay.notes = builder.notes;
    replay
}

/// The line that a crash names, or else the last one that was logged.
fn failing_line(outcome: &CallOutcome, execution: &Execution) -> Option<usize> {
    match outcome {
        CallOutcome::Crash(crash) => crash.lines.first().copied().or(execution.last_line),
        _ => execution.last_line,
    }
}

fn end_without_answer(
    outcome: &CallOutcome,
    line: Option<usize>,
    reason: Option<Msg>,
) -> ReplayEvent {
    let at_line = line.map(|line| {
        if outcome.is_hang() {
            msg!("replay-hang", line = line)
        } else {
            msg!("replay-crash", line = line)
        }
    });
    let say = Msg::join(at_line.into_iter().chain(reason), " ");
    let kind = if outcome.is_hang() { "hang" } else { "crash" };
    ReplayEvent::End { kind, say, tone: Tone::Bad }
}
