//! Predicts a macroblock from its neighbours or from the frame before, and writes it.

use bevy::math::IVec2;
use rusty_h264_common::BitWriter;
use rusty_h264_common::cavlc::write_cbp_inter;
use rusty_h264_common::predict::{I16Mode, chroma8x8_dc, luma16x16_pred};

use super::headers::FrameKind;
use super::residual::Residual;
use super::samples::{CHROMA_SIDE, Edges, MACROBLOCK_SIDE, SamplePlane, Samples, difference};

/// A macroblock that is ready to be written.
pub struct Coded {
    /// How it is predicted from its neighbours. `None` is from the same place in the frame before.
    intra_mode: Option<I16Mode>,
    luma: Residual<4>,
    chroma: [Residual<2>; 2],
}

impl Coded {
    /// 0 if the chroma has no error, 1 if only its means have, and otherwise 2.
    fn chroma_pattern(&self) -> u32 {
        if self.chroma.iter().any(|plane| plane.coded_quarters() != 0) {
            2
        } else {
            u32::from(self.chroma.iter().any(Residual::has_means))
        }
    }
}

/// The picture that a decoder has, which each macroblock overwrites in its turn.
pub struct Picture {
    luma: SamplePlane<MACROBLOCK_SIDE>,
    chroma: [SamplePlane<CHROMA_SIDE>; 2],
    /// How many levels each block of the current frame has.
    luma_counts: SamplePlane<4>,
    chroma_counts: [SamplePlane<2>; 2],
}

impl Picture {
    pub fn new(macroblocks: IVec2) -> Self {
        Self {
            luma: SamplePlane::new(macroblocks),
            chroma: [macroblocks; 2].map(SamplePlane::new),
            luma_counts: SamplePlane::new(macroblocks),
            chroma_counts: [macroblocks; 2].map(SamplePlane::new),
        }
    }

    pub fn begin_frame(&mut self) {
        self.luma_counts.clear();
        self.chroma_counts.iter_mut().for_each(SamplePlane::clear);
    }

    pub fn samples_at(&self, at: IVec2) -> Samples {
        let mut samples = Samples { luma: [0; _], chroma: [[0; _]; 2] };
        self.luma.read(at, &mut samples.luma);
        for (plane, own) in self.chroma.iter().zip(&mut samples.chroma) {
            plane.read(at, own);
        }
        samples
    }

    /// Codes a macroblock without the frame before.
    pub fn code_alone(&mut self, at: IVec2, source: &Samples) -> Coded {
        let (mode, prediction) = self.predict_from_neighbours(at, source);
        self.code(at, source, prediction, Some(mode))
    }

    /// Codes a macroblock in whichever way predicts it better. `None` if it can be skipped.
    pub fn code_change(&mut self, at: IVec2, source: &Samples) -> Option<Coded> {
        let before = self.samples_at(at);
        if before == *source {
            return None;
        }
        let (mode, from_neighbours) = self.predict_from_neighbours(at, source);
        if difference(&from_neighbours.luma, &source.luma) < difference(&before.luma, &source.luma)
        {
            return Some(self.code(at, source, from_neighbours, Some(mode)));
        }
        let coded = self.code(at, source, before, None);
        (coded.luma.coded_quarters() != 0 || coded.chroma_pattern() != 0).then_some(coded)
    }

    fn predict_from_neighbours(&self, at: IVec2, source: &Samples) -> (I16Mode, Samples) {
        let Edges { above, left } = self.luma.edges(at);
        let predict = |mode| {
            let [top, side] = [above, left].map(Option::unwrap_or_default);
            luma16x16_pred(mode, above.is_some(), left.is_some(), &top, &side, 0)
        };
        let mode = [I16Mode::Vertical, I16Mode::Horizontal, I16Mode::Dc]
            .into_iter()
            .filter(|mode| mode.available(above.is_some(), left.is_some()))
            .min_by_key(|mode| difference(&predict(*mode), &source.luma))
            .unwrap_or(I16Mode::Dc);
        let chroma = self.chroma.each_ref().map(|plane| {
            let Edges { above, left } = plane.edges(at);
            let [top, side] = [above, left].map(Option::unwrap_or_default);
            chroma8x8_dc(above.is_some(), left.is_some(), &top, &side)
        });
        (mode, Samples { luma: predict(mode), chroma })
    }

    fn code(
        &mut self,
        at: IVec2,
        source: &Samples,
        mut prediction: Samples,
        intra_mode: Option<I16Mode>,
    ) -> Coded {
        let is_intra = intra_mode.is_some();
        let luma = Residual::code(&source.luma, &mut prediction.luma, is_intra);
        self.luma.store(at, &prediction.luma);
        let chroma = [0, 1].map(|plane| {
            let samples = &mut prediction.chroma[plane];
            let residual = Residual::code(&source.chroma[plane], samples, is_intra);
            self.chroma[plane].store(at, samples);
            residual
        });
        Coded { intra_mode, luma, chroma }
    }

    pub fn write(&mut self, bits: &mut BitWriter, at: IVec2, coded: &Coded, kind: FrameKind) {
        const ALL_QUARTERS: u32 = 0b1111;
        let chroma_pattern = coded.chroma_pattern();
        let mut quarters = coded.luma.coded_quarters();
        if let Some(mode) = coded.intra_mode {
            // A predicted frame numbers its own five types first.
            let first_type = if matches!(kind, FrameKind::Key { .. }) { 1 } else { 6 };
            let has_blocks = u32::from(quarters != 0);
            bits.write_ue(first_type + mode as u32 + 4 * chroma_pattern + 12 * has_blocks);
            bits.write_ue(0); // intra_chroma_pred_mode: the mean
            bits.write_se(0); // mb_qp_delta
            coded.luma.write_means(bits, &self.luma_counts, at);
            quarters = ALL_QUARTERS * has_blocks;
        } else {
            bits.write_ue(0); // mb_type: one motion vector
            // No vector is ever other than zero, so the predicted vector is right.
            bits.write_se(0);
            bits.write_se(0);
            write_cbp_inter(bits, quarters | chroma_pattern << 4);
            bits.write_se(0); // mb_qp_delta
        }
        coded.luma.write_blocks(bits, quarters, &mut self.luma_counts, at);
        for (plane, counts) in coded.chroma.iter().zip(&self.chroma_counts) {
            if chroma_pattern > 0 {
                plane.write_means(bits, counts, at);
            }
        }
        for (plane, counts) in coded.chroma.iter().zip(&mut self.chroma_counts) {
            plane.write_blocks(bits, u32::from(chroma_pattern == 2), counts, at);
        }
    }
}
