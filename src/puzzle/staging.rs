//! What a puzzle tells whoever puts many of its steps on screen.

use std::fmt::Debug;

use super::narration::Narration;
use super::outline::StepRange;
use super::trace::{Puzzle, Trace};

pub(crate) trait Staging: Puzzle {
    /// One sentence for steps that go by too fast for their own. They do not include the answer.
    fn summarise(trace: &Trace<Self>, steps: StepRange) -> Narration;
}

/// What the caption speaks of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Step(usize),
    Stretch(StepRange),
}

impl Default for Cue {
    fn default() -> Self {
        Self::Step(0)
    }
}
