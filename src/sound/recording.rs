//! Voices and music, decoded once into a temporary file so that they take no memory.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use ebur128::{EbuR128, Mode};

use super::decoding::{DecodedPiece, SoundFile};
use super::resampling::RateConverter;
use super::{SAMPLE_RATE, Stereo, samples_in};
use crate::locale::msg;
use crate::problem::Problem;
use crate::system::interrupt;

/// As long as a film may be.
const LONGEST_SECS: f64 = 3_600.0;
/// All of a film's recordings together. It bounds the temporary file.
const LONGEST_TOTAL_SECS: f64 = 2.0 * LONGEST_SECS;
/// Each end of a recording fades over so many samples, so that a hard cut does not click.
const EDGE_SAMPLES: f32 = 144.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum RecordingKind {
    /// Mixed down to the middle, since a microphone may be on only one side.
    Voice,
    Music,
}

impl RecordingKind {
    fn channels(self) -> usize {
        if self == Self::Voice { 1 } else { 2 }
    }

    /// The loudness that each recording is brought to, in LUFS.
    fn loudness(self) -> f64 {
        if self == Self::Voice { -17.0 } else { -25.0 }
    }

    fn mixed_down(self, piece: &DecodedPiece) -> Vec<f32> {
        let moments = piece.samples.chunks_exact(piece.channels);
        match (self, piece.channels) {
            (Self::Music, 2) => piece.samples.clone(),
            _ => moments
                .flat_map(|it| {
                    std::iter::repeat_n(it.iter().sum::<f32>() / it.len() as f32, self.channels())
                })
                .collect(),
        }
    }
}

/// A voice or a piece of music, at `SAMPLE_RATE`.
#[derive(Clone)]
pub(crate) struct AudioRecording {
    file: Arc<Mutex<File>>,
    first_byte: u64,
    channels: usize,
    /// Never 0.
    length: i64,
    /// Brings it to the usual loudness. `None` if it is silent.
    gain: Option<f32>,
}

/// The one temporary file that holds all of a film's recordings.
#[derive(Default)]
pub(crate) struct RecordingStore {
    file: Option<Arc<Mutex<File>>>,
    secs: f64,
}

fn store_failure(error: impl ToString) -> Problem {
    Problem::error(msg!("audio-no-room", why = error.to_string()))
}

impl RecordingStore {
    pub fn load(&mut self, path: &Path, kind: RecordingKind) -> Result<AudioRecording, Problem> {
        let source = SoundFile::open(path)?;
        let shared = match &self.file {
            Some(file) => Arc::clone(file),
            None => Arc::new(Mutex::new(tempfile::tempfile().map_err(store_failure)?)),
        };
        self.file = Some(Arc::clone(&shared));
        let mut file = shared.lock().unwrap_or_else(PoisonError::into_inner);
        let first_byte = file.seek(SeekFrom::End(0)).map_err(store_failure)?;
        let channels = kind.channels();
        let mut meter = EbuR128::new(channels as u32, SAMPLE_RATE, Mode::I | Mode::HISTOGRAM)
            .map_err(store_failure)?;
        let secs = self.decode(source, kind, |samples| {
            meter.add_frames_f32(samples).map_err(store_failure)?;
            let bytes: Vec<_> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
            file.write_all(&bytes).map_err(store_failure)
        })?;
        drop(file);
        self.secs += secs;
        let gain = gain_for(kind, meter);
        Ok(AudioRecording { file: shared, first_byte, channels, length: samples_in(secs), gain })
    }

    /// Hands all the samples to `keep`, and returns the length in seconds.
    fn decode(
        &self,
        mut source: SoundFile,
        kind: RecordingKind,
        mut keep: impl FnMut(&[f32]) -> Result<(), Problem>,
    ) -> Result<f64, Problem> {
        let mut converter = None;
        while let Some(piece) = source.next_piece()? {
            interrupt::check().map_err(|_| Problem::error(msg!("interrupted")))?;
            // A second to spare, for a codec's padding.
            if source.least_secs() > LONGEST_SECS + 1.0 {
                return Err(Problem::error(msg!(
                    "audio-too-long",
                    minutes = (LONGEST_SECS / 60.0) as u32
                )));
            }
            if self.secs + source.least_secs() > LONGEST_TOTAL_SECS + 2.0 {
                let minutes = (LONGEST_TOTAL_SECS / 60.0) as u32;
                return Err(Problem::error(msg!("audio-too-much", minutes = minutes)));
            }
            let converter = converter.get_or_insert_with(|| {
                RateConverter::new(piece.rate, SAMPLE_RATE, kind.channels())
            });
            keep(&converter.convert(&kind.mixed_down(&piece)))?;
        }
        let Some(mut converter) = converter.filter(|_| samples_in(source.decoded_secs()) > 0)
        else {
            return Err(Problem::error(msg!("audio-empty")));
        };
        keep(&converter.flush())?;
        // The meter needs 0.4 s to give any reading.
        keep(&vec![0.0; samples_in(0.4) as usize * kind.channels()])?;
        Ok(source.decoded_secs())
    }
}

fn gain_for(kind: RecordingKind, meter: EbuR128) -> Option<f32> {
    /// One channel that is played on two is this much louder, in decibels.
    const DOUBLING: f64 = 3.0;
    let measured = meter.loudness_global().ok().filter(|it| it.is_finite())?;
    let played = if kind.channels() == 1 { measured + DOUBLING } else { measured };
    Some(10_f64.powf((kind.loudness() - played) / 20.0) as f32)
}

impl AudioRecording {
    pub fn secs(&self) -> f64 {
        self.length as f64 / f64::from(SAMPLE_RATE)
    }

    pub fn is_silent(&self) -> bool {
        self.gain.is_none()
    }

    pub(super) fn length(&self) -> i64 {
        self.length
    }

    /// Adds it to `mix`, at whose index `offset` it starts. That may lie outside the mix.
    pub(super) fn add_to(&self, mix: &mut [Stereo], offset: i64, volume: f32) -> io::Result<()> {
        let heard = (-offset).max(0)..(mix.len() as i64 - offset).min(self.length);
        let Some(gain) = self.gain.filter(|_| !heard.is_empty()) else { return Ok(()) };
        let bytes_each = self.channels * size_of::<f32>();
        let mut bytes = vec![0; (heard.end - heard.start) as usize * bytes_each];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.first_byte + heard.start as u64 * bytes_each as u64))?;
        file.read_exact(&mut bytes)?;
        for (index, moment) in heard.zip(bytes.as_chunks().0.chunks(self.channels)) {
            let edge = (index.min(self.length - 1 - index) as f32 / EDGE_SAMPLES).min(1.0);
            let sides = [moment[0], moment[self.channels - 1]].map(f32::from_le_bytes);
            for (mixed, side) in mix[(index + offset) as usize].iter_mut().zip(sides) {
                *mixed += side * gain * volume * edge;
            }
        }
        Ok(())
    }
}
