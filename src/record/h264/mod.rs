//! An H.264 encoder that looks only at the macroblocks which have changed.
//!
//! A general encoder spends nearly all its time finding out that most of a frame stands still, which
//! the recorder knows already. This one writes the Constrained Baseline profile at a fixed quality,
//! with no motion search. The transforms, predictors and entropy coder are `rusty_h264_common`'s.

mod headers;
mod macroblock;
mod residual;
mod samples;
#[cfg(test)]
mod tests;

use bevy::math::{IRect, IVec2, ivec2};
use rusty_h264_common::{BitWriter, NalUnitType};

use self::headers::FrameKind;
pub use self::headers::{picture_parameters, sequence_parameters};
use self::macroblock::Picture;
use self::samples::{MACROBLOCK_SIDE, Samples};
use super::pipeline::FrameBuffer;
use crate::style::Size;

/// Low enough that small text stays crisp.
const QUANTISER: u8 = 20;

/// One frame, as a single NAL unit with no start code.
pub struct EncodedFrame {
    pub bytes: Vec<u8>,
    pub is_key: bool,
}

pub struct H264Encoder {
    /// The last frame as a decoder has it.
    picture: Picture,
    macroblocks: IVec2,
    frames_between_keys: u32,
    frames: u32,
}

impl H264Encoder {
    /// The width and the height must be even.
    pub fn new(size: Size, frames_between_keys: u32) -> Self {
        let macroblocks = samples::macroblocks_in(size);
        Self { picture: Picture::new(macroblocks), macroblocks, frames_between_keys, frames: 0 }
    }

    /// `changed` covers everything that differs from the frame before.
    pub fn encode(&mut self, buffer: &FrameBuffer, changed: &[IRect]) -> EncodedFrame {
        let kind = match self.frames % self.frames_between_keys {
            0 => FrameKind::Key { number: self.frames / self.frames_between_keys },
            since_key => FrameKind::Predicted { since_key },
        };
        self.frames += 1;
        let is_key = matches!(kind, FrameKind::Key { .. });
        let mut bits = BitWriter::new();
        headers::write_slice_header(&mut bits, kind);
        self.picture.begin_frame();
        let mut skipped = 0;
        for (index, has_changed) in (0..).zip(self.changed_macroblocks(changed)) {
            let at = ivec2(index % self.macroblocks.x, index / self.macroblocks.x);
            let coded = if is_key {
                Some(self.picture.code_alone(at, &Samples::of(buffer, at)))
            } else if has_changed {
                self.picture.code_change(at, &Samples::of(buffer, at))
            } else {
                None
            };
            let Some(coded) = coded else {
                skipped += 1;
                continue;
            };
            if !is_key {
                bits.write_ue(std::mem::take(&mut skipped));
            }
            self.picture.write(&mut bits, at, &coded, kind);
        }
        if skipped > 0 {
            bits.write_ue(skipped);
        }
        let unit_type = if is_key { NalUnitType::IdrSlice } else { NalUnitType::NonIdrSlice };
        EncodedFrame { bytes: headers::nal_unit(unit_type, bits), is_key }
    }

    /// For each macroblock in reading order, whether one of the areas touches it.
    fn changed_macroblocks(&self, areas: &[IRect]) -> Vec<bool> {
        let mut changed = vec![false; self.macroblocks.element_product() as usize];
        for area in areas {
            let first = area.min / MACROBLOCK_SIDE as i32;
            let last = (area.max - 1) / MACROBLOCK_SIDE as i32;
            for row in first.y..=last.y {
                let start = row * self.macroblocks.x;
                changed[(start + first.x) as usize..=(start + last.x) as usize].fill(true);
            }
        }
        changed
    }
}
