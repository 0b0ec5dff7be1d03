//! Finds the first point within one input at which a solution diverges from the right answer.

use std::time::{Duration, Instant};

use super::runner::{Globals, Runner};
use super::time_limits::scaled;
use super::verdict::{Failure, Verdict, right_answer};
use crate::locale::Msg;
use crate::puzzles::Input;
use crate::system::interrupt::StopReason;

/// Calls the solution with fresh globals. `None` if it passes.
pub fn failure_on(runner: &mut Runner, input: Input) -> Result<Option<Failure>, StopReason> {
    let outcome = runner.call(&input, Globals::Fresh)?;
    let verdict = Verdict::of(&outcome, &input);
    Ok((verdict != Verdict::Pass).then(|| Failure::new(verdict, input, outcome)))
}

/// Describes what the solution does wrong on the first shorter form of the input that it fails, or
/// else on the input itself. `None` if time runs out first.
pub fn describe_first_divergence(
    runner: &mut Runner,
    failure: &Failure,
) -> Result<Option<Msg>, StopReason> {
    const BUDGET: Duration = Duration::from_secs(1);
    let deadline = Instant::now() + scaled(BUDGET);
    for input in failure.input.prefixes() {
        if Instant::now() > deadline {
            return Ok(None);
        }
        if let Some(earlier) = failure_on(runner, input)? {
            return Ok(describe_wrong_answer(&earlier));
        }
    }
    Ok(describe_wrong_answer(failure))
}

/// Describes a wrong answer, given that every shorter form of its input passed.
pub fn describe_wrong_answer(Failure { input, outcome, .. }: &Failure) -> Option<Msg> {
    input.behaviour(&right_answer(input), outcome.answer()?)
}
