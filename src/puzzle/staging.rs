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

    /// The index of the board that is shown at a step.
    fn board_at(trace: &Trace<Self>, step: usize) -> usize;
    /// The part of a board that the case ever touches.
    fn content(&self, board: usize) -> Region;
    /// What a step needs in view. `None` is the whole board.
    fn action(trace: &Trace<Self>, step: usize) -> Option<Region>;
}

/// What the caption describes: one step, or a range that goes by too fast to tell step by step.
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
