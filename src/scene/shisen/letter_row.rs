//! The row of letters under the board: the answer so far, then the letters that wait.

use bevy::prelude::*;

use crate::model::{Tone, Trace};
use crate::puzzles::shisen::{Board, Letter, ShisenStep};
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::stage::StagePlayhead;
use crate::scene::theme::{HIGHLIGHT_FACE, TILE_INK};

pub struct LetterRow<'t> {
    trace: &'t Trace<Board>,
    playhead: StagePlayhead,
    /// The centre of the leftmost letter.
    first: Vec2,
    /// The distance between the centres of two neighbouring letters.
    pitch: f32,
}

impl<'t> LetterRow<'t> {
    pub fn new(area: Rect, trace: &'t Trace<Board>, playhead: StagePlayhead) -> Self {
        let count = trace.input.pairs().len().max(1) as f32;
        let pitch = (area.width() / count).min(area.height() * 0.84);
        let first = area.center() - Vec2::X * pitch * (count - 1.0) / 2.0;
        Self { trace, playhead, first, pitch }
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let pairs = self.trace.input.pairs();
        for pair in pairs {
            self.paint_box(canvas, pair.letter);
        }
        self.paint_cursor(canvas);
        for pair in pairs {
            self.paint_letter(canvas, pair.letter);
        }
    }

    fn paint_box(&self, canvas: &mut Canvas, letter: Letter) {
        let palette = canvas.palette;
        let centre = self.centre(letter);
        let size = self.box_size();
        let removed = self.removal_progress(letter);
        let border = palette.cell.mix(&palette.good, removed);
        let fill = palette.cell.mix(&palette.panel, removed);
        canvas.block(centre, size, 0.0, size.x * 0.2, border);
        canvas.block(centre, size - 4.0, 0.0, size.x * 0.2 - 2.0, fill);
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
                (self.centre(now) - Vec2::X * self.pitch * (1.0 - progress), progress)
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
        let color =
            palette.dim.mix(&palette.good, self.removal_progress(letter)).mix(&TILE_INK, tried);
        let style = TextStyle::bold((size.x * 0.56).max(canvas.min_text_size), color);
        canvas.symbol(centre, &letter.to_string(), style);
        let radius = size.x * 0.18 * self.blend(|step| f32::from(self.has_failed(letter, step)));
        canvas.badge(centre + vec2(0.4, -0.4) * size, radius, Tone::Bad);
    }

    /// Interpolates a value between the previous step and this one.
    fn blend(&self, value_at: impl Fn(usize) -> f32) -> f32 {
        value_at(self.playhead.previous_step())
            .lerp(value_at(self.playhead.step), self.playhead.progress)
    }

    fn box_size(&self) -> Vec2 {
        Vec2::splat(self.pitch * 0.85)
    }

    fn centre(&self, letter: Letter) -> Vec2 {
        self.first + Vec2::X * self.pitch * self.blend(|step| self.index_at(letter, step))
    }

    fn index_at(&self, letter: Letter, step: usize) -> f32 {
        let mut order = self.trace.removed(step).chain(self.trace.letters_left(step));
        order.position(|other| other == letter).unwrap_or(0) as f32
    }

    /// 0 while a letter is on the board, and 1 once it is removed.
    fn removal_progress(&self, letter: Letter) -> f32 {
        let removal = self.trace.index.matches.iter().find(|removal| removal.letter == letter);
        removal.map_or(0.0, |removal| self.playhead.outcome_of(removal.step))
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
