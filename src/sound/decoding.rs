//! Decodes a sound file, piece by piece.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use symphonia::core::codecs::audio::well_known::{CODEC_ID_AAC, CODEC_ID_MP3};
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::well_known::FORMAT_ID_WAVE;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

use crate::locale::msg;
use crate::locale::text::format_duration;
use crate::problem::Problem;

const RATES: std::ops::RangeInclusive<u32> = 4_000..=384_000;
/// Every AAC encoder starts with at least this much silence, and the decoder leaves it in.
const AAC_PRIMING: usize = 1_024;

/// Interleaved samples, at the file's own rate.
pub struct DecodedPiece {
    pub samples: Vec<f32>,
    pub rate: u32,
    pub channels: usize,
}

pub struct SoundFile {
    format: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    /// The length that the file states, if that can be trusted.
    stated_secs: Option<f64>,
    decoded_secs: f64,
    priming_left: usize,
}

fn unknown_format() -> Problem {
    Problem::error(msg!("audio-unknown-format")).with_hint(msg!("mend-audio-format"))
}

impl SoundFile {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        /// A recorder that wrote a WAV to a pipe leaves a huge number where the length belongs.
        const LONGEST_STATED_SECS: f64 = 3_600.0;
        // Pipes and devices are left out, because reading one might never end.
        if !path.is_file() {
            return Err(Problem::error(msg!("film-no-file")).with_hint(msg!("mend-audio-path")));
        }
        let file = File::open(path).map_err(|error| {
            Problem::error(msg!("film-file-unreadable", why = error.to_string()))
        })?;
        let stream = MediaSourceStream::new(Box::new(file), Default::default());
        let format = symphonia::default::get_probe()
            .probe(&Hint::new(), stream, Default::default(), Default::default())
            .map_err(|_| unknown_format())?;
        let track = format.default_track(TrackType::Audio).ok_or_else(unknown_format)?;
        let codec =
            track.codec_params.as_ref().and_then(|it| it.audio()).ok_or_else(unknown_format)?;
        let decoder = symphonia::default::get_codecs()
            .make_audio_decoder(codec, &AudioDecoderOptions::default())
            .map_err(|_| unknown_format())?;
        let stated = track
            .num_frames
            .zip(codec.sample_rate)
            .map(|(count, rate)| count as f64 / f64::from(rate));
        let is_wave = format.format_info().format == FORMAT_ID_WAVE;
        // An MP3's length may be only a guess from its size.
        let is_trusted =
            |secs: &f64| codec.codec != CODEC_ID_MP3 && (!is_wave || *secs < LONGEST_STATED_SECS);
        Ok(Self {
            track: track.id,
            stated_secs: stated.filter(is_trusted),
            decoded_secs: 0.0,
            priming_left: if codec.codec == CODEC_ID_AAC { AAC_PRIMING } else { 0 },
            format,
            decoder,
        })
    }

    pub fn decoded_secs(&self) -> f64 {
        self.decoded_secs
    }

    /// The length as far as it is known yet.
    pub fn least_secs(&self) -> f64 {
        self.stated_secs.unwrap_or(0.0).max(self.decoded_secs)
    }

    /// `None` at the end of the file.
    pub fn next_piece(&mut self) -> Result<Option<DecodedPiece>, Problem> {
        let damaged =
            Problem::error(msg!("audio-damaged", time = format_duration(self.decoded_secs)));
        let packet = loop {
            match self.format.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.track => break packet,
                Ok(Some(_)) => {}
                Err(Error::IoError(error)) if error.kind() != ErrorKind::UnexpectedEof => {
                    return Err(damaged);
                }
                Ok(None) | Err(Error::IoError(_)) => {
                    return if self.is_cut_short() { Err(damaged) } else { Ok(None) };
                }
                Err(_) => return Err(damaged),
            }
        };
        let Ok(decoded) = self.decoder.decode(&packet) else { return Err(damaged) };
        let mut piece = DecodedPiece {
            samples: Vec::new(),
            rate: decoded.spec().rate(),
            channels: decoded.num_planes(),
        };
        decoded.copy_to_vec_interleaved(&mut piece.samples);
        if !RATES.contains(&piece.rate)
            || piece.channels == 0
            || !piece.samples.iter().all(|it| it.abs() < 1e6)
        {
            return Err(damaged);
        }
        let priming = self.priming_left.min(piece.samples.len() / piece.channels);
        piece.samples.drain(..priming * piece.channels);
        self.priming_left -= priming;
        self.decoded_secs += (piece.samples.len() / piece.channels) as f64 / f64::from(piece.rate);
        Ok(Some(piece))
    }

    fn is_cut_short(&self) -> bool {
        /// More than any codec's padding.
        const SLACK_SECS: f64 = 0.3;
        self.stated_secs.is_some_and(|stated| self.decoded_secs + SLACK_SECS < stated)
    }
}
