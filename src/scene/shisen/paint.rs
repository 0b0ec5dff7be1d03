//! Paints the board, layer by layer.

use bevy::prelude::*;

use super::answer_row::AnswerRow;
use super::faces::TileFaces;
use super::letter_row::LetterRow;
use super::matching::{BURST, Match};
use super::pieces::{Pieces, Tile, Wall};
use super::route_lines::{paint_blocker, paint_failed_routes, paint_route};
use super::routes::{Route, RouteOutcome};
use super::rows::Rows;
use super::search::paint_search;
use super::state::ShisenState;
use super::tiles::{DrawnTile, paint_dispute, paint_removal_order, paint_tile};
use super::view::{RING_WIDTH_CELLS, areas};
use crate::model::Trace;
use crate::puzzles::shisen::{Board, ShisenStep, margin};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::grid::{paint_cells, paint_rulers};
use crate::scene::panels::answer::{paint_answer, written_share};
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
        let rows = areas(viewport, trace).rows;
        let is_cleared =
            matches!(trace.step(playhead.step), Some(ShisenStep::Answer { cleared: true }));
        let takes_stage = is_cleared && rows.is_some() && viewport.shows_answer() && !is_editing;
        let faded = if takes_stage { playhead.time_between(0.0, 0.4) } else { 0.0 };
        canvas.faded(1.0 - faded, |canvas| {
            let walls = walls.iter_many(pieces.walls_in_view(board_view));
            paint_ground(canvas, board_view, trace, *playhead, walls);
        });

        let visible: Vec<_> =
            tiles.iter_many(&pieces.tiles).filter(|(_, pose)| pose.opacity > 0.0).collect();
        let routes: Vec<_> = routes.iter_many(&routes_in_view.entities).collect();
        let current = Match::at(trace, board_view, playhead.step);
        canvas.clipped(room_for_tiles(board_view), |canvas| {
            if let Some(current) = &current {
                current.paint_trails(canvas, board_view, faces.get(current.letter), *playhead);
            }
            paint_tiles_and_routes(canvas, board_view, faces, &visible, &routes, *playhead);
            let is_in_place =
                |tile: &Tile| current.as_ref().is_none_or(|it| it.letter != tile.letter);
            for (tile, _) in visible.iter().filter(|(tile, _)| is_in_place(tile)) {
                canvas.faded(viewport.dispute_opacity, |canvas| {
                    paint_dispute(canvas, board_view, tile, trace.dispute.as_ref())
                });
                if is_editing {
                    let place = trace.removed(usize::MAX).position(|it| it == tile.letter);
                    paint_removal_order(canvas, board_view, tile, place);
                }
            }
        });
        if let Some(current) = &current {
            canvas.clipped(viewport.board, |canvas| {
                current.paint_burst(canvas, board_view, faces.get(current.letter), *playhead)
            });
        }
        if let Some(rows) = rows {
            let playhead = if is_editing {
                StagePlayhead::at_rest(trace.outline.last_step)
            } else if playhead.step == trace.outline.last_step && !viewport.shows_answer() {
                StagePlayhead::at_rest(playhead.previous_step())
            } else {
                *playhead
            };
            let area = takes_stage.then_some(viewport.board);
            let answer =
                AnswerRow { row: rows.answer, trace, faces, board_view, playhead, stage: area };
            paint_rows(&mut canvas, rows, &answer, &stage.run.answer_text);
        }
    }
}

/// The view, with room for tiles to stick out, and for those in the top row to hop.
fn room_for_tiles(board_view: &BoardView) -> Rect {
    let mut room = board_view.rect.inflate(OVERHANG);
    if board_view.area(board_view.bounds).min.y >= room.min.y {
        room.min.y -= board_view.cell_size() * 0.15;
    }
    room
}

/// Paints what lies under the tiles.
fn paint_ground<'p>(
    canvas: &mut Canvas,
    board_view: &BoardView,
    trace: &Trace<Board>,
    playhead: StagePlayhead,
    walls: impl Iterator<Item = &'p Pose>,
) {
    let size = IVec2::new(trace.input.grid().cols(), trace.input.grid().rows());
    paint_rulers(canvas, board_view, size);
    canvas.clipped(board_view.rect, |canvas| {
        if margin(trace.rule) > 0 {
            paint_ring(canvas, board_view);
        }
        paint_cells(canvas, board_view, size);
        for (step, strength) in [
            (playhead.previous_step(), 1.0 - playhead.time_between(0.0, 0.5)),
            (playhead.step, playhead.time_between(BURST, 0.8)),
        ] {
            if let Some(matched) = Match::at(trace, board_view, step) {
                matched.paint_freed_cells(canvas, board_view, strength);
            }
        }
        paint_search(canvas, board_view, trace, playhead);
        paint_failed_routes(canvas, board_view, trace, playhead);
        let share = if board_view.cell_size() < 20.0 { 0.86 } else { WALL_SIDE_CELLS };
        for pose in walls {
            let centre = board_view.to_screen(pose.position);
            canvas.hatched_block(centre, board_view.cell_size() * share, pose.flash);
        }
    });
}

/// Paints the two rows of letters. If the board cannot be cleared, the answer then replaces them.
fn paint_rows(canvas: &mut Canvas, rows: Rows, answer: &AnswerRow, answer_text: &str) {
    let AnswerRow { trace, playhead, stage, .. } = *answer;
    let is_stuck = matches!(trace.step(playhead.step), Some(ShisenStep::Answer { cleared: false }));
    let ended = playhead.time_between(0.0, 0.2);
    canvas.faded(if is_stuck || stage.is_some() { 1.0 - ended } else { 1.0 }, |canvas| {
        LetterRow { row: rows.letters_left, trace, playhead }.paint(canvas)
    });
    canvas.faded(if is_stuck { 1.0 - ended } else { 1.0 }, |canvas| answer.paint(canvas));
    if is_stuck {
        canvas.faded(playhead.time_between(0.2, 0.4), |canvas| {
            paint_answer(canvas, rows.whole, answer_text, written_share(playhead))
        });
    }
}

pub fn paint_tiles_and_routes(
    canvas: &mut Canvas,
    board_view: &BoardView,
    faces: &TileFaces,
    tiles: &[(&Tile, &Pose)],
    routes: &[(&Route, &Stroke)],
    playhead: StagePlayhead,
) {
    let resting = || tiles.iter().filter(|(_, pose)| pose.focus == 0.0);
    for (tile, pose) in resting() {
        paint_tile(canvas, board_view, faces.get(tile.letter), pose);
    }
    let has_outcome = |is_wanted: fn(RouteOutcome) -> bool| {
        routes.iter().any(|(route, _)| is_wanted(route.outcome))
    };
    // The rest of the board steps back while an open route is read about.
    if has_outcome(|outcome| outcome == RouteOutcome::Clear) {
        let veil = canvas.palette.panel.with_alpha(0.4 * playhead.hold.strength());
        canvas.fill(board_view.area(board_view.bounds), 0.0, veil);
    }
    for (route, stroke) in routes {
        paint_route(canvas, board_view, faces, route, stroke, playhead);
    }
    // A blocked route's dots cross the tiles in its way, but not their letters.
    if has_outcome(|outcome| matches!(outcome, RouteOutcome::Blocked(_) | RouteOutcome::Stuck(_))) {
        for (tile, pose) in resting() {
            DrawnTile::on_board(board_view, faces.get(tile.letter), pose).uncover_letter(canvas);
        }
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
