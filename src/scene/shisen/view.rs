//! Lays out a Shisen-Sho stage, and aims its camera at the board and the ring around it.

use bevy::prelude::*;

use super::state::ShisenState;
use crate::model::Cell;
use crate::puzzles::shisen::margin;
use crate::scene::board_view::{BoardView, centre};
use crate::scene::camera::{CameraRig, CameraTarget};
use crate::scene::grid::RULER;
use crate::scene::layout::Slice;
use crate::scene::stage::{Replayed, Stage, StagePlayhead, Viewport};
use crate::scene::state::PuzzleState;
use crate::scene::theme::BOARD_PADDING;

/// The ring around the board holds nothing but routes, so it is drawn narrower than a cell.
pub const RING_WIDTH_CELLS: f32 = 0.5;

/// The middle of a cell in board coordinates, be it on the board or in the ring.
pub fn lane_centre(board_view: &BoardView, cell: Cell) -> Vec2 {
    let lane = board_view.bounds.inflate(-RING_WIDTH_CELLS / 2.0);
    centre(cell).clamp(lane.min, lane.max)
}

pub fn lane_centre_on_screen(board_view: &BoardView, cell: Cell) -> Vec2 {
    board_view.to_screen(lane_centre(board_view, cell))
}

/// The room for the word before each row of letters.
pub const LABEL_WIDTH: f32 = 116.0;

/// The two rows under the board. Each is just wide enough for its label and all the letters.
#[derive(Clone, Copy)]
pub struct Rows {
    pub letters_left: Rect,
    pub answer: Rect,
    /// All the room that the two share.
    pub strip: Rect,
}

pub struct Areas {
    pub rows: Option<Rows>,
    pub view: Rect,
}

pub fn areas(viewport: &Viewport, letters: usize) -> Areas {
    let mut view = viewport.board.padded(BOARD_PADDING.x, BOARD_PADDING.y);
    let rows = (!viewport.is_bare).then(|| take_rows(&mut view, letters.max(1) as f32));
    view.take_bottom(10.0);
    view.min += RULER;
    view.take_right(RULER.x);
    Areas { rows, view }
}

/// The rows stand side by side if they fit, and otherwise the answer goes below.
fn take_rows(view: &mut Rect, letters: f32) -> Rows {
    const SMALL_PITCH: f32 = 46.0;
    const GAP: f32 = 30.0;
    let width_with = |pitch: f32| (LABEL_WIDTH + letters * pitch).min(view.width());
    let large_pitch = (view.height() * 0.15).clamp(56.0, 116.0);
    let [small, large] = [SMALL_PITCH, large_pitch].map(width_with);
    let centred =
        |row: Rect, width| Rect::from_center_size(row.center(), vec2(width, row.height()));
    if small + GAP + large <= view.width() {
        let strip = view.take_bottom(large_pitch);
        let mut both = centred(strip, small + GAP + large);
        return Rows { letters_left: both.take_left(small), answer: both.take_right(large), strip };
    }
    let [upper, lower] = [small, large].map(|width| ((width - LABEL_WIDTH) / letters).max(36.0));
    let strip = view.take_bottom(upper + lower);
    let mut both = strip;
    Rows { letters_left: centred(both.take_top(upper), small), answer: centred(both, large), strip }
}

pub fn aim_camera(
    state: Res<ShisenState>,
    rig: CameraRig,
    mut stages: Query<(&Stage, &Viewport, &StagePlayhead, &mut BoardView), Without<Replayed>>,
) {
    for (stage, viewport, playhead, mut board_view) in &mut stages {
        let trace = state.trace_on(stage);
        let grid = trace.input.grid();
        let board = Rect::new(0.0, 0.0, grid.cols() as f32, grid.rows() as f32);
        let bounds = board.inflate(margin(trace.rule) as f32 * RING_WIDTH_CELLS);
        *board_view = rig.aim(
            &stage.run,
            *playhead,
            CameraTarget {
                view: areas(viewport, trace.input.pairs().len()).view,
                bounds,
                content: bounds,
            },
        );
    }
}
