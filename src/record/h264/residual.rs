//! What a prediction gets wrong in one plane of a macroblock: quantised, undone again, and written.

use bevy::math::IVec2;
use rusty_h264_common::BitWriter;
use rusty_h264_common::cavlc::{encode_residual_block, scan_4x4_ac, scan_4x4_dcac};
use rusty_h264_common::predict::{LUMA_4X4_SCAN_XY, clip_u8, nc_from_neighbors};
use rusty_h264_common::transform::{
    dequantize, forward_quant, forward_quant_chroma_dc, forward_quant_luma_dc, inverse_core,
    inverse_quant_chroma_dc, inverse_quant_luma_dc,
};

use super::QUANTISER;
use super::samples::SamplePlane;

/// The values of four by four samples, row by row.
type Block = [i32; 16];

const BLOCK_SIDE: usize = 4;
/// Errors that add up to less than this are too small to survive quantising, so none is tried.
const NEGLIGIBLE_ERROR: u32 = 14;

/// The quantised error of a plane that has `ACROSS` by `ACROSS` blocks: 4 for luma and 2 for chroma.
pub struct Residual<const ACROSS: usize> {
    blocks: [[Block; ACROSS]; ACROSS],
    /// The blocks' means, transformed together. Only luma from the frame before leaves them in the
    /// blocks.
    means: Option<Block>,
}

impl<const ACROSS: usize> Residual<ACROSS> {
    const IS_LUMA: bool = ACROSS == 4;

    /// Quantises the error of `prediction`, and then turns that into what a decoder will have.
    pub fn code(source: &[u8], prediction: &mut [u8], is_intra: bool) -> Self {
        let has_means = is_intra || !Self::IS_LUMA;
        let mut blocks = [[[0; 16]; ACROSS]; ACROSS];
        let mut sums = [0; 16];
        for (index, levels) in blocks.as_flattened_mut().iter_mut().enumerate() {
            let mut errors = [0; 16];
            for (row, start) in errors.chunks_mut(BLOCK_SIDE).zip(Self::row_starts(index)) {
                let pairs = source[start..][..BLOCK_SIDE].iter().zip(&prediction[start..]);
                for (error, (wanted, predicted)) in row.iter_mut().zip(pairs) {
                    *error = i32::from(*wanted) - i32::from(*predicted);
                }
            }
            sums[index] = errors.iter().sum();
            if errors.iter().map(|error| error.unsigned_abs()).sum::<u32>() >= NEGLIGIBLE_ERROR {
                *levels = forward_quant(&errors, QUANTISER, is_intra);
            }
            if has_means {
                levels[0] = 0;
            }
        }
        let residual =
            Self { blocks, means: has_means.then(|| Self::quantise_means(sums, is_intra)) };
        residual.add_to(prediction);
        residual
    }

    /// Where each row of a block starts among the macroblock's samples.
    fn row_starts(block: usize) -> impl Iterator<Item = usize> {
        let width = ACROSS * BLOCK_SIDE;
        let corner = (block / ACROSS * width + block % ACROSS) * BLOCK_SIDE;
        (0..BLOCK_SIDE).map(move |row| corner + row * width)
    }

    fn quantise_means(sums: Block, is_intra: bool) -> Block {
        if Self::IS_LUMA {
            return forward_quant_luma_dc(&sums, QUANTISER, is_intra);
        }
        padded(forward_quant_chroma_dc(&first_four(sums), QUANTISER, is_intra))
    }

    fn add_to(&self, prediction: &mut [u8]) {
        let means = self.means.map(|levels| {
            if Self::IS_LUMA {
                inverse_quant_luma_dc(&levels, QUANTISER)
            } else {
                padded(inverse_quant_chroma_dc(&first_four(levels), QUANTISER))
            }
        });
        for (index, levels) in self.blocks.as_flattened().iter().enumerate() {
            let mean = means.map(|means| means[index]);
            if *levels == [0; 16] && mean.unwrap_or(0) == 0 {
                continue;
            }
            let mut coefficients = dequantize(levels, QUANTISER);
            coefficients[0] = mean.unwrap_or(coefficients[0]);
            let errors = inverse_core(&coefficients);
            for (row, start) in errors.chunks(BLOCK_SIDE).zip(Self::row_starts(index)) {
                for (sample, error) in prediction[start..].iter_mut().zip(row) {
                    *sample = clip_u8(i32::from(*sample) + error);
                }
            }
        }
    }

    pub fn has_means(&self) -> bool {
        self.means.is_some_and(|means| means != [0; 16])
    }

    /// The blocks' columns and rows, in the order of the stream: a quarter of four at a time.
    fn scan() -> impl Iterator<Item = (usize, usize)> {
        LUMA_4X4_SCAN_XY.into_iter().take(ACROSS * ACROSS)
    }

    /// A bit for each quarter of four blocks that has anything in it besides the means.
    pub fn coded_quarters(&self) -> u32 {
        let bit = |(index, (x, y)): (usize, (usize, usize))| {
            u32::from(self.blocks[y][x] != [0; 16]) << (index / 4)
        };
        Self::scan().enumerate().map(bit).fold(0, |all, bit| all | bit)
    }

    pub fn write_means(&self, bits: &mut BitWriter, counts: &SamplePlane<ACROSS>, at: IVec2) {
        const CHROMA_CONTEXT: i32 = -1;
        let means = self.means.unwrap_or_default();
        if Self::IS_LUMA {
            let edges = counts.edges(at);
            let context =
                nc_from_neighbors(edges.left.map(|it| it[0]), edges.above.map(|it| it[0]));
            encode_residual_block(bits, &scan_4x4_dcac(&means), 16, context);
        } else {
            encode_residual_block(bits, &first_four(means), 4, CHROMA_CONTEXT);
        }
    }

    /// Writes the blocks of these quarters. `counts` has how many levels each block of the frame
    /// has so far, by which its neighbours choose their codes.
    pub fn write_blocks(
        &self,
        bits: &mut BitWriter,
        quarters: u32,
        counts: &mut SamplePlane<ACROSS>,
        at: IVec2,
    ) {
        let edges = counts.edges(at);
        let mut own = [[0; ACROSS]; ACROSS];
        for (index, (x, y)) in Self::scan().enumerate() {
            if quarters >> (index / 4) & 1 == 0 {
                continue;
            }
            let left = if x > 0 { Some(own[y][x - 1]) } else { edges.left.map(|it| it[y]) };
            let above = if y > 0 { Some(own[y - 1][x]) } else { edges.above.map(|it| it[x]) };
            let context = nc_from_neighbors(left, above);
            let levels = &self.blocks[y][x];
            own[y][x] = if self.means.is_some() {
                encode_residual_block(bits, &scan_4x4_ac(levels), 15, context)
            } else {
                encode_residual_block(bits, &scan_4x4_dcac(levels), 16, context)
            } as u8;
        }
        counts.store(at, own.as_flattened());
    }
}

/// A chroma plane has only four means.
fn first_four([a, b, c, d, ..]: Block) -> [i32; 4] {
    [a, b, c, d]
}

fn padded(four: [i32; 4]) -> Block {
    std::array::from_fn(|index| four.get(index).copied().unwrap_or(0))
}
