//! Where the board and the ring around it are shown, and how closely.

use bevy::prelude::*;

use super::state::ShisenState;
use crate::puzzle::Cell;
use crate::puzzles::shisen::{ShisenStep, margin};
use crate::scene::grid::RULER;
use crate::scene::layout::Slice;
use crate::scene::lens::{Lens, Subject, Zoom, around, centre};
use crate::scene::stage::{Moment, Stage, Viewport};
use crate::scene::state::PuzzleState;
use crate::scene::theme::BOARD_PADDING;

/// The outside ring holds nothing but routes, so it is drawn narrower than a cell.
pub const RING_WIDTH: f32 = 0.5;

/// The middle of a cell in board coordinates, be it on the board or in the ring.
pub fn lane_centre(lens: &Lens, cell: Cell) -> Vec2 {
    let lane = lens.bounds.inflate(-RING_WIDTH / 2.0);
    centre(cell).clamp(lane.min, lane.max)
}

/// The same on screen.
pub fn spot(lens: &Lens, cell: Cell) -> Vec2 {
    lens.to_screen(lane_centre(lens, cell))
}

pub struct Areas {
    /// The row of letters.
    pub queue: Rect,
    pub view: Rect,
}

pub fn areas(viewport: &Viewport) -> Areas {
    let mut view = viewport.board.padded(BOARD_PADDING.x, BOARD_PADDING.y);
    let queue = view.take_bottom((view.height() * 0.11).clamp(48.0, 76.0));
    view.take_bottom(10.0);
    view.min += RULER;
    view.take_right(RULER.x);
    Areas { queue, view }
}

pub fn aim_lens(
    state: Res<ShisenState>,
    zoom: Res<Zoom>,
    mut stages: Query<(&Stage, &Viewport, &Moment, &mut Lens)>,
) {
    /// A pair further apart than this cannot be shown whole, so the camera follows the route.
    const WIDEST_PAIR: f32 = 130.0;
    for (stage, viewport, moment, mut lens) in &mut stages {
        let trace = state.trace_on(stage);
        let grid = trace.input.grid();
        let board = Rect::new(0.0, 0.0, grid.cols() as f32, grid.rows() as f32);
        let bounds = board.inflate(margin(trace.rule) as f32 * RING_WIDTH);
        let action = |step| {
            let Some(pair) = trace.pair_at(step) else { return bounds };
            let route = trace.step(step).and_then(ShisenStep::route);
            let whole = around(
                route.as_ref().map_or(&[pair.from, pair.to][..], |it| it.points()).iter().copied(),
            );
            if whole.size().max_element() <= WIDEST_PAIR {
                return whole;
            }
            match trace.step(step) {
                Some(ShisenStep::Route { blocker: Some(blocker), .. }) => around([*blocker]),
                _ => around([if route.is_some() { pair.to } else { pair.from }]),
            }
        };
        let subject = Subject { view: areas(viewport).view, bounds, close_up_cell: 48.0 };
        // The camera gets there early, so that the route is drawn in front of it.
        *lens = subject.lens(
            [moment.previous(), moment.step].map(action),
            moment.between(0.0, 0.7),
            *zoom,
        );
    }
}
