//! Where a run is.

use std::fmt::Debug;

/// A step, and how much of its move has been made. Everything on screen follows from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Playhead {
    pub step: usize,
    /// 1 at rest.
    pub fraction: f32,
}

impl Playhead {
    pub fn resting(step: usize) -> Self {
        Self { step, fraction: 1.0 }
    }

    /// Where a run of `last_step` steps is: it waits on its answer.
    pub fn within(self, last_step: usize) -> Self {
        if self.step > last_step { Self::resting(last_step) } else { self }
    }
}
