//! Names the known mistake that a solution behaves like, if there is one.

use std::time::{Duration, Instant};

use super::mistakes::Mistake;
use super::report::{Failure, Verdict};
use super::right_answer;
use super::runner::{Globals, Outcome, Runner};
use crate::generate::{Family, Trial};
use crate::input::examples;
use crate::locale::Msg;
use crate::puzzle::shisen::IMPOSSIBLE;
use crate::puzzle::{Answer, Input};
use crate::system::interrupt::Stop;

/// One shared counterexample proves little, so the solution is given this many more cases.
const FURTHER_CASES: usize = 400;
const BUDGET: Duration = Duration::from_secs(3);

/// What the bundled example of a mistake says about it.
pub fn lesson(name: &str) -> Option<Msg> {
    examples::find(&format!("mistake-{name}"))?.case().lesson
}

/// `trials[failed_at]` was the first to fail, and `failure` is what it shrank to.
pub fn likely_cause(
    runner: &mut Runner,
    trials: &[Trial],
    failed_at: usize,
    failure: &Failure,
) -> Result<Option<Msg>, Stop> {
    let (passed, untried) = trials.split_at(failed_at);
    let further = untried.iter().filter(|trial| trial.family != Family::Edge);
    let further = further.step_by(untried.len().div_ceil(FURTHER_CASES));
    let deadline = Instant::now() + BUDGET;
    let further = further.map(|trial| &trial.input).take_while(|_| Instant::now() < deadline);
    runner.timeout = runner.timeout.min(Duration::from_secs(1));

    match (&failure.outcome, &failure.input) {
        (Outcome::Answer(answer), input) => {
            let mut suspects = Mistake::all(input.kind());
            suspects.retain(|mistake| mistake.answer(input).as_ref() == Some(answer));
            for input in passed.iter().map(|trial| &trial.input) {
                let right = right_answer(input);
                suspects.retain(|mistake| mistake.allows(input, Some(&right)));
            }
            for input in further {
                if suspects.is_empty() {
                    break;
                }
                let outcome = runner.call(input, Globals::Fresh)?;
                suspects.retain(|mistake| mistake.allows(input, outcome.answer()));
            }
            let explain =
                |it: Mistake| Some(Msg::join([lesson(it.name)?].into_iter().chain(it.detail), " "));
            Ok(suspects.into_iter().next().and_then(explain))
        }
        (Outcome::Timeout { .. }, input @ Input::Shisen(board)) => {
            let is_stuck = |input| right_answer(input) == Answer::new(IMPOSSIBLE);
            let copes_with_few = passed.iter().any(|trial| is_stuck(&trial.input));
            let is_like = is_stuck(input) && board.pairs().len() >= 8 && copes_with_few;
            Ok(lesson("every-order").filter(|_| is_like))
        }
        (Outcome::Crash(_), input @ Input::Pillars(_)) if reaches_far(input) => {
            let mut inner_cases = 0;
            for input in further.filter(|input| !reaches_far(input)) {
                if Verdict::of(&runner.call(input, Globals::Fresh)?, input) != Verdict::Pass {
                    return Ok(None);
                }
                inner_cases += 1;
            }
            Ok(lesson("small-arrays").filter(|_| inner_cases > 0))
        }
        _ => Ok(None),
    }
}

/// Whether a part, or a neighbour that a check would read, lies at index 5 or beyond.
fn reaches_far(input: &Input) -> bool {
    matches!(input, Input::Pillars(plan) if plan.commands.iter().any(|it| it.part.x.max(it.part.y) >= 3))
}
