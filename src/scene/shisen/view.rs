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

pub struct Areas {
    pub letter_row: Option<Rect>,
    pub view: Rect,
}

pub fn areas(viewport: &Viewport) -> Areas {
    let mut view = viewport.board.padded(BOARD_PADDING.x, BOARD_PADDING.y);
    let letter_row = if viewport.is_bare {
        None
    } else {
        Some(view.take_bottom((view.height() * 0.11).clamp(48.0, 76.0)))
    };
    view.take_bottom(10.0);
    view.min += RULER;
    view.take_right(RULER.x);
    Areas { letter_row, view }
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
            CameraTarget { view: areas(viewport).view, bounds, content: bounds },
        );
    }
}
