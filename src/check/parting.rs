//! Finds where a solution first parts from the truth, within one input.

use std::time::{Duration, Instant};

use super::runner::{Globals, Runner};
use super::verdict::{Failure, Verdict, right_answer};
use crate::locale::Msg;
use crate::puzzles::Input;
use crate::system::interrupt::Stop;

pub fn failure_on(runner: &mut Runner, input: Input) -> Result<Option<Failure>, Stop> {
    let outcome = runner.call(&input, Globals::Fresh)?;
    let verdict = Verdict::of(&outcome, &input);
    Ok((verdict != Verdict::Pass).then(|| Failure::new(verdict, input, outcome)))
}

/// What the solution does at the first place where it parts from the truth, if that is found in time.
pub fn behaviour(runner: &mut Runner, failure: &Failure) -> Result<Option<Msg>, Stop> {
    const BUDGET: Duration = Duration::from_secs(1);
    let deadline = Instant::now() + BUDGET;
    for input in failure.input.lead_ups() {
        if Instant::now() > deadline {
            return Ok(None);
        }
        if let Some(earlier) = failure_on(runner, input)? {
            return Ok(own_behaviour(&earlier));
        }
    }
    Ok(own_behaviour(failure))
}

/// For a failure whose lead-ups passed.
pub fn own_behaviour(Failure { input, outcome, .. }: &Failure) -> Option<Msg> {
    input.behaviour(&right_answer(input), outcome.answer()?)
}
