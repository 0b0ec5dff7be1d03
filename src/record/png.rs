//! One PNG file a frame.

use std::path::PathBuf;

use bevy::math::IRect;

use super::pipeline::{Encoder, Picture};
use crate::problem::Problem;
use crate::system::output::{Existing, FinishedFile, PendingFile, write_failure};

pub struct Pictures<'p> {
    pub paths: &'p [PathBuf],
    pub existing: Existing,
    /// None gets its name until all are whole.
    pub finished: Vec<FinishedFile>,
}

impl Encoder for Pictures<'_> {
    fn frame(&mut self, picture: &Picture, _: &[IRect]) -> Result<(), Problem> {
        let path = &self.paths[self.finished.len()];
        let bytes = encode(picture).map_err(|error| write_failure(path, error))?;
        self.finished.push(PendingFile::create(path, self.existing)?.finish_with(&bytes)?);
        Ok(())
    }
}

fn encode(picture: &Picture) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.size.width, picture.size.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    let opaque: Vec<u8> =
        picture.pixels().iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&opaque)?;
    writer.finish()?;
    Ok(bytes)
}
