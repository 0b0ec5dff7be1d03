//! Calls a solution again on its counterexample, to see what it prints and where it fails.

use std::time::Duration;

use super::external_command;
use super::languages::Submission;
use super::outcome::{BadIndex, CallOutcome, ObservedCall};
use super::runner::{Globals, HarnessRequest, Program, Runner};
use crate::locale::text::{shorten, strip_controls};
use crate::puzzles::Input;
use crate::source::Language;
use crate::system::interrupt::StopReason;

/// Long enough for a harness to say where a call hangs.
const HANG_TIMEOUT: Duration = Duration::from_secs(3);

/// What helps a student to debug a failed call.
#[derive(Clone, Default)]
pub struct DebugInfo {
    /// The last lines that the solution printed, without control characters.
    pub prints: Vec<String>,
    /// Line numbers in the student's file: innermost first for a crash, ascending for a hang.
    pub lines: Vec<usize>,
    pub bad_index: Option<BadIndex>,
}

impl DebugInfo {
    /// Only what the outcome already holds, without another call.
    pub fn from_outcome(outcome: &CallOutcome) -> Self {
        let CallOutcome::Crash(crash) = outcome else { return Self::default() };
        Self { prints: Vec::new(), lines: crash.lines.clone(), bad_index: crash.bad_index() }
    }

    /// Repeats the call that ended in `outcome`, in a process of its own.
    pub fn gather(
        runner: &Runner,
        input: &Input,
        outcome: &CallOutcome,
    ) -> Result<Self, StopReason> {
        let hangs = outcome.is_hang();
        let timeout = if hangs { HANG_TIMEOUT } else { runner.timeout };
        let request =
            if hangs { HarnessRequest::Hang } else { HarnessRequest::Call(Globals::FreshThenKept) };
        let mut debug_info = Self::from_outcome(outcome);
        let submission = match runner.program {
            Program::File(submission) => submission,
            Program::Command(words) => {
                debug_info.prints = last_prints(&external_command::call(words, input, timeout)?);
                return Ok(debug_info);
            }
        };
        let mut runner = Runner::new(runner.program, timeout);
        let observed = runner.observe(submission, submission.command(), &[], input, request)?;
        debug_info.prints = last_prints(&observed);
        if hangs {
            debug_info.lines = Self::from_outcome(&observed.outcome).lines;
            debug_info.lines.sort_unstable();
            debug_info.lines.dedup();
        }
        if submission.code.language == Language::Cpp
            && (hangs || matches!(outcome, CallOutcome::Crash(_)))
        {
            let located = in_debug_build(&mut runner, submission, input, request)?;
            debug_info.bad_index = debug_info.bad_index.or(located.bad_index);
            debug_info.lines = located.lines;
            if hangs {
                // The outer frames are only the callers of the line that hangs.
                debug_info.lines.truncate(1);
            }
        }
        Ok(debug_info)
    }
}

/// Repeats the call in the debug build. The result is empty if there is no such build, or if it
/// does not run.
fn in_debug_build(
    runner: &mut Runner,
    submission: &Submission,
    input: &Input,
    request: HarnessRequest,
) -> Result<DebugInfo, StopReason> {
    let Some(command) = submission.debug_command()? else { return Ok(DebugInfo::default()) };
    match runner.observe(submission, command, &[], input, request) {
        Ok(observed) => Ok(DebugInfo::from_outcome(&observed.outcome)),
        Err(StopReason::Failed(_)) => Ok(DebugInfo::default()),
        Err(stop) => Err(stop),
    }
}

fn last_prints(observed: &ObservedCall) -> Vec<String> {
    const MOST_LINES: usize = 12;
    let own = observed.own_prints();
    let last = &own[own.len().saturating_sub(MOST_LINES)..];
    last.iter().map(|line| strip_controls(&shorten(line, 200))).collect()
}
