//! The row of the letters that are left, in the order in which they are tried.

use bevy::prelude::*;

use super::rows::LabelledRow;
use crate::locale::msg;
use crate::model::{Tone, Trace};
use crate::puzzles::shisen::{Board, Letter, ShisenStep};
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::stage::{ARRIVAL, StagePlayhead};
use crate::scene::theme::{HIGHLIGHT_FACE, TILE_INK, text_size};

pub struct LetterRow<'t> {
    pub row: LabelledRow,
    pub trace: &'t Trace<Board>,
    pub playhead: StagePlayhead,
}

impl LetterRow<'_> {
    pub fn paint(&self, canvas: &mut Canvas) {
        let palette = canvas.palette;
        let style = TextStyle::regular(text_size::LABEL, palette.dim);
        self.row.paint_label(canvas, &msg!("shisen-letters-left"), style);
        let letters = || self.trace.letters_left(self.playhead.previous_step());
        let size = self.box_size();
        for letter in letters() {
            let color = palette.cell.with_alpha(self.opacity(letter));
            canvas.block(self.centre(letter), size, 0.0, size.x * 0.2, color);
        }
        self.paint_cursor(canvas);
        for letter in letters() {
            canvas.faded(self.opacity(letter), |canvas| self.paint_letter(canvas, letter));
        }
    }

    /// The cursor slides on to the next letter, and after a match comes back in at the first.
    fn paint_cursor(&self, canvas: &mut Canvas) {
        let progress = self.playhead.progress;
        let tried =
            [self.playhead.previous_step(), self.playhead.step].map(|step| self.tried_at(step));
        let (centre, opacity) = match tried {
            [Some(before), Some(now)] => {
                (self.centre(before).lerp(self.centre(now), progress), 1.0)
            }
            [None, Some(now)] => {
                (self.centre(now) - Vec2::X * self.row.pitch * (1.0 - progress), progress)
            }
            [Some(before), None] => (self.centre(before), 1.0 - progress),
            [None, None] => return,
        };
        let size = self.box_size();
        canvas.block(centre, size, 0.0, size.x * 0.2, HIGHLIGHT_FACE.with_alpha(opacity));
    }

    /// Paints a letter, with a cross if it has been tried in vain.
    fn paint_letter(&self, canvas: &mut Canvas, letter: Letter) {
        let palette = canvas.palette;
        let centre = self.centre(letter);
        let size = self.box_size();
        let tried = self.blend(|step| f32::from(self.tried_at(step) == Some(letter)));
        let color = palette.dim.mix(&TILE_INK, tried);
        let style = TextStyle::bold((size.x * 0.56).max(canvas.min_text_size), color);
        canvas.symbol(centre, &letter.to_string(), style);
        let radius = size.x * 0.22 * self.blend(|step| f32::from(self.has_failed(letter, step)));
        canvas.badge(centre + vec2(0.4, -0.4) * size, radius, Tone::Bad);
    }

    /// Interpolates a value between the previous step and this one.
    fn blend(&self, value_at: impl Fn(usize) -> f32) -> f32 {
        value_at(self.playhead.previous_step())
            .lerp(value_at(self.playhead.step), self.playhead.progress)
    }

    fn box_size(&self) -> Vec2 {
        Vec2::splat(self.row.pitch * 0.85)
    }

    /// The letters after a matched one close the gap once it has gone.
    fn centre(&self, letter: Letter) -> Vec2 {
        let index_at = |step| self.trace.letters_left(step).take_while(|it| *it < letter).count();
        let [before, now] = [self.playhead.previous_step(), self.playhead.step].map(index_at);
        let index = (before as f32).lerp(now as f32, self.playhead.outcome_progress());
        self.row.centre(index)
    }

    /// A letter fades as its pair is matched.
    fn opacity(&self, letter: Letter) -> f32 {
        let is_left = self.trace.letters_left(self.playhead.step).any(|it| it == letter);
        if is_left { 1.0 } else { 1.0 - self.playhead.progress_between(0.3, ARRIVAL) }
    }

    /// The letter under the cursor. There is none while a pair is being removed.
    fn tried_at(&self, step: usize) -> Option<Letter> {
        match self.trace.step(step)? {
            ShisenStep::Match { .. } => None,
            other => other.letter(),
        }
    }

    /// Whether a letter is still on the board, though the solver has gone past it or has finished.
    fn has_failed(&self, letter: Letter, step: usize) -> bool {
        let is_waiting = self.trace.letters_left(step).any(|it| it == letter);
        let is_passed = self.tried_at(step).is_some_and(|tried| letter < tried);
        is_waiting && (is_passed || step == self.trace.outline.last_step)
    }
}
