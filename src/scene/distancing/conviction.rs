//! Two people who sit too close: the room dims round them, and their distance is added up.

use bevy::prelude::*;

use crate::locale::msg;
use crate::model::{Cell, Trace};
use crate::puzzles::distancing::Places;
use crate::scene::board_view::BoardView;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::motion::overshoot;
use crate::scene::stage::StagePlayhead;

pub struct Conviction {
    pub pair: [Cell; 2],
    /// How far it has appeared, from 0 to 1.
    shown: f32,
}

impl Conviction {
    pub fn at(trace: &Trace<Places>, playhead: StagePlayhead) -> Option<Self> {
        let action = trace.step(playhead.step)?.action;
        let pair = [action.person()?, action.offender()?];
        Some(Self { pair, shown: playhead.outcome_progress() }).filter(|it| it.shown > 0.0)
    }

    /// Dims all that has been painted of the room so far.
    pub fn dim_room(&self, canvas: &mut Canvas, board_view: &BoardView) {
        let veil = canvas.palette.panel.with_alpha(0.55 * self.shown);
        canvas.fill(board_view.area(board_view.bounds), 0.0, veil);
    }

    /// Paints the rows and the columns between the two as a sum, above them or else below.
    pub fn paint_sum(&self, canvas: &mut Canvas, board_view: &BoardView) {
        let [first, second] = self.pair;
        let rows = first.row.abs_diff(second.row);
        let cols = first.col.abs_diff(second.col);
        let sum = canvas.say(&msg!("distancing-sum", rows = rows, cols = cols, sum = rows + cols));
        let palette = canvas.palette;
        let mut style =
            TextStyle::bold((board_view.cell_size() * 0.3).clamp(22.0, 50.0), palette.text);
        style.size *= (board_view.rect.width() / canvas.pill_size(&sum, style).x).min(1.0);
        let size = canvas.pill_size(&sum, style);
        let pair = board_view.square(first, 1.0).union(board_view.square(second, 1.0));
        let room = board_view.area(board_view.bounds).intersect(board_view.rect);
        let gap = size.y * 0.6 * overshoot(self.shown);
        let has_room_above = pair.min.y - size.y * 1.1 >= room.min.y - 8.0;
        let y = if has_room_above { pair.min.y - gap } else { pair.max.y + gap };
        let slack = ((room.size() - size) / 2.0).max(Vec2::ZERO);
        let x = pair.center().x.clamp(room.center().x - slack.x, room.center().x + slack.x);
        let area = Rect::from_center_size(vec2(x, y), size);
        canvas.faded(self.shown, |canvas| canvas.pill(area, &sum, style, palette.bad));
    }
}
