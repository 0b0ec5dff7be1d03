//! Turns a mix down round its peaks, so that nothing clips.
//!
//! It keeps no state, and looks only a fixed way ahead and behind. So a stretch of sound comes out
//! the same wherever the mixing began.

use super::Stereo;

/// The highest level of a sample. AAC and a player's resampler may overshoot it a little.
pub const CEILING: f32 = 0.7;
/// The gain is worked out at the start of each block of so many samples.
pub const BLOCK: usize = 256;
/// How many blocks the gain takes to go down before a peak, and to come back after it.
const RAMP_BLOCKS: usize = 8;
/// How many samples at each end of a stretch serve only to look ahead and behind.
pub const MARGIN: usize = (RAMP_BLOCKS + 1) * BLOCK;

/// Limits all but the margins of `samples`, which must be whole blocks.
pub fn limit(samples: &mut [Stereo]) {
    let allowed_gain = |block: &[Stereo]| {
        CEILING / block.as_flattened().iter().fold(CEILING, |peak, sample| peak.max(sample.abs()))
    };
    let allowed: Vec<_> = samples.chunks(BLOCK).map(allowed_gain).collect();
    let gain_at = |block: usize| {
        let demand = |distance: usize| {
            let least = allowed[block + distance].min(allowed[block - 1 - distance]);
            least + (1.0 - least) * distance as f32 / RAMP_BLOCKS as f32
        };
        (0..RAMP_BLOCKS).map(demand).fold(1.0, f32::min)
    };
    for block in MARGIN / BLOCK..allowed.len() - MARGIN / BLOCK {
        let [start, end] = [block, block + 1].map(gain_at);
        for (index, sample) in samples[block * BLOCK..][..BLOCK].iter_mut().enumerate() {
            let gain = start + (end - start) * index as f32 / BLOCK as f32;
            *sample = sample.map(|side| side * gain);
        }
    }
}
