//! Names the known mistake that a solution behaves like, if there is one.

use std::time::{Duration, Instant};

use super::campaign::{Trial, TrialOrigin};
use super::outcome::CallOutcome;
use super::runner::{Globals, Runner};
use super::time_limits::scaled;
use super::verdict::{Failure, Verdict};
use crate::input::examples;
use crate::locale::Msg;
use crate::model::diagnose::Diagnose;
use crate::model::{Answer, Puzzle, Rule};
use crate::puzzles::{Input, with_puzzle};
use crate::system::interrupt::StopReason;

/// One shared counterexample proves little, so the solution is given this many more cases.
const FURTHER_CASES: usize = 400;
const BUDGET: Duration = Duration::from_millis(1_500);
/// Short, so that one slow call does not use up `BUDGET`.
const CALL_TIMEOUT: Duration = Duration::from_millis(300);

/// The explanation of a mistake, taken from its bundled example.
pub fn lesson(name: &str) -> Option<Msg> {
    examples::find(&format!("mistake-{name}"))?.lesson
}

/// `trials[failed_at]` was the first to fail, and `failure` is what it shrank to.
pub fn likely_cause(
    runner: &mut Runner,
    trials: &[Trial],
    failed_at: usize,
    failure: &Failure,
) -> Result<Option<Msg>, StopReason> {
    let (passed, untried) = trials.split_at(failed_at);
    let further = untried.iter().filter(|trial| trial.origin != TrialOrigin::Edge);
    let further = further.step_by(untried.len().div_ceil(FURTHER_CASES));
    let deadline = Instant::now() + scaled(BUDGET);
    let further = further.map(|trial| &trial.input).take_while(|_| Instant::now() < deadline);
    runner.timeout = runner.timeout.min(scaled(CALL_TIMEOUT));

    with_puzzle!(&failure.input, puzzle => {
        let passed: Vec<_> = passed.iter().filter_map(|trial| trial.input.typed()).collect();
        match &failure.outcome {
            CallOutcome::Answer(answer) => cause_of_wrong_answer(&**puzzle, answer, &passed, further, runner),
            CallOutcome::Timeout { .. } => Ok(puzzle.cause_of_slowness(&passed).and_then(lesson)),
            CallOutcome::Crash(_) => cause_of_crash(&**puzzle, further, runner),
            CallOutcome::ReadsInput | CallOutcome::TooMuchMemory | CallOutcome::TooMuchOutput => Ok(None),
        }
    })
}

/// The lesson of the first mistake that agrees with the solution on every input.
fn cause_of_wrong_answer<'t, P: Puzzle + Diagnose>(
    failed: &P,
    answer: &Answer,
    passed: &[&P],
    further: impl Iterator<Item = &'t Input>,
    runner: &mut Runner,
) -> Result<Option<Msg>, StopReason> {
    let mut suspects = P::mistakes();
    suspects.retain(|mistake| failed.solve_wrongly(mistake.bug).as_ref() == Some(answer));
    for puzzle in passed {
        let right = puzzle.solve_quietly(None, Rule::default());
        suspects.retain(|mistake| puzzle.might_answer(mistake.bug, Some(&right)));
    }
    let mut has_answered = false;
    let mut was_slow = false;
    for input in further {
        let Some(puzzle) = input.typed::<P>() else { continue };
        if suspects.is_empty() {
            break;
        }
        let outcome = runner.call(input, Globals::Fresh)?;
        // A slow call says nothing about what it would have answered.
        if Verdict::of(&outcome, input) == Verdict::Timeout {
            was_slow = true;
        } else {
            has_answered = true;
            suspects.retain(|mistake| puzzle.might_answer(mistake.bug, outcome.answer()));
        }
    }
    if was_slow && !has_answered {
        // Nothing further was compared, as with a command that is slow to start.
        return Ok(None);
    }
    let Some(mistake) = suspects.into_iter().next() else { return Ok(None) };
    Ok(lesson(mistake.name)
        .map(|lesson| Msg::join([lesson].into_iter().chain(mistake.detail), " ")))
}

/// The lesson of the known mistake that crashes on `failed`. It is given only if the solution
/// passes the inputs on which that mistake would not crash.
fn cause_of_crash<'t, P: Puzzle + Diagnose>(
    failed: &P,
    further: impl Iterator<Item = &'t Input>,
    runner: &mut Runner,
) -> Result<Option<Msg>, StopReason> {
    let Some(name) = failed.cause_of_crash() else { return Ok(None) };
    let is_safe =
        |input: &&Input| input.typed::<P>().is_some_and(|it| it.cause_of_crash().is_none());
    let mut has_passed_any = false;
    for input in further.filter(is_safe) {
        match Verdict::of(&runner.call(input, Globals::Fresh)?, input) {
            Verdict::Pass => has_passed_any = true,
            Verdict::Timeout => {}
            _ => return Ok(None),
        }
    }
    Ok(if has_passed_any { lesson(name) } else { None })
}
