//! Paints a replay's marks on the board: array accesses, overlays and the suspected mistake.

use bevy::prelude::*;

use super::places::{box_of, corner_radius};
use crate::model::replay::Suspect;
use crate::puzzles::replay::{
    AccessPlace, BoardPosition, BoardSnapshot, CellLabel, ReplayStep, ReplayTrace,
};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::motion::rect_between;
use crate::scene::stage::{ARRIVAL, StagePlayhead};
use crate::scene::theme::{CELL_RADIUS, CELL_SQUARE, OUTLINE, Palette};

/// The width of the band round the board in which an out-of-bounds access is marked.
pub const MARGIN_CELLS: f32 = 0.24;
const FRAME_STROKE: f32 = 4.0;

pub fn overlay_color(slot: usize, palette: &Palette) -> Srgba {
    if slot == 0 { palette.probe } else { palette.good }
}

/// The board to show. A write appears only after the access frame has arrived at its cell.
fn picture_at(replay: &ReplayTrace, playhead: StagePlayhead) -> &BoardSnapshot {
    let [settled, now] = [playhead.settled_step(), playhead.step].map(|step| replay.picture(step));
    if settled.piece_state.board == now.piece_state.board { settled } else { now }
}

/// Tints the cells that each overlay has marked. The tints go beneath the pieces.
pub fn paint_tints(
    canvas: &mut Canvas,
    board_view: &BoardView,
    replay: &ReplayTrace,
    playhead: StagePlayhead,
) {
    for overlay in &picture_at(replay, playhead).overlays {
        let tint = overlay_color(overlay.slot, &canvas.palette).with_alpha(0.2);
        for label in &overlay.labels {
            canvas.fill(
                board_view.square(label.cell, CELL_SQUARE),
                board_view.cell_size() * CELL_RADIUS,
                tint,
            );
        }
    }
}

pub fn paint(
    canvas: &mut Canvas,
    board_view: &BoardView,
    replay: &ReplayTrace,
    playhead: StagePlayhead,
) {
    let palette = canvas.palette;
    let picture = picture_at(replay, playhead);
    if let Some(suspect) = suspect_at(replay, picture) {
        paint_suspect(canvas, board_view, suspect);
    }
    for overlay in &picture.overlays {
        let corner = vec2(if overlay.slot == 0 { -1.0 } else { 1.0 }, -1.0);
        for label in &overlay.labels {
            paint_label(canvas, board_view, label, corner, overlay_color(overlay.slot, &palette));
        }
    }
    for label in &picture.changes {
        paint_label(canvas, board_view, label, Vec2::ONE, palette.focus);
    }
    paint_access(canvas, board_view, replay, playhead);
}

/// The suspected mistake, if it is on the board shown. Where pieces are removed, it shows only from
/// the last correct removal until one more pair has gone.
pub fn suspect_at<'r>(replay: &'r ReplayTrace, picture: &BoardSnapshot) -> Option<&'r Suspect> {
    let erased = picture.piece_state.erased.len();
    let is_now = |count: usize| (count..=count + 2).contains(&erased);
    replay.suspect.as_ref().filter(|it| {
        it.board == picture.piece_state.board
            && !it.cells.is_empty()
            && it.erased_before.is_none_or(is_now)
    })
}

fn paint_suspect(canvas: &mut Canvas, board_view: &BoardView, suspect: &Suspect) {
    /// The dotted path stops this far short of the centres of its two end cells.
    const CLEARANCE_CELLS: f32 = 0.44;
    let color = canvas.palette.bad;
    let width = (board_view.cell_size() * 0.035).max(OUTLINE);
    for cell in &suspect.cells {
        canvas.dashed_outline(board_view.square(*cell, CLEARANCE_CELLS * 2.0 - 0.04), width, color);
    }
    let margin_lane = board_view.area(board_view.bounds.inflate(-MARGIN_CELLS / 2.0));
    let mut points: Vec<_> = suspect
        .way
        .iter()
        .map(|cell| board_view.centre_of(*cell).clamp(margin_lane.min, margin_lane.max))
        .collect();
    for _ in 0..2 {
        if let [end, next, ..] = &mut points[..] {
            *end = end.move_towards(*next, board_view.cell_size() * CLEARANCE_CELLS);
        }
        points.reverse();
    }
    for leg in points.windows(2) {
        paint_dots(canvas, [leg[0], leg[1]], width, color);
    }
}

fn paint_dots(canvas: &mut Canvas, [from, to]: [Vec2; 2], radius: f32, color: Srgba) {
    let gaps = (from.distance(to) / (radius * 3.6)).round().max(1.0);
    for dot in 0..=gaps as usize {
        canvas.disc(from.lerp(to, dot as f32 / gaps), radius, color);
    }
}

