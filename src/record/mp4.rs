//! Writes H.264 in MP4, at a constant frame rate. The segments between key frames are encoded in
//! parallel.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::math::IRect;

use super::container::Container;
use super::pipeline::{Encoder, FrameBuffer};
use super::planes::Planes;
use super::segment::{Backlog, SegmentEncoder};
use crate::problem::Problem;
use crate::style::Size;
use crate::system::output::{FinishedFile, PendingFile, write_failure};

const KEY_FRAME_SECS: u32 = 5;
/// Drawing keeps no more encoders than this busy.
const MOST_ENCODERS: usize = 8;

pub struct Mp4 {
    file: PendingFile,
    container: Container,
    planes: Planes,
    /// The segments that are not yet written, oldest first.
    segments: VecDeque<SegmentEncoder>,
    most_segments: usize,
    backlog: Arc<Backlog>,
    fps: u32,
    frames: u32,
}

impl Mp4 {
    /// The width and the height must be even.
    pub fn new(file: PendingFile, size: Size, fps: u32) -> Result<Self, Problem> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Self {
            container: Container::new(file.scratch()?, size, fps),
            file,
            planes: Planes::new(size),
            segments: VecDeque::new(),
            most_segments: cores.min(MOST_ENCODERS),
            backlog: Arc::default(),
            fps,
            frames: 0,
        })
    }

    /// Writes the finished segments, and waits for more to finish until at most `most` are left.
    fn write_segments(&mut self, most: usize) -> Result<(), Problem> {
        let path = self.file.path();
        while self.segments.len() > most
            || self.segments.front().is_some_and(SegmentEncoder::is_done)
        {
            let Some(oldest) = self.segments.pop_front() else { break };
            for frame in oldest.finish().map_err(|error| write_failure(path, error))? {
                self.container.add(&frame).map_err(|error| write_failure(path, error))?;
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<FinishedFile, Problem> {
        self.write_segments(0)?;
        self.container
            .write_to(&mut self.file)
            .map_err(|error| write_failure(self.file.path(), error))?;
        self.file.finish()
    }
}

impl Encoder for Mp4 {
    fn frame(&mut self, buffer: &FrameBuffer, changed: &[IRect]) -> Result<(), Problem> {
        for area in changed {
            self.planes.convert(buffer, *area);
        }
        if self.frames.is_multiple_of(self.fps * KEY_FRAME_SECS) {
            if let Some(latest) = self.segments.back_mut() {
                latest.close();
            }
            self.write_segments(self.most_segments - 1)?;
            let segment = SegmentEncoder::begin(self.planes.clone(), buffer.size, self.fps);
            self.segments
                .push_back(segment.map_err(|error| write_failure(self.file.path(), error))?);
        } else if let Some(latest) = self.segments.back() {
            latest.add(self.planes.cut(changed), &self.backlog);
        }
        self.frames += 1;
        Ok(())
    }
}
