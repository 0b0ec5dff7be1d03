//! Makes a failing input as small as it will go, within the judge's guarantees.

use std::time::Instant;

use crate::puzzle::generate::{Cut, Generate};
use crate::puzzles::{Input, with_puzzle};
use crate::system::interrupt::StopReason;

/// Applies cuts for as long as the result `still_fails`. Returns false if time ran out first.
pub fn shrink(
    input: &mut Input,
    deadline: Instant,
    mut still_fails: impl FnMut(&Input) -> Result<bool, StopReason>,
) -> Result<bool, StopReason> {
    // Resuming near the last cut that worked saves retrying all the earlier ones each time.
    let mut resume_at = 0;
    loop {
        let mut smaller = None;
        let cuts = cuts(input);
        let first = resume_at.min(cuts.len());
        for at in (first..cuts.len()).chain(0..first) {
            if Instant::now() > deadline {
                return Ok(false);
            }
            if let Some(candidate) = cuts[at]()
                && candidate != *input
                && still_fails(&candidate)?
            {
                smaller = Some(candidate);
                resume_at = at.saturating_sub(1);
                break;
            }
        }
        drop(cuts);
        match smaller {
            Some(smaller) => *input = smaller,
            None => return Ok(true),
        }
    }
}

fn cuts(input: &Input) -> Vec<Cut<'_, Input>> {
    with_puzzle!(input, puzzle => puzzle.cuts().into_iter().map(to_input).collect())
}

fn to_input<'a, P: Into<Input> + 'a>(cut: Cut<'a, P>) -> Cut<'a, Input> {
    Box::new(move || cut().map(Into::into))
}
