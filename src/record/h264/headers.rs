//! The parameter sets and the slice header. The comments give the standard's names of the fields.

use bevy::math::ivec2;
use rusty_h264_common::nal::{emulation_prevent_into, nal_header_byte};
use rusty_h264_common::{BitWriter, NalUnitType};

use super::QUANTISER;
use super::samples::{MACROBLOCK_SIDE, macroblocks_in};
use crate::style::Size;

const FRAME_NUMBER_BITS: u32 = 16;

#[derive(Clone, Copy)]
pub enum FrameKind {
    /// Stands alone. `number` counts the key frames.
    Key { number: u32 },
    /// Holds only what has changed since the frame before.
    Predicted { since_key: u32 },
}

pub fn nal_unit(unit_type: NalUnitType, mut bits: BitWriter) -> Vec<u8> {
    const IS_REFERENCE: u8 = 3;
    bits.rbsp_trailing_bits();
    let mut unit = vec![nal_header_byte(IS_REFERENCE, unit_type)];
    emulation_prevent_into(&bits.into_bytes(), &mut unit);
    unit
}

pub fn sequence_parameters(size: Size, fps: u32) -> Vec<u8> {
    const BASELINE: u32 = 66;
    const CONSTRAINED: u32 = 0b1100_0000;
    let macroblocks = macroblocks_in(size);
    let padding =
        macroblocks * MACROBLOCK_SIDE as i32 - ivec2(size.width as i32, size.height as i32);
    let mut bits = BitWriter::new();
    for byte in [BASELINE, CONSTRAINED, least_level(size, fps)] {
        bits.write_bits(byte, 8);
    }
    bits.write_ue(0); // seq_parameter_set_id
    bits.write_ue(FRAME_NUMBER_BITS - 4);
    bits.write_ue(2); // pic_order_cnt_type: frames are shown as they are decoded
    bits.write_ue(1); // max_num_ref_frames
    bits.write_bit(false); // gaps_in_frame_num_value_allowed_flag
    bits.write_ue(macroblocks.x as u32 - 1);
    bits.write_ue(macroblocks.y as u32 - 1);
    bits.write_bits(0b111, 3); // frame_mbs_only, direct_8x8_inference and frame_cropping flags
    for cropped in [0, padding.x, 0, padding.y] {
        bits.write_ue(cropped as u32 / 2);
    }
    bits.write_bit(true); // vui_parameters_present_flag
    write_video_usability(&mut bits);
    nal_unit(NalUnitType::Sps, bits)
}

/// Names the colour space, and lets a player show each frame as soon as it is decoded.
fn write_video_usability(bits: &mut BitWriter) {
    const BT_709: u32 = 1;
    const SRGB: u32 = 13;
    bits.write_bits(0b001, 3); // no aspect ratio, no overscan, a video signal type
    bits.write_bits(5, 3); // video_format: unspecified
    bits.write_bits(0b01, 2); // limited range, a colour description
    for primaries_transfer_or_matrix in [BT_709, SRGB, BT_709] {
        bits.write_bits(primaries_transfer_or_matrix, 8);
    }
    bits.write_bits(0, 5); // no chroma location, timing, HRD parameters or picture structure
    bits.write_bits(0b11, 2); // bitstream_restriction and motion_vectors_over_pic_boundaries flags
    for unlimited in [0, 0, 15, 15] {
        bits.write_ue(unlimited); // bytes a picture, bits a macroblock, and the vectors' lengths
    }
    bits.write_ue(0); // max_num_reorder_frames
    bits.write_ue(1); // max_dec_frame_buffering
}

pub fn picture_parameters() -> Vec<u8> {
    let mut bits = BitWriter::new();
    bits.write_ue(0); // pic_parameter_set_id
    bits.write_ue(0); // seq_parameter_set_id
    bits.write_bits(0, 2); // CAVLC, and no field order
    for less_one in [0; 3] {
        bits.write_ue(less_one); // slice groups, and references in each of the two lists
    }
    bits.write_bits(0, 3); // no weighted prediction
    bits.write_se(i32::from(QUANTISER) - 26);
    bits.write_se(0); // pic_init_qs_minus26
    bits.write_se(0); // chroma_qp_index_offset
    bits.write_bits(0b100, 3); // deblocking control, no constrained intra, no redundant pictures
    nal_unit(NalUnitType::Pps, bits)
}

pub fn write_slice_header(bits: &mut BitWriter, kind: FrameKind) {
    const ALL_PREDICTED: u32 = 5;
    const ALL_INTRA: u32 = 7;
    let (slice_type, frame_number) = match kind {
        FrameKind::Key { .. } => (ALL_INTRA, 0),
        FrameKind::Predicted { since_key } => (ALL_PREDICTED, since_key),
    };
    bits.write_ue(0); // first_mb_in_slice
    bits.write_ue(slice_type);
    bits.write_ue(0); // pic_parameter_set_id
    bits.write_bits(frame_number, FRAME_NUMBER_BITS);
    match kind {
        FrameKind::Key { number } => {
            bits.write_ue(number % 2); // idr_pic_id, which only has to differ from the last
            bits.write_bits(0, 2); // earlier frames are shown, and this is a short-term reference
        }
        // The default number, order and marking of references.
        FrameKind::Predicted { .. } => bits.write_bits(0, 3),
    }
    bits.write_se(0); // slice_qp_delta
    bits.write_ue(1); // disable_deblocking_filter_idc: at this quality it would only blur text
}

/// The lowest level that allows this size and frame rate, as its `level_idc`.
fn least_level(size: Size, fps: u32) -> u32 {
    /// Each level, with its limits in macroblocks a second and in macroblocks a frame.
    const LEVELS: [[u32; 3]; 9] = [
        [30, 40_500, 1_620],
        [31, 108_000, 3_600],
        [32, 216_000, 5_120],
        [40, 245_760, 8_192],
        [42, 522_240, 8_704],
        [50, 589_824, 22_080],
        [51, 983_040, 36_864],
        [52, 2_073_600, 36_864],
        [60, 4_177_920, 139_264],
    ];
    let macroblocks = macroblocks_in(size).as_uvec2();
    let count = macroblocks.element_product();
    // The standard also limits the longer side, by its square.
    let area = count.max(macroblocks.max_element().pow(2).div_ceil(8));
    let allows = |[_, rate, frame]: &[u32; 3]| count * fps <= *rate && area <= *frame;
    LEVELS.into_iter().find(allows).map_or(62, |[level, ..]| level)
}
