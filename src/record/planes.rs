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
        /// The weights of red, green and blue in each plane, in 65,536ths.
        const LUMA: [i32; 3] = [11_966, 40_254, 4_064];
        const BLUE: [i32; 3] = [-6_596, -22_188, 28_784];
        const RED: [i32; 3] = [28_784, -26_145, -2_639];
        let weigh = |weights: [i32; 3], [r, g, b]: [i32; 3]| {
            weights[0] * r + weights[1] * g + weights[2] * b
        };
        let channels = |pixel: &[u8; 4]| [0, 1, 2].map(|channel| i32::from(pixel[channel]));
        for y in area.min.y..area.max.y {
            for (luma, pixel) in
                self.luma[buffer.offset(area.min.x, y)..].iter_mut().zip(buffer.row(area, y))
            {
                *luma = (16 + ((weigh(LUMA, channels(pixel)) + (1 << 15)) >> 16)) as u8;
            }
        }
        for y in (area.min.y..area.max.y).step_by(2) {
            let upper = buffer.row(area, y).as_chunks::<2>().0;
            let lower = buffer.row(area, y + 1).as_chunks::<2>().0;
            let blocks = upper.iter().zip(lower);
            for (at, ([a, b], [c, d])) in (buffer.offset(area.min.x, y / 2) / 2..).zip(blocks) {
                let [a, b, c, d] = [a, b, c, d].map(channels);
                let sum =
                    [0, 1, 2].map(|channel| a[channel] + b[channel] + c[channel] + d[channel]);
                self.blue[at] = (128 + ((weigh(BLUE, sum) + (1 << 17)) >> 18)) as u8;
                self.red[at] = (128 + ((weigh(RED, sum) + (1 << 17)) >> 18)) as u8;
            }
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
