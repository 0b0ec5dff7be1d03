//! Converts a stream of samples from one rate to another.

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Resampler, SincInterpolationParameters, WindowFunction};

const CHUNK: usize = 512;

pub(crate) struct RateConverter {
    /// `None` if the two rates are the same.
    resampler: Option<Async<f32>>,
    channels: usize,
    /// Input that does not fill a chunk yet.
    waiting: Vec<f32>,
    /// The resampler's output starts with this many values of silence, which are dropped.
    to_drop: usize,
}

impl RateConverter {
    /// Neither rate may be 0, and nor may `channels`.
    pub fn new(from_rate: u32, to_rate: u32, channels: usize) -> Self {
        let resampler = (from_rate != to_rate).then(|| {
            let ratio = f64::from(to_rate) / f64::from(from_rate);
            let filter = SincInterpolationParameters::new(64, WindowFunction::BlackmanHarris2);
            Async::new_sinc(ratio, 1.0, &filter, CHUNK, channels, FixedAsync::Input)
                .expect("the ratio is positive")
        });
        let to_drop = resampler.as_ref().map_or(0, |it| it.output_delay() * channels);
        Self { resampler, channels, waiting: Vec::new(), to_drop }
    }

    /// Takes interleaved samples, and returns as many as are ready.
    pub fn convert(&mut self, input: &[f32]) -> Vec<f32> {
        let Some(resampler) = &mut self.resampler else { return input.into() };
        self.waiting.extend(input);
        let mut output = Vec::new();
        let chunks = self.waiting.chunks_exact(CHUNK * self.channels);
        let left = chunks.remainder().len();
        for chunk in chunks {
            let chunk =
                InterleavedSlice::new(chunk, self.channels, CHUNK).expect("the chunk is whole");
            output.extend(resampler.process(&chunk, None).expect("the chunk is whole").take_data());
        }
        self.waiting.drain(..self.waiting.len() - left);
        let dropped = output.drain(..self.to_drop.min(output.len())).len();
        self.to_drop -= dropped;
        output
    }

    /// Returns what is still held back, followed by some silence.
    pub fn flush(&mut self) -> Vec<f32> {
        self.convert(&vec![0.0; 2 * CHUNK * self.channels])
    }
}
