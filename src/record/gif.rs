//! A looping GIF with one palette and no dithering, so that nothing flickers.

use std::io::BufWriter;
use std::path::PathBuf;

use bevy::math::IRect;
use bevy::platform::collections::HashMap;
use quantette::PaletteSize;
use quantette::deps::palette::Srgb;
use quantette::wu::{BinnerU8x3, WuU8x3};

use super::pipeline::{Encoder, FrameBuffer};
use crate::problem::Problem;
use crate::style::Size;
use crate::system::output::{FinishedFile, PendingFile, write_failure};

/// The transparent palette index, which leaves a pixel as it was in the frame before.
const UNCHANGED: u8 = 255;

/// Counts the colours of some frames, to choose a palette from.
#[derive(Default)]
pub struct ColorSurvey(HashMap<[u8; 3], u32>);

impl Encoder for ColorSurvey {
    fn frame(&mut self, buffer: &FrameBuffer, changed: &[IRect]) -> Result<(), Problem> {
        let rows =
            changed.iter().flat_map(|area| (area.min.y..area.max.y).map(|y| buffer.row(*area, y)));
        for run in rows.flat_map(|row| row.chunk_by(|a, b| a == b)) {
            let count = self.0.entry([run[0][0], run[0][1], run[0][2]]).or_default();
            *count = count.saturating_add(run.len() as u32);
        }
        Ok(())
    }
}

impl ColorSurvey {
    /// Keeps the commonest colours exactly, since they are the flat areas. The rest of the palette
    /// is quantised from the blends at their edges.
    fn palette(self) -> Vec<[u8; 3]> {
        const EXACT: usize = 48;
        let mut colors: Vec<_> = self.0.into_iter().collect();
        colors.sort_by_key(|(color, count)| (std::cmp::Reverse(*count), *color));
        let (exact, rest) = colors.split_at(colors.len().min(EXACT));
        let weighted = |(color, count): &([u8; 3], u32)| {
            std::iter::repeat_n(Srgb::from(*color), count.isqrt() as usize)
        };
        let samples: Vec<Srgb<u8>> = rest.iter().flat_map(weighted).collect();
        let size = PaletteSize::from_u8_clamped(UNCHANGED - EXACT as u8);
        let blends = WuU8x3::run_slice(&samples, BinnerU8x3::rgb())
            .ok()
            .map(|wu| wu.palette(size).into_vec());
        exact
            .iter()
            .map(|(color, _)| *color)
            .chain(blends.into_iter().flatten().map(Into::into))
            .collect()
    }
}

pub struct Gif {
    path: PathBuf,
    encoder: gif::Encoder<BufWriter<PendingFile>>,
    palette: Vec<[u8; 3]>,
    /// A cache of the nearest palette index for each colour.
    nearest: HashMap<[u8; 4], u8>,
    /// Each pixel's palette index after the frames so far.
    shown: Vec<u8>,
    pending: Option<PendingFrame>,
    fps: u32,
    frames: u64,
}

/// The latest frame, not yet written because its delay is known only at the next change.
struct PendingFrame {
    frame: gif::Frame<'static>,
    number: u64,
}

impl Gif {
    pub fn new(
        file: PendingFile,
        size: Size,
        fps: u32,
        survey: ColorSurvey,
    ) -> Result<Self, Problem> {
        let path = file.path().to_owned();
        let palette = survey.palette();
        let mut table = palette.concat();
        table.resize(256 * 3, 0);
        let encoder =
            gif::Encoder::new(BufWriter::new(file), size.width as u16, size.height as u16, &table);
        let mut encoder = encoder.map_err(|error| write_failure(&path, error))?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(|error| write_failure(&path, error))?;
        let shown = vec![UNCHANGED; (size.width * size.height) as usize];
        Ok(Self {
            path,
            encoder,
            palette,
            nearest: HashMap::new(),
            shown,
            pending: None,
            fps,
            frames: 0,
        })
    }

    fn index_of(&mut self, pixel: [u8; 4]) -> u8 {
        /// How much the eye notices a difference in red, green and blue.
        const WEIGHTS: [i32; 3] = [3, 4, 2];
        let distance = |color: &[u8; 3]| -> i32 {
            (0..3)
                .map(|channel| {
                    WEIGHTS[channel]
                        * (i32::from(color[channel]) - i32::from(pixel[channel])).pow(2)
                })
                .sum()
        };
        let search = || {
            (0..)
                .zip(&self.palette)
                .min_by_key(|(_, color)| distance(color))
                .map_or(0, |(index, _): (u16, _)| index as u8)
        };
        *self.nearest.entry(pixel).or_insert_with(search)
    }

    /// When a frame starts, in hundredths of a second. Rounding this, and not each delay, keeps
    /// errors from adding up.
    fn hundredths(&self, frame: u64) -> u64 {
        (frame * 100 + u64::from(self.fps / 2)) / u64::from(self.fps)
    }

    fn write_pending(&mut self) -> Result<(), Problem> {
        let Some(PendingFrame { mut frame, number }) = self.pending.take() else { return Ok(()) };
        let mut left = self.hundredths(self.frames) - self.hundredths(number);
        loop {
            frame.delay = left.try_into().unwrap_or(u16::MAX);
            left -= u64::from(frame.delay);
            self.encoder.write_frame(&frame).map_err(|error| write_failure(&self.path, error))?;
            if left == 0 {
                return Ok(());
            }
            // A delay is 16 bits, so a longer one continues in a frame that changes nothing.
            let nothing = gif::Frame::from_indexed_pixels(1, 1, [UNCHANGED], Some(UNCHANGED));
            frame = gif::Frame { dispose: gif::DisposalMethod::Keep, ..nothing };
        }
    }

    pub fn finish(mut self) -> Result<FinishedFile, Problem> {
        self.write_pending()?;
        let writer = self.encoder.into_inner().map_err(|error| write_failure(&self.path, error))?;
        writer.into_inner().map_err(|error| write_failure(&self.path, error))?.finish()
    }
}

impl Encoder for Gif {
    fn frame(&mut self, buffer: &FrameBuffer, changed: &[IRect]) -> Result<(), Problem> {
        if let Some(whole) = changed.iter().copied().reduce(|a, b| a.union(b)) {
            let mut indices = vec![UNCHANGED; whole.size().element_product() as usize];
            for (area, y) in
                changed.iter().flat_map(|area| (area.min.y..area.max.y).map(move |y| (area, y)))
            {
                for (x, pixel) in (area.min.x..).zip(buffer.row(*area, y)) {
                    let index = self.index_of(*pixel);
                    let shown = &mut self.shown[buffer.offset(x, y)];
                    if *shown != index {
                        *shown = index;
                        indices[((y - whole.min.y) * whole.width() + x - whole.min.x) as usize] =
                            index;
                    }
                }
            }
            self.write_pending()?;
            let frame = gif::Frame {
                left: whole.min.x as u16,
                top: whole.min.y as u16,
                dispose: gif::DisposalMethod::Keep,
                ..gif::Frame::from_indexed_pixels(
                    whole.width() as u16,
                    whole.height() as u16,
                    indices,
                    Some(UNCHANGED),
                )
            };
            self.pending = Some(PendingFrame { frame, number: self.frames });
        }
        self.frames += 1;
        Ok(())
    }
}
