//! The answer by the board. Each match flies into its slot, and at the end the word fills the stage.

use bevy::prelude::*;

use super::faces::TileFaces;
use super::matching::{BURST, Match};
use super::rows::LabelledRow;
use super::tiles::{DrawnTile, tile_side};
use crate::locale::msg;
use crate::model::Trace;
use crate::puzzles::shisen::{Board, Removal};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::motion::{overshoot, recoil, swell};
use crate::scene::stage::StagePlayhead;
use crate::scene::theme::{OUTLINE, text_size};

/// The share of a match's move by which its letter has landed in the answer.
const LANDED: f32 = 0.86;
/// A tile's side, as a share of the distance between two slots.
const TILE_SHARE: f32 = 0.8;

/// A place for a tile, on screen.
#[derive(Clone, Copy)]
struct Slot {
    centre: Vec2,
    side: f32,
}

impl Slot {
    fn lerp(self, other: Self, progress: f32) -> Self {
        Self {
            centre: self.centre.lerp(other.centre, progress),
            side: self.side.lerp(other.side, progress),
        }
    }
}

pub struct AnswerRow<'t> {
    pub row: LabelledRow,
    pub trace: &'t Trace<Board>,
    pub faces: &'t TileFaces,
    pub board_view: &'t BoardView,
    pub playhead: StagePlayhead,
    /// The area that the letters leave the row for, at the last step of a cleared board.
    pub stage: Option<Rect>,
}

impl AnswerRow<'_> {
    pub fn paint(&self, canvas: &mut Canvas) {
        let palette = canvas.palette;
        let label = msg!("label-answer");
        let left = if self.stage.is_some() { self.playhead.time_between(0.0, 0.3) } else { 0.0 };
        canvas.faded(1.0 - left, |canvas| {
            self.row.paint_label(canvas, &label, TextStyle::bold(text_size::TITLE, palette.dim));
            for index in 0..self.count() {
                let Slot { centre, side } = self.slot(index);
                let square = Rect::from_center_size(centre, Vec2::splat(side));
                canvas.outline(square, side * 0.16, OUTLINE, palette.line);
            }
        });
        if let Some(stage) = self.stage {
            let Slot { centre, side } = self.stage_slot(stage, 0);
            let at = vec2(stage.center().x, centre.y - side * 0.75 - 40.0);
            let style = TextStyle::bold(48.0, palette.focus).centred();
            canvas.faded(self.playhead.time_between(0.4, 0.7), |canvas| {
                canvas.text(at, &canvas.say(&label), style);
            });
        }
        for (index, removal) in self.trace.index.matches.iter().enumerate() {
            if let Some(Slot { centre, side }) = self.place_of(index, *removal) {
                DrawnTile::at(centre, side, self.faces.get(removal.letter)).paint(canvas);
            }
        }
    }

    fn count(&self) -> usize {
        self.trace.input.pairs().len().max(1)
    }

    fn slot(&self, index: usize) -> Slot {
        Slot { centre: self.row.centre(index as f32), side: self.row.pitch * TILE_SHARE }
    }

    /// Where a letter stands over the cleared board. A long answer takes several lines.
    fn stage_slot(&self, view: Rect, index: usize) -> Slot {
        const MOST_IN_A_LINE: usize = 10;
        let lines = self.count().div_ceil(MOST_IN_A_LINE);
        let columns = self.count().div_ceil(lines);
        let counts = vec2(columns as f32, lines as f32);
        let pitch =
            (view.size() * vec2(0.94, 0.62) / counts).min_element().min(view.height() * 0.45);
        let place = vec2((index % columns) as f32, (index / columns) as f32) - (counts - 1.0) / 2.0;
        let middle = view.center() + Vec2::Y * view.height() * 0.08;
        Slot { centre: middle + place * pitch * vec2(1.0, 1.08), side: pitch * 0.86 }
    }

    /// Where a removed letter is. `None` until its pair has burst.
    fn place_of(&self, index: usize, removal: Removal) -> Option<Slot> {
        let playhead = self.playhead;
        let slot = self.slot(index);
        let hopping = |Slot { centre, side }, height: f32| Slot {
            centre: centre - Vec2::Y * side * 0.04 * height,
            side: side * (1.0 + 0.1 * height),
        };
        if let Some(stage) = self.stage {
            let start = 0.1 + 0.4 * index as f32 / self.count() as f32;
            let rising = playhead.time_between(start, start + 0.5);
            let risen = if playhead.has_effects { overshoot(rising) } else { rising };
            let in_turn = swell(playhead.hold.turn_of(index, self.count()));
            return Some(hopping(slot.lerp(self.stage_slot(stage, index), risen), in_turn));
        }
        if removal.step != playhead.step {
            return (removal.step < playhead.step).then_some(slot);
        }
        if playhead.time < BURST {
            return None;
        }
        let middle = Match::at(self.trace, self.board_view, removal.step)?.middle();
        let source = Slot {
            centre: self.board_view.to_screen(middle),
            side: tile_side(self.board_view, 0.0) * 0.7,
        };
        let flown = playhead.time_between(BURST, LANDED);
        let mut flying = source.lerp(slot, flown * flown);
        // It is thrown up by the burst before it falls into its slot.
        flying.centre.y -= source.side * 3.0 * flown * (1.0 - flown);
        let landing = -recoil(playhead.effect_between(LANDED, 1.0));
        Some(hopping(flying, landing + swell(playhead.hold.cycle(0.9))))
    }
}
