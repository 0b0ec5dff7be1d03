//! Converts frames to the YUV planes that the H.264 encoder takes, and copies changed areas.

use bevy::math::IRect;
use openh264::formats::YUVSlices;

use super::pipeline::FrameBuffer;
use crate::style::Size;

/// BT.709 in limited range, 4:2:0. OpenH264's own converter is BT.601, and takes whole frames only.
#[derive(Clone)]
pub struct Planes {
    size: Size,
    luma: Vec<u8>,
    blue: Vec<u8>,
    red: Vec<u8>,
}

impl Planes {
    pub fn new(size: Size) -> Self {
        let pixels = (size.width * size.height) as usize;
        Self { size, luma: vec![0; pixels], blue: vec![0; pixels / 4], red: vec![0; pixels / 4] }
    }

    pub fn convert(&mut self, buffer: &FrameBuffer, area: IRect) {
        for y in area.min.y..area.max.y {
            convert_luma(buffer.row(area, y), &mut self.luma[buffer.offset(area.min.x, y)..]);
        }
        for y in (area.min.y..area.max.y).step_by(2) {
            let start = buffer.offset(area.min.x, y / 2) / 2;
            let rows = [buffer.row(area, y), buffer.row(area, y + 1)];
            convert_chroma(rows, &mut self.blue[start..], &mut self.red[start..]);
        }
    }

    pub fn source(&self) -> YUVSlices<'_> {
        let width = self.size.width as usize;
        let height = self.size.height as usize;
        YUVSlices::new(
            (&self.luma, &self.blue, &self.red),
            (width, height),
            (width, width / 2, width / 2),
        )
    }

    /// Copies out the samples of some areas, whose corners must have even coordinates.
    pub fn cut(&self, areas: &[IRect]) -> Patch {
        let mut samples = Vec::new();
        for area in areas {
            for (plane, shrink) in [(&self.luma, 1), (&self.blue, 2), (&self.red, 2)] {
                for row in rows(self.size, *area, shrink) {
                    samples.extend_from_slice(&plane[row]);
                }
            }
        }
        Patch { areas: areas.into(), samples }
    }

    pub fn paste(&mut self, patch: &Patch) {
        let mut samples = &patch.samples[..];
        for area in &patch.areas {
            for (plane, shrink) in [(&mut self.luma, 1), (&mut self.blue, 2), (&mut self.red, 2)] {
                for row in rows(self.size, *area, shrink) {
                    let (own, rest) = samples.split_at(row.len());
                    plane[row].copy_from_slice(own);
                    samples = rest;
                }
            }
        }
    }
}

/// The weights of red, green and blue in each plane, in 32,768ths. They fit in 16 bits, and pixels
/// are read as whole words, so that the compiler can convert several at once.
const LUMA: [i32; 3] = [5_983, 20_127, 2_032];
const BLUE: [i32; 3] = [-3_298, -11_094, 14_392];
const RED: [i32; 3] = [14_392, -13_073, -1_319];

fn channels(pixel: [u8; 4]) -> [i32; 3] {
    let word = i32::from_le_bytes(pixel);
    [word & 0xff, word >> 8 & 0xff, word >> 16 & 0xff]
}

fn weigh(weights: [i32; 3], [r, g, b]: [i32; 3]) -> i32 {
    weights[0] * r + weights[1] * g + weights[2] * b
}

fn convert_luma(pixels: &[[u8; 4]], luma: &mut [u8]) {
    for (luma, pixel) in luma.iter_mut().zip(pixels) {
        *luma = (16 + ((weigh(LUMA, channels(*pixel)) + (1 << 14)) >> 15)) as u8;
    }
}

/// Gives each block of two by two pixels one sample in each plane.
fn convert_chroma([upper, lower]: [&[[u8; 4]]; 2], blue: &mut [u8], red: &mut [u8]) {
    let blocks = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
    for ((blue, red), (upper, lower)) in blue.iter_mut().zip(red).zip(blocks) {
        let [a, b, c, d] = [upper[0], upper[1], lower[0], lower[1]].map(channels);
        let sum = [0, 1, 2].map(|channel| a[channel] + b[channel] + c[channel] + d[channel]);
        *blue = (128 + ((weigh(BLUE, sum) + (1 << 16)) >> 17)) as u8;
        *red = (128 + ((weigh(RED, sum) + (1 << 16)) >> 17)) as u8;
    }
}

/// What changed from one frame to the next.
pub struct Patch {
    areas: Vec<IRect>,
    samples: Vec<u8>,
}

impl Patch {
    pub fn bytes(&self) -> usize {
        self.samples.len()
    }
}

/// Where an area's rows lie in a plane that is `shrink` times smaller each way.
fn rows(size: Size, area: IRect, shrink: i32) -> impl Iterator<Item = std::ops::Range<usize>> {
    let min = area.min / shrink;
    let max = area.max / shrink;
    let stride = size.width as i32 / shrink;
    (min.y..max.y).map(move |y| (y * stride + min.x) as usize..(y * stride + max.x) as usize)
}