/// Paints a label in a corner of its cell: a tag with its value if that fits, or else a dot.
pub fn paint_label(
    canvas: &mut Canvas,
    board_view: &BoardView,
    label: &CellLabel,
    corner: Vec2,
    color: Srgba,
) {
    const MIN_CELL_FOR_TEXT: f32 = 44.0;
    let square = board_view.square(label.cell, CELL_SQUARE - 0.08);
    if label.text.is_empty() || board_view.cell_size() < MIN_CELL_FOR_TEXT {
        return canvas.disc(
            board_view.centre_of(label.cell) + corner * board_view.cell_size() * 0.33,
            board_view.cell_size() * 0.06,
            color,
        );
    }
    paint_tag_in(canvas, square, corner, &label.text, color);
}

/// Paints a tag in one corner of an area, or with `Vec2::ZERO` in its middle.
pub fn paint_tag_in(canvas: &mut Canvas, area: Rect, corner: Vec2, text: &str, color: Srgba) {
    let size = (area.size().max_element() * 0.22).clamp(16.0, 26.0);
    let style = TextStyle::bold(size, canvas.palette.on_accent).centred();
    let height = style.size.max(canvas.min_text_size) * 1.25;
    let size = vec2((canvas.measure(text, style) + 8.0).max(height), height);
    let tag = Rect::from_center_size(area.center() + corner * (area.size() - size) / 2.0, size);
    canvas.fill(tag, height * 0.3, color);
    canvas.text(tag.center(), text, style);
}

/// The frame round the place that a step reads, writes or looks up.
#[derive(Clone, Copy)]
struct AccessFrame {
    area: Rect,
    is_filled: bool,
    strays: bool,
}

impl AccessFrame {
    fn of(step: &ReplayStep, board_view: &BoardView) -> Option<Self> {
        let Some(access) = step.access() else {
            let area = box_of(board_view, *step.condition()?.places.last()?, -0.03);
            return Some(Self { area, is_filled: false, strays: false });
        };
        let area = match access.place {
            AccessPlace::Grid(position) => area_of(board_view, position),
            AccessPlace::Wall(place) => box_of(board_view, place, -0.03),
        };
        Some(Self {
            area,
            is_filled: access.writes || !access.is_on_board,
            strays: access.strays(),
        })
    }

    fn paint(self, canvas: &mut Canvas, board_view: &BoardView) {
        let color = if self.strays { canvas.palette.bad } else { canvas.palette.focus };
        let radius = corner_radius(board_view);
        if self.is_filled {
            canvas.fill(self.area, radius, color.with_alpha(0.28));
        }
        canvas.outline(self.area, radius, FRAME_STROKE.min(board_view.cell_size() * 0.2), color);
    }
}

/// Frames the place that the step is about. The frame slides there from the previous one.
fn paint_access(
    canvas: &mut Canvas,
    board_view: &BoardView,
    replay: &ReplayTrace,
    playhead: StagePlayhead,
) {
    let [before, now] = [playhead.previous_step(), playhead.step].map(|step| replay.step(step));
    let arrival = playhead.progress_between(0.0, ARRIVAL);
    // A condition may have looked at several places before the one that settled it.
    for (step, opacity) in [(before, 1.0 - arrival), (now, arrival)] {
        let places = step.and_then(ReplayStep::condition).map_or(&[][..], |it| &it.places);
        for place in places.iter().rev().skip(1) {
            let color = canvas.palette.focus.with_alpha(0.8 * opacity);
            canvas.outline(
                box_of(board_view, *place, -0.03),
                corner_radius(board_view),
                OUTLINE,
                color,
            );
        }
    }
    match [before, now].map(|step| AccessFrame::of(step?, board_view)) {
        [Some(before), Some(now)] => {
            AccessFrame { area: rect_between(before.area, now.area, arrival), ..now }
                .paint(canvas, board_view)
        }
        [None, Some(now)] => canvas.faded(arrival, |canvas| now.paint(canvas, board_view)),
        [Some(before), None] => {
            canvas.faded(1.0 - arrival, |canvas| before.paint(canvas, board_view))
        }
        [None, None] => {}
    }
    if let Some(cell) = now.and_then(ReplayStep::access).and_then(|it| it.wraps_to) {
        canvas.faded(playhead.outcome_progress(), |canvas| {
            canvas.dashed_outline(board_view.square(cell, 0.96), FRAME_STROKE, canvas.palette.focus)
        });
    }
}

/// The screen area of an access. One beyond the board is squeezed into the margin on that side.
fn area_of(board_view: &BoardView, place: BoardPosition) -> Rect {
    let board = board_view.bounds.inflate(-MARGIN_CELLS);
    let span = |coordinate: Option<i32>, length: f32| match coordinate.map(|it| it as f32) {
        None => [0.0, length],
        Some(..0.0) => [-MARGIN_CELLS * 0.85, 0.0],
        Some(start) if start >= length - 0.5 => [length, length + MARGIN_CELLS * 0.85],
        Some(start) => [start, start + 1.0],
    };
    let [left, right] = span(place.col, board.width());
    let [top, bottom] = span(place.row, board.height());
    board_view.area(Rect::new(left, top, right, bottom))
}
