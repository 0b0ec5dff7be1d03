//! The playhead: a position in a run's steps.

use std::fmt::Debug;

use super::hold::Hold;

/// A step, and how much of its move has been made. Everything on screen follows from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Playhead {
    pub step: usize,
    /// Progress of the step's move, from 0 to 1. It is 1 at rest.
    pub fraction: f32,
    pub hold: Hold,
}

impl Playhead {
    pub fn resting(step: usize) -> Self {
        Self::moving(step, 1.0)
    }

    pub fn moving(step: usize, fraction: f32) -> Self {
        Self { step, fraction, hold: Hold::default() }
    }

    /// The playhead of one side of a comparison, which goes from its step `before` to `after`
    /// during this move. `longest` is the most steps that either side takes in that time.
    pub fn on_side(self, [before, after]: [usize; 2], longest: usize) -> Self {
        let done = self.fraction * longest as f32;
        let step = before + done as usize + 1;
        if step > after {
            Self { hold: self.hold, ..Self::resting(after) }
        } else {
            Self::moving(step, done.fract())
        }
    }
}
