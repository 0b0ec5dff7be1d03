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

    /// The same moment for a side of a race, which goes from step `before` to `after` meanwhile.
    /// The slower side takes `longest` steps.
    pub fn on_side(self, [before, after]: [usize; 2], longest: usize) -> Self {
        let done = self.fraction * longest as f32;
        let step = before + done as usize + 1;
        if step > after { Self::resting(after) } else { Self { step, fraction: done.fract() } }
    }
}
