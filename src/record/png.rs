//! Writes each picture as a PNG file.
//!
//! A transparent picture is drawn twice, on black and on white. The difference between the two
//! gives each pixel's alpha.

use std::path::PathBuf;

use bevy::color::Srgba;
use bevy::math::IRect;

use super::pipeline::{Encoder, FrameBuffer};
use crate::problem::Problem;
use crate::scene::canvas::Quad;
use crate::style::Size;
use crate::system::output::{FinishedFile, IfExists, PendingFile, write_failure};

/// The backgrounds that a transparent picture is drawn on, in order.
const BACKGROUNDS: [Srgba; 2] = [Srgba::BLACK, Srgba::WHITE];
pub const FRAMES_IF_TRANSPARENT: usize = BACKGROUNDS.len();

pub struct PngWriter<'p> {
    paths: &'p [PathBuf],
    existing: IfExists,
    is_transparent: bool,
    on_black: Option<Vec<[u8; 4]>>,
    /// The files written so far. They get their final names only when all are complete.
    pub finished: Vec<FinishedFile>,
}

/// The frames to draw for one picture: itself, or if transparent, one on black and one on white.
/// The first quad must be the background.
pub fn frames_to_draw(quads: Vec<Quad>, is_transparent: bool) -> Vec<Vec<Quad>> {
    if !is_transparent {
        return vec![quads];
    }
    let on = |color| {
        let mut quads = quads.clone();
        if let Some(background) = quads.first_mut() {
            background.color = color;
        }
        quads
    };
    BACKGROUNDS.into_iter().map(on).collect()
}

impl<'p> PngWriter<'p> {
    pub fn new(paths: &'p [PathBuf], existing: IfExists, is_transparent: bool) -> Self {
        Self { paths, existing, is_transparent, on_black: None, finished: Vec::new() }
    }
}

impl Encoder for PngWriter<'_> {
    fn frame(&mut self, buffer: &FrameBuffer, _: &[IRect]) -> Result<(), Problem> {
        let pixels = buffer.pixels();
        let encoded = match self.on_black.take() {
            Some(on_black) => encode(
                buffer.size,
                png::ColorType::Rgba,
                on_black.iter().zip(pixels).flat_map(|(black, white)| with_alpha(*black, *white)),
            ),
            None if self.is_transparent => {
                self.on_black = Some(pixels.into());
                return Ok(());
            }
            None => encode(
                buffer.size,
                png::ColorType::Rgb,
                pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]),
            ),
        };
        let path = &self.paths[self.finished.len()];
        let bytes = encoded.map_err(|error| write_failure(path, error))?;
        self.finished.push(PendingFile::create(path, self.existing)?.finish_with(&bytes)?);
        Ok(())
    }
}

fn with_alpha(on_black: [u8; 4], on_white: [u8; 4]) -> [u8; 4] {
    let alpha = u8::MAX - on_white[1].saturating_sub(on_black[1]);
    let own = |channel: usize| {
        (u32::from(on_black[channel]) * 255 / u32::from(alpha.max(1))).min(255) as u8
    };
    [own(0), own(1), own(2), alpha]
}

fn encode(
    size: Size,
    color: png::ColorType,
    samples: impl Iterator<Item = u8>,
) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width, size.height);
    encoder.set_color(color);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples.collect::<Vec<_>>())?;
    writer.finish()?;
    Ok(bytes)
}
