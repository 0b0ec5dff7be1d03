//! Writes H.264 in MP4, at a constant frame rate.

use std::error::Error;

use bevy::math::IRect;

use super::container::Container;
use super::h264::H264Encoder;
use super::pipeline::{Encoder, FrameBuffer};
use crate::problem::Problem;
use crate::style::Size;
use crate::system::output::{FinishedFile, PendingFile, write_failure};

const KEY_FRAME_SECS: u32 = 5;

pub struct Mp4 {
    file: PendingFile,
    container: Container,
    encoder: H264Encoder,
}

impl Mp4 {
    /// The width and the height must be even.
    pub fn new(file: PendingFile, size: Size, fps: u32) -> Result<Self, Problem> {
        Ok(Self {
            container: Container::new(file.scratch()?, size, fps),
            file,
            encoder: H264Encoder::new(size, fps * KEY_FRAME_SECS),
        })
    }

    /// `write` puts the video in the file, alone or within something else.
    pub fn finish(
        mut self,
        write: impl FnOnce(Container, &mut PendingFile) -> Result<(), Box<dyn Error>>,
    ) -> Result<FinishedFile, Problem> {
        write(self.container, &mut self.file)
            .map_err(|error| write_failure(self.file.path(), error))?;
        self.file.finish()
    }
}

impl Encoder for Mp4 {
    fn frame(&mut self, buffer: &FrameBuffer, changed: &[IRect]) -> Result<(), Problem> {
        let frame = self.encoder.encode(buffer, changed);
        self.container.add(&frame).map_err(|error| write_failure(self.file.path(), error))
    }
}
