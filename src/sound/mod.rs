//! Sound: synthesised effects, recordings, and a soundtrack that mixes them for any stretch of time.

mod decoding;
mod effect;
mod limiter;
mod recording;
mod resampling;
mod soundtrack;
mod synthesis;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use self::effect::{Effect, Hit, LEAST_GAP_SECS, TimedHit, thin_out};
pub(crate) use self::recording::{AudioRecording, RecordingKind, RecordingStore};
pub(crate) use self::resampling::RateConverter;
pub(crate) use self::soundtrack::{Soundtrack, TimedVoice, Volumes};

/// Samples a second, everywhere but in a user's file and on an output device.
pub(crate) const SAMPLE_RATE: u32 = 48_000;

/// The left and the right sample of one moment.
pub(crate) type Stereo = [f32; 2];

pub(crate) fn samples_in(secs: f64) -> i64 {
    (secs * f64::from(SAMPLE_RATE)).round() as i64
}
