//! The limits of the films that gridstep accepts.

use std::ops::RangeInclusive;

pub const FPS: RangeInclusive<u32> = 1..=120;
pub const SHORTEST_SCENE_SECS: f64 = 0.01;
pub const SCENES: usize = 2_000;
pub const SECS: f64 = 3_600.0;
pub const TEXT_CHARS: usize = 400;
/// The steps of all a film's cases together, since all of them stay in memory.
pub const STEPS: usize = 10_000_000;
