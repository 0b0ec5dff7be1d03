//! Writes H.264 in MP4 at a constant frame rate, and any sound as AAC.

use std::error::Error;

use bevy::math::IRect;

use super::aac::AacStream;
use super::container::Container;
use super::h264::H264Encoder;
use super::pipeline::{Encoder, FrameBuffer};
use crate::problem::Problem;
use crate::sound::{SAMPLE_RATE, Soundtrack};
use crate::style::Size;
use crate::system::output::{FinishedFile, PendingFile, write_failure};

const KEY_FRAME_SECS: u32 = 5;

pub struct Mp4<'s> {
    file: PendingFile,
    container: Container,
    encoder: H264Encoder,
    sound: Option<AacStream<'s>>,
    fps: u32,
    frames_done: u64,
    frame_count: u64,
}

impl<'s> Mp4<'s> {
    /// The width and the height must be even.
    pub fn new(
        file: PendingFile,
        size: Size,
        fps: u32,
        frame_count: u64,
        soundtrack: Option<&'s Soundtrack>,
    ) -> Result<Self, Problem> {
        Ok(Self {
            container: Container::new(file.scratch()?, size, fps),
            file,
            encoder: H264Encoder::new(size, fps * KEY_FRAME_SECS),
            sound: soundtrack.map(AacStream::new),
            fps,
            frames_done: 0,
            frame_count,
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

    /// A frame's sound goes into the file before it, so that the file plays as it arrives.
    fn add_frame(&mut self, buffer: &FrameBuffer, changed: &[IRect]) -> Result<(), Box<dyn Error>> {
        self.frames_done += 1;
        let [needed, total] = [self.frames_done, self.frame_count].map(|frames| {
            AacStream::packets_for(frames * u64::from(SAMPLE_RATE) / u64::from(self.fps))
        });
        while let Some(sound) = self.sound.as_mut().filter(|it| it.packets_done() < needed) {
            let left = total - sound.packets_done();
            for packet in sound.next_stretch()?.iter().take(left) {
                self.container.add_sound(packet)?;
            }
        }
        Ok(self.container.add_frame(&self.encoder.encode(buffer, changed))?)
    }
}

impl Encoder for Mp4<'_> {
    fn frame(&mut self, buffer: &FrameBuffer, changed: &[IRect]) -> Result<(), Problem> {
        self.add_frame(buffer, changed).map_err(|error| write_failure(self.file.path(), error))
    }
}
