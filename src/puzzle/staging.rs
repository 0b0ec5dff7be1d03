//! What a puzzle tells whoever puts many of its steps on screen.

use std::fmt::Debug;

use super::narration::Narration;
use super::outline::StepRange;
use super::region::Region;
use super::trace::{Puzzle, Trace};
use super::view::Coordinates;

pub(crate) trait Staging: Puzzle {
    const COORDINATES: Coordinates;

    /// One sentence for steps that go by too fast for their own. They do not include the answer.
    fn summarise(trace: &Trace<Self>, steps: StepRange) -> Narration;

    /// Which of the case's boards is shown.
    fn board_at(trace: &Trace<Self>, step: usize) -> usize;
    /// All of a board that the case ever touches.
    fn content(&self, board: usize) -> Region;
    /// What a step needs in view. `None` is all of it.
    fn action(trace: &Trace<Self>, step: usize) -> Option<Region>;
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
