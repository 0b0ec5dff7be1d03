//! Curves that pieces move by. Each takes a progress from 0 to 1.

use std::f32::consts::PI;

use bevy::prelude::*;

/// How far `value` is from `start` to `end`, from 0 to 1.
pub fn share_between(value: f32, start: f32, end: f32) -> f32 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
}

pub fn rect_between(before: Rect, now: Rect, progress: f32) -> Rect {
    Rect { min: before.min.lerp(now.min, progress), max: before.max.lerp(now.max, progress) }
}

/// The opacity of what leaves in a handover. It has gone before its successor starts to show.
pub fn leaving(progress: f32) -> f32 {
    1.0 - share_between(progress, 0.0, 0.45)
}

/// The opacity of what arrives in a handover.
pub fn arriving(progress: f32) -> f32 {
    share_between(progress, 0.45, 1.0)
}

/// Rises gently from 0 to 1, and falls back to exactly 0.
pub fn swell(progress: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(1.0 - (2.0 * progress - 1.0).abs())
}

/// Grows from 0 to a little over 1, and settles on 1.
pub fn overshoot(progress: f32) -> f32 {
    match progress {
        ..=0.0 => 0.0,
        1.0.. => 1.0,
        _ => EaseFunction::BackOut.sample_clamped(progress),
    }
}

/// Gives way to a blow at once, by about 1, and springs back to exactly 0.
pub fn recoil(progress: f32) -> f32 {
    (progress * 2.5 * PI).sin() * (1.0 - progress).powi(2) * 1.5
}

/// A number from -1 to 1 that depends only on `seed`, so that things scatter alike on every run.
pub fn jitter<const N: usize>(seed: [i32; N]) -> f32 {
    let hash = crc32fast::hash(seed.map(i32::to_le_bytes).as_flattened());
    hash.wrapping_mul(0x9e37_79b9) as i32 as f32 / i32::MAX as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_curve_ends_exactly_at_rest() {
        assert_eq!([swell(0.0), swell(0.5), swell(1.0)], [0.0, 1.0, 0.0]);
        assert_eq!([overshoot(0.0), overshoot(1.0)], [0.0, 1.0]);
        assert_eq!([recoil(0.0), recoil(1.0)], [0.0, 0.0]);
    }
}
