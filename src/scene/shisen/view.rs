//! Lays out a Shisen-Sho stage, and aims its camera at the board and the ring around it.

use bevy::prelude::*;

use super::rows::Rows;
use super::state::ShisenState;
use crate::model::{Cell, Region, Trace};
use crate::puzzles::shisen::{Board, margin};
use crate::scene::board_view::{BoardView, MAX_AUTO_CELL, centre};
use crate::scene::camera::{CameraRig, CameraTarget};
use crate::scene::grid::ruler_room;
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
    pub rows: Option<Rows>,
    pub view: Rect,
}

fn bounds_of(trace: &Trace<Board>) -> Rect {
    let board = Rect::from(Region::of_extent(trace.input.grid().extent()));
    board.inflate(margin(trace.rule) as f32 * RING_WIDTH_CELLS)
}

pub fn areas(viewport: &Viewport, trace: &Trace<Board>) -> Areas {
    let mut view = viewport.board.padded(BOARD_PADDING.x, BOARD_PADDING.y);
    let size = bounds_of(trace).size();
    let rulers = ruler_room(viewport);
    let cell_size = ((view.height() - rulers.y) / size.y).min(MAX_AUTO_CELL);
    let full_width = cell_size * size.x + 2.0 * rulers.x;
    let letters = trace.input.pairs().len();
    let rows = viewport.has_lists().then(|| match viewport.aside {
        Some(aside) => Rows::take_with_aside(&mut view, letters, aside),
        None => Rows::take(&mut view, letters, full_width),
    });
    view.take_bottom(10.0);
    view.min += rulers;
    if !viewport.is_portrait {
        view.take_right(rulers.x);
    }
    Areas { rows, view }
}

pub fn aim_camera(
    state: Res<ShisenState>,
    rig: CameraRig,
    mut stages: Query<(&Stage, &Viewport, &StagePlayhead, &mut BoardView), Without<Replayed>>,
) {
    for (stage, viewport, playhead, mut board_view) in &mut stages {
        let trace = state.trace_on(stage);
        let bounds = bounds_of(trace);
        *board_view = rig.aim(
            &stage.run,
            *playhead,
            CameraTarget { view: areas(viewport, trace).view, bounds, content: bounds },
        );
    }
}
