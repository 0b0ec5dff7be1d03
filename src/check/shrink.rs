//! Makes a failing input as small as it will go, within the judge's guarantees.

use std::time::Instant;

use crate::model::generate::{Generate, Simplification};
use crate::puzzles::{Input, with_puzzle};
use crate::system::interrupt::StopReason;

/// Applies simplifications for as long as the result `still_fails`. Returns false if time ran out first.
pub fn shrink(
    input: &mut Input,
    deadline: Instant,
    mut still_fails: impl FnMut(&Input) -> Result<bool, StopReason>,
) -> Result<bool, StopReason> {
    // Resuming near the last cut that worked saves retrying all the earlier ones each time.
    let mut resume_at = 0;
    loop {
        let mut smaller = None;
        let simplifications = simplifications(input);
        let first = resume_at.min(simplifications.len());
        for at in (first..simplifications.len()).chain(0..first) {
            if Instant::now() > deadline {
                return Ok(false);
            }
            if let Some(candidate) = simplifications[at]()
                && candidate != *input
                && still_fails(&candidate)?
            {
                smaller = Some(candidate);
                resume_at = at.saturating_sub(1);
                break;
            }
        }
        drop(simplifications);
        match smaller {
            Some(smaller) => *input = smaller,
            None => return Ok(true),
        }
    }
}

fn simplifications(input: &Input) -> Vec<Simplification<'_, Input>> {
    with_puzzle!(input, puzzle => puzzle.simplifications().into_iter().map(to_input).collect())
}

fn to_input<'a, P: Into<Input> + 'a>(simplify: Simplification<'a, P>) -> Simplification<'a, Input> {
    Box::new(move || simplify().map(Into::into))
}
