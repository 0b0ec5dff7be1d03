//! Paints a board as dots: in the minimap, and on the stage when its cells are too small to draw.

use bevy::prelude::*;

use crate::model::Trace;
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::painter::{BoardPainter, MapDot};
use crate::scene::stage::{Replayed, Stage, StagePlayhead};
use crate::scene::state::PuzzleState;
use crate::scene::theme::{OUTLINE, radius};

pub fn paint_maps<S: PuzzleState<Puzzle: BoardPainter>>(
    mut canvas: ResMut<Canvas>,
    state: Res<S>,
    stages: Query<(&Stage, &StagePlayhead, &BoardView), Without<Replayed>>,
) {
    let palette = canvas.palette;
    for (stage, playhead, board_view) in &stages {
        let trace = state.trace_on(stage);
        if board_view.is_map() {
            canvas.clipped(board_view.rect, |canvas| {
                paint_map(canvas, board_view, trace, playhead.step, 7.0);
                if let Some(action) = stage.run.focus_region(playhead.step) {
                    canvas.outline(
                        board_view.area(action.into()).inflate(6.0),
                        6.0,
                        OUTLINE,
                        palette.focus,
                    );
                }
            });
        }
        if let Some(area) = board_view.locator {
            canvas.fill(area, radius::BOX, palette.inset());
            let map = BoardView::fitted(area.inflate(-8.0), board_view.content, f32::MAX);
            canvas.clipped(area, |canvas| paint_map(canvas, &map, trace, playhead.step, 3.5));
            let seen = Rect::from_corners(
                board_view.to_board(board_view.rect.min),
                board_view.to_board(board_view.rect.max),
            );
            canvas.outline(
                map.area(seen.intersect(board_view.content)).inflate(2.0),
                3.0,
                OUTLINE,
                palette.focus,
            );
        }
    }
}

fn paint_map<P: BoardPainter>(
    canvas: &mut Canvas,
    board_view: &BoardView,
    trace: &Trace<P>,
    step: usize,
    min_dot_spacing: f32,
) {
    let palette = canvas.palette;
    // The stride is odd, or a chequered board would come out in one colour.
    let stride = (min_dot_spacing / board_view.cell_size()).ceil() as usize | 1;
    let pitch = board_view.cell_size() * stride as f32;
    canvas.fill(board_view.area(board_view.content), 4.0, palette.cell);
    for MapDot { at, size, color } in P::map_dots(trace, step, stride, &palette) {
        canvas.block(
            board_view.to_screen(at),
            (size * pitch).max(Vec2::splat(1.5)),
            0.0,
            pitch * 0.2,
            color,
        );
    }
}
