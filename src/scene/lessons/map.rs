//! Paints a board as dots: in the minimap, and on the stage when its cells are too small to draw.

use bevy::prelude::*;

use crate::puzzle::Trace;
use crate::scene::canvas::Canvas;
use crate::scene::lens::Lens;
use crate::scene::painter::{BoardPainter, MapDot};
use crate::scene::stage::{Moment, Replayed, Stage};
use crate::scene::state::PuzzleState;
use crate::scene::theme::{OUTLINE, radius};

pub fn paint_maps<S: PuzzleState<Puzzle: BoardPainter>>(
    mut canvas: ResMut<Canvas>,
    state: Res<S>,
    stages: Query<(&Stage, &Moment, &Lens), Without<Replayed>>,
) {
    let palette = canvas.palette;
    for (stage, moment, lens) in &stages {
        let trace = state.trace_on(stage);
        if lens.is_map() {
            canvas.clipped(lens.view, |canvas| {
                paint_map(canvas, lens, trace, moment.step, 7.0);
                if let Some(action) = stage.run.action(moment.step) {
                    canvas.outline(
                        lens.area(action.into()).inflate(6.0),
                        6.0,
                        OUTLINE,
                        palette.focus,
                    );
                }
            });
        }
        if let Some(area) = lens.locator {
            canvas.fill(area, radius::BOX, palette.inset());
            let map = Lens::fitted(area.inflate(-8.0), lens.content, f32::MAX);
            canvas.clipped(area, |canvas| paint_map(canvas, &map, trace, moment.step, 3.5));
            let seen =
                Rect::from_corners(lens.to_board(lens.view.min), lens.to_board(lens.view.max));
            canvas.outline(
                map.area(seen.intersect(lens.content)).inflate(2.0),
                3.0,
                OUTLINE,
                palette.focus,
            );
        }
    }
}

fn paint_map<P: BoardPainter>(
    canvas: &mut Canvas,
    lens: &Lens,
    trace: &Trace<P>,
    step: usize,
    min_dot_spacing: f32,
) {
    let palette = canvas.palette;
    // The stride is odd, or a chequered board would come out in one colour.
    let stride = (min_dot_spacing / lens.cell_size()).ceil() as usize | 1;
    let pitch = lens.cell_size() * stride as f32;
    canvas.fill(lens.area(lens.content), 4.0, palette.cell);
    for MapDot { at, size, color } in P::map_dots(trace, step, stride, &palette) {
        canvas.block(
            lens.to_screen(at),
            (size * pitch).max(Vec2::splat(1.5)),
            0.0,
            pitch * 0.2,
            color,
        );
    }
}
