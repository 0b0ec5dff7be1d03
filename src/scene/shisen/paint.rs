//! Paints the board, layer by layer.

use bevy::prelude::*;

use super::faces::TileFaces;
use super::letter_row::LetterRow;
use super::pieces::{Pieces, Tile, Wall};
use super::route_lines::{paint_blocker, paint_route};
use super::routes::Route;
use super::search::paint_search;
use super::state::ShisenState;
use super::tiles::{paint_dispute, paint_letter, paint_removal_order, paint_tile};
use super::view::{RING_WIDTH_CELLS, areas};
use crate::puzzles::shisen::margin;
use crate::scene::board_view::{BoardView, centre};
use crate::scene::canvas::Canvas;
use crate::scene::grid::{paint_cells, paint_rulers};
use crate::scene::pose::Pose;
use crate::scene::settings::Mode;
use crate::scene::stage::{Stage, StagePlayhead, Viewport};
use crate::scene::state::PuzzleState;
use crate::scene::strokes::{InView, Stroke};

/// How far tiles may stick out of the view. Their minimum size can be larger than a cell.
const OVERHANG: f32 = 8.0;
/// The side of a wall, on a board whose cells are not tiny.
pub const WALL_SIDE_CELLS: f32 = 0.62;

type PaintedStage<'a> = (
    &'a Stage,
    &'a Pieces,
    &'a TileFaces,
    &'a InView<Route>,
    &'a Viewport,
    &'a StagePlayhead,
    &'a BoardView,
);

pub fn paint_board(
    mut canvas: ResMut<Canvas>,
    state: Res<ShisenState>,
    mode: Res<State<Mode>>,
    stages: Query<PaintedStage>,
    tiles: Query<(&Tile, &Pose)>,
    walls: Query<&Pose, With<Wall>>,
    routes: Query<(&Route, &Stroke)>,
) {
    let is_editing = **mode == Mode::Editing;
    for (stage, pieces, faces, routes_in_view, viewport, playhead, board_view) in &stages {
        let trace = state.trace_on(stage);
        let size = IVec2::new(trace.input.grid().cols(), trace.input.grid().rows());
        let row_playhead =
            if is_editing { StagePlayhead::at_rest(trace.outline.last_step) } else { *playhead };
        if let Some(row) = areas(viewport).letter_row {
            LetterRow::new(row, trace, row_playhead).paint(&mut canvas);
        }
        paint_rulers(&mut canvas, board_view, size);
        canvas.clipped(board_view.rect, |canvas| {
            if margin(trace.rule) > 0 {
                paint_ring(canvas, board_view);
            }
            paint_cells(canvas, board_view, size);
            let share = if board_view.cell_size() < 20.0 { 0.86 } else { WALL_SIDE_CELLS };
            for pose in walls.iter_many(pieces.walls_in_view(board_view)) {
                canvas.hatched_block(
                    board_view.to_screen(pose.position),
                    board_view.cell_size() * share,
                    pose.flash,
                );
            }
            paint_search(canvas, board_view, trace, *playhead);
        });

        let visible: Vec<_> =
            tiles.iter_many(&pieces.tiles).filter(|(_, pose)| pose.opacity > 0.0).collect();
        let routes: Vec<_> = routes.iter_many(&routes_in_view.entities).collect();
        canvas.clipped(board_view.rect.inflate(OVERHANG), |canvas| {
            paint_tiles_and_routes(canvas, board_view, faces, &visible, &routes);
            for (tile, _) in
                visible.iter().filter(|(tile, pose)| pose.position == centre(tile.cell))
            {
                paint_dispute(canvas, board_view, tile, trace.dispute.as_ref());
                if is_editing {
                    let place = trace.removed(usize::MAX).position(|it| it == tile.letter);
                    paint_removal_order(canvas, board_view, tile, place);
                }
            }
        });
    }
}

pub fn paint_tiles_and_routes(
    canvas: &mut Canvas,
    board_view: &BoardView,
    faces: &TileFaces,
    tiles: &[(&Tile, &Pose)],
    routes: &[(&Route, &Stroke)],
) {
    let resting = || tiles.iter().filter(|(_, pose)| pose.focus == 0.0);
    for (tile, pose) in resting() {
        paint_tile(canvas, board_view, faces.get(tile.letter), pose);
    }
    for (route, stroke) in routes {
        paint_route(canvas, board_view, faces, route, stroke);
    }
    // A route's dots cross the tiles in its way, but not their letters.
    for (tile, pose) in resting() {
        paint_letter(canvas, board_view, faces.get(tile.letter), pose);
    }
    for (tile, pose) in tiles.iter().filter(|(_, pose)| pose.focus > 0.0) {
        paint_tile(canvas, board_view, faces.get(tile.letter), pose);
    }
    for (route, stroke) in routes {
        paint_blocker(canvas, board_view, route, stroke);
    }
}

pub fn paint_ring(canvas: &mut Canvas, board_view: &BoardView) {
    let palette = canvas.palette;
    let lane = board_view.cell_size() * RING_WIDTH_CELLS;
    let ring = board_view.area(board_view.bounds).inflate(-lane * 0.14);
    canvas.outline(ring, lane * 0.6, lane * 0.72, palette.panel.mix(&palette.cell, 0.5));
    canvas.dashed_outline(ring.inflate(-lane * 0.36), 1.5, palette.line);
}
