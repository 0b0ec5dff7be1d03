//! The largest film that gridstep accepts.

pub const SCENES: usize = 2_000;
pub const SECS: f64 = 3_600.0;
pub const TEXT_CHARS: usize = 400;
/// Of all its cases together, since they are all kept.
pub const STEPS: usize = 10_000_000;
