//! The row of letters under the board: the answer so far, then the letters that wait.

use bevy::prelude::*;

use crate::puzzle::{Tone, Trace};
use crate::puzzles::shisen::{Board, Letter, ShisenStep};
use crate::scene::canvas::{Canvas, Type};
use crate::scene::stage::Moment;
use crate::scene::theme::{LIFTED_TILE_FACE, TILE_INK};

pub struct Queue<'t> {
    trace: &'t Trace<Board>,
    /// The centre of the leftmost letter.
    first: Vec2,
    /// The distance between the centres of two neighbouring letters.
    pitch: f32,
}

impl<'t> Queue<'t> {
    pub fn new(area: Rect, trace: &'t Trace<Board>) -> Self {
        let count = trace.input.pairs().len().max(1) as f32;
        let pitch = (area.width() / count).min(area.height() * 0.84);
        Self { trace, first: area.center() - Vec2::X * pitch * (count - 1.0) / 2.0, pitch }
    }

    fn centre(&self, place: f32) -> Vec2 {
        self.first + Vec2::X * self.pitch * place
    }

    fn place(&self, letter: Letter, step: usize) -> f32 {
        let mut order = self.trace.removed(step).chain(self.trace.letters_left(step));
        order.position(|other| other == letter).unwrap_or(0) as f32
    }

    pub fn paint(&self, canvas: &mut Canvas, moment: Moment) {
        let palette = canvas.palette;
        let trace = self.trace;
        let side = Vec2::splat(self.pitch * 0.85);
        let steps = [moment.previous(), moment.step];
        let blend =
            |value: &dyn Fn(usize) -> f32| value(steps[0]).lerp(value(steps[1]), moment.progress);
        let letters = || trace.input.pairs().iter().map(|pair| pair.letter);
        let centre = |letter| self.centre(blend(&|step| self.place(letter, step)));
        let gone = |letter| {
            let removal = trace.index.matches.iter().find(|removal| removal.letter == letter);
            removal.map_or(0.0, |removal| moment.since(removal.step))
        };
        let tried = |step| {
            trace
                .step(step)
                .filter(|it| !matches!(it, ShisenStep::Match { .. }))
                .and_then(ShisenStep::letter)
        };

        for letter in letters() {
            let fill = palette.cell.mix(&palette.panel, gone(letter));
            canvas.block(
                centre(letter),
                side,
                0.0,
                side.x * 0.2,
                palette.cell.mix(&palette.good, gone(letter)),
            );
            canvas.block(centre(letter), side - 4.0, 0.0, side.x * 0.2 - 2.0, fill);
        }
        // The cursor slides on to the next letter, and after a match comes back in at the first.
        let cursor = match steps.map(tried) {
            [Some(before), Some(now)] => {
                Some((centre(before).lerp(centre(now), moment.progress), 1.0))
            }
            [None, Some(now)] => Some((
                centre(now) - Vec2::X * self.pitch * (1.0 - moment.progress),
                moment.progress,
            )),
            [Some(before), None] => Some((centre(before), 1.0 - moment.progress)),
            [None, None] => None,
        };
        if let Some((at, opacity)) = cursor {
            canvas.block(at, side, 0.0, side.x * 0.2, LIFTED_TILE_FACE.with_alpha(opacity));
        }
        let has_failed = |letter, step| {
            let is_waiting = trace.letters_left(step).any(|it| it == letter);
            f32::from(
                is_waiting
                    && (tried(step).is_some_and(|it| letter < it)
                        || step == trace.outline.last_step),
            )
        };
        for letter in letters() {
            let color = palette
                .dim
                .mix(&palette.good, gone(letter))
                .mix(&TILE_INK, blend(&|step| f32::from(tried(step) == Some(letter))));
            canvas.symbol(
                centre(letter),
                &letter.to_string(),
                Type::bold((side.x * 0.56).max(canvas.least_text), color),
            );
            let radius = side.x * 0.18 * blend(&|step| has_failed(letter, step));
            canvas.badge(centre(letter) + vec2(0.4, -0.4) * side, radius, Tone::Bad);
        }
    }
}
