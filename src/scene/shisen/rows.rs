//! Places the two rows of letters: beside the board if it leaves room, and otherwise under it.

use bevy::prelude::*;

use crate::locale::Msg;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::Slice;

const LABEL_WIDTH: f32 = 116.0;
const LABEL_HEIGHT: f32 = 40.0;
const GAP: f32 = 30.0;
/// The distance between two letters that are still to be tried.
const SMALL_PITCH: f32 = 46.0;
/// The limits of the distance between two letters of the answer.
const LEAST_PITCH: f32 = 56.0;
const MOST_PITCH: f32 = 124.0;

/// A label, and a place for each of the board's letters.
#[derive(Clone, Copy)]
pub struct LabelledRow {
    label: Rect,
    letters: Rect,
    /// The distance between the centres of two neighbouring letters.
    pub pitch: f32,
}

impl LabelledRow {
    fn after_label(mut area: Rect, count: f32) -> Self {
        let label = area.take_left(LABEL_WIDTH).padded(8.0, 0.0);
        Self { label, letters: area, pitch: area.width() / count }
    }

    fn under_label(column: &mut Rect, pitch: f32) -> Self {
        let label = column.take_top(LABEL_HEIGHT).padded(6.0, 0.0);
        Self { label, letters: column.take_top(pitch), pitch }
    }

    /// The centre of the letter with this index, which may lie between two.
    pub fn centre(self, index: f32) -> Vec2 {
        self.letters.left_middle() + Vec2::X * self.pitch * (index + 0.5)
    }

    pub fn paint_label(self, canvas: &mut Canvas, text: &Msg, style: TextStyle) {
        let is_before_letters = self.label.max.x <= self.letters.min.x;
        let style = if is_before_letters { style.right() } else { style };
        canvas.label(self.label, &canvas.say(text), style);
    }
}

#[derive(Clone, Copy)]
pub struct Rows {
    pub letters_left: LabelledRow,
    pub answer: LabelledRow,
    /// All the room that the two share.
    pub whole: Rect,
}

impl Rows {
    /// Takes room from `view`. `board_width` is what the board needs to use all of its height.
    pub fn take(view: &mut Rect, letters: usize, board_width: f32) -> Self {
        /// Enough for the word that stands there if the board cannot be cleared.
        const LEAST_COLUMN_WIDTH: f32 = 340.0;
        let count = letters.max(1) as f32;
        let spare = view.width() - board_width;
        if spare < (count * LEAST_PITCH).max(LEAST_COLUMN_WIDTH) {
            return Self::under(view, count);
        }
        let width = (count * MOST_PITCH).max(LEAST_COLUMN_WIDTH * 1.3).min(spare);
        *view = view.padded((spare - width) / 2.0, 0.0);
        Self::in_column(view.take_right(width), count)
    }

    /// For a portrait clip, whose `aside` takes the letters that are left.
    pub fn take_with_aside(view: &mut Rect, letters: usize, mut aside: Rect) -> Self {
        let count = letters.max(1) as f32;
        let row_in = |area: &mut Rect, most_pitch: f32, take: fn(&mut Rect, f32) -> Rect| {
            let pitch = ((area.width() - LABEL_WIDTH) / count).min(most_pitch);
            let whole = take(area, pitch.max(LEAST_PITCH));
            let spare = whole.width() - LABEL_WIDTH - count * pitch;
            (LabelledRow::after_label(whole.padded(spare / 2.0, 0.0), count), whole)
        };
        let (letters_left, _) = row_in(&mut aside, LEAST_PITCH, Rect::take_top);
        let (answer, whole) = row_in(view, MOST_PITCH * 0.85, Rect::take_bottom);
        Self { letters_left, answer, whole }
    }

    fn in_column(column: Rect, count: f32) -> Self {
        let pitch = (column.width() / count).min(MOST_PITCH);
        let height = 2.0 * LABEL_HEIGHT + SMALL_PITCH + GAP + pitch;
        let whole = Rect::from_center_size(column.center(), vec2(column.width(), height));
        let mut rest = whole;
        let letters_left = LabelledRow::under_label(&mut rest, SMALL_PITCH);
        rest.take_top(GAP);
        Self { letters_left, answer: LabelledRow::under_label(&mut rest, pitch), whole }
    }

    /// The rows stand side by side if they fit, and otherwise the answer goes below.
    fn under(view: &mut Rect, count: f32) -> Self {
        let width_with = |pitch: f32| (LABEL_WIDTH + count * pitch).min(view.width());
        let large_pitch = (view.height() * 0.15).clamp(LEAST_PITCH, MOST_PITCH);
        let [small, large] = [SMALL_PITCH, large_pitch].map(width_with);
        let centred = |row: Rect, width| row.padded((row.width() - width) / 2.0, 0.0);
        let whole;
        let areas = if small + GAP + large <= view.width() {
            whole = view.take_bottom(large_pitch);
            let mut both = centred(whole, small + GAP + large);
            [both.take_left(small), both.take_right(large)]
        } else {
            let [upper, lower] =
                [small, large].map(|width| ((width - LABEL_WIDTH) / count).max(LABEL_HEIGHT));
            whole = view.take_bottom(upper + lower);
            let mut both = centred(whole, large);
            [both.take_top(upper).take_left(small), both]
        };
        let [letters_left, answer] = areas.map(|area| LabelledRow::after_label(area, count));
        Self { letters_left, answer, whole }
    }
}
