//! What a step sounds like, and when in its move each sound is seen.

use super::stage::ARRIVAL_TIME_SHARE;
use crate::model::{Puzzle, Trace};
use crate::sound::{Effect, Hit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepSound {
    /// The share of the move's time at which it is heard.
    pub time: f32,
    pub hit: Hit,
}

impl StepSound {
    pub fn at(time: f32, effect: Effect) -> Self {
        Self { time, hit: effect.into() }
    }

    /// A sound that comes as the step's probe or route arrives.
    pub fn on_arrival(effect: Effect) -> Self {
        Self::at(ARRIVAL_TIME_SHARE as f32, effect)
    }
}

/// How a step is shown, which decides whether anything falls in it.
#[derive(Clone, Copy)]
pub struct StepMotion {
    pub has_effects: bool,
    pub has_long_effect: bool,
}

pub trait Audible: Puzzle {
    /// The sounds of a step, in the order of their times.
    fn sounds(trace: &Trace<Self>, step: usize, motion: StepMotion) -> Vec<StepSound>;
}
