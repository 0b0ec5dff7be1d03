//! Which steps a caption is about.

use super::outline::StepRange;

/// What the caption describes: one step, or a range that goes by too fast to tell step by step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    Step(usize),
    Range(StepRange),
}

impl Default for Cue {
    fn default() -> Self {
        Self::Step(0)
    }
}
