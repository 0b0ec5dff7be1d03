//! A macroblock's samples, and the planes that hold a whole picture of them.
//!
//! The colour space is BT.709 in limited range, with one chroma sample for every four pixels.

use bevy::math::{IVec2, uvec2};

use crate::record::pipeline::FrameBuffer;
use crate::style::Size;

pub const MACROBLOCK_SIDE: usize = 16;
pub const CHROMA_SIDE: usize = MACROBLOCK_SIDE / 2;

/// The weights of red, green and blue in each plane, in 32,768ths. They fit in 16 bits, and pixels
/// are read as whole words, so that the compiler can convert several at once.
const LUMA: [i32; 3] = [5_983, 20_127, 2_032];
const CHROMA: [[i32; 3]; 2] = [[-3_298, -11_094, 14_392], [14_392, -13_073, -1_319]];

/// How many macroblocks across and down cover a frame.
pub fn macroblocks_in(size: Size) -> IVec2 {
    uvec2(size.width, size.height).map(|side| side.div_ceil(MACROBLOCK_SIDE as u32)).as_ivec2()
}

/// One macroblock, row by row.
#[derive(PartialEq)]
pub struct Samples {
    pub luma: [u8; MACROBLOCK_SIDE * MACROBLOCK_SIDE],
    /// The blue difference, then the red.
    pub chroma: [[u8; CHROMA_SIDE * CHROMA_SIDE]; 2],
}

impl Samples {
    /// Converts the macroblock `at` a column and a row. Beyond the frame, its edge is repeated.
    pub fn of(buffer: &FrameBuffer, at: IVec2) -> Self {
        let corner = at * MACROBLOCK_SIDE as i32;
        let width = (buffer.size.width as usize - corner.x as usize).min(MACROBLOCK_SIDE);
        let mut pixels = [[[0; 4]; MACROBLOCK_SIDE]; MACROBLOCK_SIDE];
        for (y, row) in (corner.y..).zip(&mut pixels) {
            let start = buffer.offset(corner.x, y.min(buffer.size.height as i32 - 1));
            let source = &buffer.pixels()[start..][..width];
            row[..width].copy_from_slice(source);
            row[width..].fill(source[width - 1]);
        }
        let mut samples = Self { luma: [0; _], chroma: [[0; _]; 2] };
        for (luma, pixel) in samples.luma.iter_mut().zip(pixels.as_flattened()) {
            *luma = (16 + ((weigh(LUMA, channels(*pixel)) + (1 << 14)) >> 15)) as u8;
        }
        for index in 0..CHROMA_SIDE * CHROMA_SIDE {
            let x = index % CHROMA_SIDE * 2;
            let y = index / CHROMA_SIDE * 2;
            let mut sum = [0; 3];
            for pixel in [pixels[y][x], pixels[y][x + 1], pixels[y + 1][x], pixels[y + 1][x + 1]] {
                let [red, green, blue] = channels(pixel);
                sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
            }
            for (plane, weights) in samples.chroma.iter_mut().zip(CHROMA) {
                plane[index] = (128 + ((weigh(weights, sum) + (1 << 16)) >> 17)) as u8;
            }
        }
        samples
    }
}

fn channels(pixel: [u8; 4]) -> [i32; 3] {
    let word = i32::from_le_bytes(pixel);
    [word & 0xff, word >> 8 & 0xff, word >> 16 & 0xff]
}

fn weigh(weights: [i32; 3], [red, green, blue]: [i32; 3]) -> i32 {
    weights[0] * red + weights[1] * green + weights[2] * blue
}

/// The sum of the absolute differences between two lists of samples.
pub fn difference(first: &[u8], second: &[u8]) -> u32 {
    first.iter().zip(second).map(|(a, b)| u32::from(a.abs_diff(*b))).sum()
}

/// A grid of bytes, in which each macroblock has `SIDE` by `SIDE`.
pub struct SamplePlane<const SIDE: usize> {
    width: usize,
    values: Vec<u8>,
}

/// The samples just above a macroblock and just left of it, where it is not at the picture's edge.
pub struct Edges<const SIDE: usize> {
    pub above: Option<[u8; SIDE]>,
    pub left: Option<[u8; SIDE]>,
}

impl<const SIDE: usize> SamplePlane<SIDE> {
    pub fn new(macroblocks: IVec2) -> Self {
        let values = vec![0; macroblocks.element_product() as usize * SIDE * SIDE];
        Self { width: macroblocks.x as usize * SIDE, values }
    }

    fn start_of(&self, at: IVec2) -> usize {
        (at.y as usize * self.width + at.x as usize) * SIDE
    }

    pub fn read(&self, at: IVec2, samples: &mut [u8]) {
        let rows = self.values[self.start_of(at)..].chunks(self.width);
        for (own, row) in samples.as_chunks_mut::<SIDE>().0.iter_mut().zip(rows) {
            own.copy_from_slice(&row[..SIDE]);
        }
    }

    pub fn store(&mut self, at: IVec2, samples: &[u8]) {
        let start = self.start_of(at);
        let rows = self.values[start..].chunks_mut(self.width);
        for (own, row) in samples.as_chunks::<SIDE>().0.iter().zip(rows) {
            row[..SIDE].copy_from_slice(own);
        }
    }

    pub fn edges(&self, at: IVec2) -> Edges<SIDE> {
        let start = self.start_of(at);
        let every = |first: usize, step| std::array::from_fn(|it| self.values[first + it * step]);
        Edges {
            above: (at.y > 0).then(|| every(start - self.width, 1)),
            left: (at.x > 0).then(|| every(start - 1, self.width)),
        }
    }

    pub fn clear(&mut self) {
        self.values.fill(0);
    }
}
