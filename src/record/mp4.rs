//! H.264 in MP4, at a constant frame rate.

use std::io::BufWriter;
use std::path::PathBuf;

use bevy::math::IRect;
use muxide::api::{Muxer, MuxerBuilder, VideoCodec};
use openh264::encoder::FrameType;
use openh264::formats::YUVSlices;

use super::h264::new_encoder;
use super::pipeline::{Encoder, Picture};
use super::repeat::Repeater;
use crate::problem::Problem;
use crate::style::Size;
use crate::system::output::{FinishedFile, PendingFile, write_failure};

const KEY_FRAME_SECS: u32 = 5;

pub struct Mp4 {
    path: PathBuf,
    encoder: openh264::encoder::Encoder,
    muxer: Muxer<BufWriter<PendingFile>>,
    planes: Planes,
    repeater: Option<Repeater>,
    fps: u32,
    frames: u32,
}

impl Mp4 {
    /// The sides must be even.
    pub fn new(file: PendingFile, size: Size, fps: u32) -> Result<Self, Problem> {
        let path = file.path().to_owned();
        let muxer = MuxerBuilder::new(BufWriter::new(file)).video(
            VideoCodec::H264,
            size.width,
            size.height,
            fps.into(),
        );
        Ok(Self {
            encoder: new_encoder(fps).map_err(|error| write_failure(&path, error))?,
            muxer: muxer
                .with_fast_start(true)
                .build()
                .map_err(|error| write_failure(&path, error))?,
            planes: Planes::new(size),
            repeater: None,
            frames: 0,
            path,
            fps,
        })
    }

    /// The frame's bytes, and whether it is a key frame.
    fn encode(
        &mut self,
        picture: &Picture,
        changed: &[IRect],
        is_key_due: bool,
    ) -> Result<(Vec<u8>, bool), Problem> {
        for area in changed {
            self.planes.convert(picture, *area);
        }
        if is_key_due && self.frames > 0 {
            self.encoder.force_intra_frame();
        }
        let (width, height) = (picture.size.width as usize, picture.size.height as usize);
        let Planes { luma, blue, red } = &self.planes;
        let source =
            YUVSlices::new((luma, blue, red), (width, height), (width, width / 2, width / 2));
        let stream =
            self.encoder.encode(&source).map_err(|error| write_failure(&self.path, error))?;
        let bytes = stream.to_vec();
        if stream.frame_type() == FrameType::IDR {
            self.repeater = Repeater::after(&bytes, picture.size);
            return Ok((bytes, true));
        }
        Ok((self.repeater.as_mut().map(|it| it.renumber(&bytes)).unwrap_or(bytes), false))
    }

    pub fn finish(mut self) -> Result<FinishedFile, Problem> {
        self.muxer.finish_in_place().map_err(|error| write_failure(&self.path, error))?;
        self.muxer
            .into_writer()
            .into_inner()
            .map_err(|error| write_failure(&self.path, error))?
            .finish()
    }
}

impl Encoder for Mp4 {
    fn frame(&mut self, picture: &Picture, changed: &[IRect]) -> Result<(), Problem> {
        let is_key_due = self.frames.is_multiple_of(self.fps * KEY_FRAME_SECS);
        let (bytes, is_key) = match &mut self.repeater {
            Some(repeater) if changed.is_empty() && !is_key_due => (repeater.repeat(), false),
            _ => self.encode(picture, changed, is_key_due)?,
        };
        let secs = f64::from(self.frames) / f64::from(self.fps);
        self.frames += 1;
        let written = self.muxer.write_video(secs, &bytes, is_key);
        written.map_err(|error| write_failure(&self.path, error))
    }
}

/// BT.709 in limited range, 4:2:0. OpenH264's own converter is BT.601, and takes whole frames only.
struct Planes {
    luma: Vec<u8>,
    blue: Vec<u8>,
    red: Vec<u8>,
}

impl Planes {
    fn new(size: Size) -> Self {
        let pixels = (size.width * size.height) as usize;
        Self { luma: vec![0; pixels], blue: vec![0; pixels / 4], red: vec![0; pixels / 4] }
    }

    fn convert(&mut self, picture: &Picture, area: IRect) {
        /// In 65,536ths.
        const LUMA: [i32; 3] = [11_966, 40_254, 4_064];
        const BLUE: [i32; 3] = [-6_596, -22_188, 28_784];
        const RED: [i32; 3] = [28_784, -26_145, -2_639];
        let weigh = |weights: [i32; 3], [r, g, b]: [i32; 3]| {
            weights[0] * r + weights[1] * g + weights[2] * b
        };
        let channels = |pixel: &[u8; 4]| [0, 1, 2].map(|channel| i32::from(pixel[channel]));
        for y in area.min.y..area.max.y {
            for (luma, pixel) in
                self.luma[picture.offset(area.min.x, y)..].iter_mut().zip(picture.row(area, y))
            {
                *luma = (16 + ((weigh(LUMA, channels(pixel)) + (1 << 15)) >> 16)) as u8;
            }
        }
        for y in (area.min.y..area.max.y).step_by(2) {
            let [upper, lower] = [y, y + 1].map(|y| picture.row(area, y).as_chunks::<2>().0);
            let blocks = upper.iter().zip(lower);
            for (at, ([a, b], [c, d])) in (picture.offset(area.min.x, y / 2) / 2..).zip(blocks) {
                let [a, b, c, d] = [a, b, c, d].map(channels);
                let sum =
                    [0, 1, 2].map(|channel| a[channel] + b[channel] + c[channel] + d[channel]);
                self.blue[at] = (128 + ((weigh(BLUE, sum) + (1 << 17)) >> 18)) as u8;
                self.red[at] = (128 + ((weigh(RED, sum) + (1 << 17)) >> 18)) as u8;
            }
        }
    }
}
