//! Two people who sit too close: the room dims round them, and their distance is added up.

use bevy::prelude::*;

use crate::locale::msg;
use crate::model::{Cell, Trace};
use crate::puzzles::distancing::Places;
use crate::scene::board_view::BoardView;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::motion::overshoot;
use crate::scene::stage::StagePlayhead;
use crate::scene::theme::text_size;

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

    /// Paints the rows and the columns between the two as a sum.
    pub fn paint_sum(&self, canvas: &mut Canvas, board_view: &BoardView) {
        let [first, second] = self.pair;
        let rows = first.row.abs_diff(second.row);
        let cols = first.col.abs_diff(second.col);
        let sum = canvas.say(&msg!("distancing-sum", rows = rows, cols = cols, sum = rows + cols));
        let palette = canvas.palette;
        let mut style =
            TextStyle::bold((board_view.cell_size() * 0.3).clamp(22.0, 50.0), palette.text);
        let pair = board_view.square(first, 1.0).union(board_view.square(second, 1.0));
        let strip = strip_beside(pair, canvas.pill_size(&sum, style).y, board_view);
        style.size *= (strip.width() / canvas.pill_size(&sum, style).x).min(1.0);
        if style.size < text_size::SMALL {
            // The pair fills the view, and the sum would be a scribble beside it.
            return;
        }
        let size = canvas.pill_size(&sum, style);
        let x = pair.center().x.min(strip.max.x - size.x / 2.0).max(strip.min.x + size.x / 2.0);
        let y = pair.center().y.lerp(strip.center().y, 0.7 + 0.3 * overshoot(self.shown));
        let area = Rect::from_center_size(vec2(x, y), size);
        canvas.faded(self.shown, |canvas| canvas.pill(area, &sum, style, palette.bad));
    }
}

/// A strip for the sum that covers neither the pair nor the rulers: above the pair, or else below
/// it, or else on its wider side.
fn strip_beside(pair: Rect, height: f32, board_view: &BoardView) -> Rect {
    let corner = board_view.to_screen(board_view.bounds.min).max(board_view.rect.min);
    let free = Rect { min: corner, max: board_view.rect.max };
    let at = |y: f32| Rect::new(free.min.x, y - height / 2.0, free.max.x, y + height / 2.0);
    let gap = height * 0.55;
    if pair.min.y - 2.0 * gap >= free.min.y {
        return at(pair.min.y - gap);
    }
    if pair.max.y + 2.0 * gap <= free.max.y {
        return at(pair.max.y + gap);
    }
    let mut row = at(pair.center().y);
    let left = pair.min.x - free.min.x;
    let right = free.max.x - pair.max.x;
    if left > right { row.take_left(left) } else { row.take_right(right) }
}
