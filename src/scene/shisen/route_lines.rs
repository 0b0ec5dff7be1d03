//! Paints routes: their lines, their turns, and the crosses where they are blocked.

use bevy::prelude::*;

use super::faces::{TileFace, TileFaces};
use super::routes::{Route, RouteOutcome};
use super::view::lane_centre_on_screen;
use crate::model::{Cell, Tone};
use crate::puzzles::shisen;
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::strokes::Stroke;

/// A blocked route stops this far short of the centre of the cell that blocks it: at its edge.
const BLOCKER_GAP_CELLS: f32 = 0.5;
/// A deadlocked pair's route starts this far from the centre of its tile.
const STUCK_START_GAP_CELLS: f32 = 0.3;

fn line_width(board_view: &BoardView) -> f32 {
    (board_view.cell_size() * 0.07).clamp(3.0, 10.0)
}

/// A route as a polyline on screen.
struct RouteLine {
    points: Vec<Vec2>,
    length: f32,
}

impl RouteLine {
    /// The line stops at `end`, a cell on the route, if there is one.
    fn new(board_view: &BoardView, route: &Route, end: Option<Cell>) -> Self {
        let route = shisen::TileRoute::through(&route.points);
        let mut points = vec![lane_centre_on_screen(board_view, route.points()[0])];
        let cells_to_end = end.map_or(route.length(), |end| route.distance_to(end));
        for corner in route.corners() {
            if route.distance_to(*corner) < cells_to_end {
                points.push(lane_centre_on_screen(board_view, *corner));
            }
        }
        if let Some(last) = end.or(route.points().last().copied()) {
            points.push(lane_centre_on_screen(board_view, last));
        }
        let length = points.windows(2).map(|run| run[0].distance(run[1])).sum();
        Self { points, length }
    }

    /// Where a blocked route's cross goes: on the edge of its last cell, so that two routes that
    /// meet there share one cross.
    fn cross_position(&self, board_view: &BoardView) -> Vec2 {
        let last = self.points.len() - 1;
        self.points[last]
            .move_towards(self.points[last - 1], board_view.cell_size() * BLOCKER_GAP_CELLS)
    }
}

pub fn paint_route(
    canvas: &mut Canvas,
    board_view: &BoardView,
    faces: &TileFaces,
    route: &Route,
    stroke: &Stroke,
) {
    canvas.faded(stroke.opacity, |canvas| match route.outcome {
        RouteOutcome::Clear | RouteOutcome::Matched => {
            paint_clear(canvas, board_view, route, stroke);
        }
        RouteOutcome::Blocked(blocker) => paint_blocked(canvas, board_view, route, blocker, stroke),
        RouteOutcome::Stuck(blocker) => {
            let line = RouteLine::new(board_view, route, Some(blocker));
            paint_stuck(canvas, board_view, line, faces.get(route.letter), stroke.tip_progress());
        }
    });
}

/// Paints a blocked route's cross. It is apart from the line because it goes above every tile.
pub fn paint_blocker(canvas: &mut Canvas, board_view: &BoardView, route: &Route, stroke: &Stroke) {
    if let RouteOutcome::Blocked(blocker) | RouteOutcome::Stuck(blocker) = route.outcome {
        let radius = (board_view.cell_size() * 0.14).clamp(10.0, 20.0);
        let size = stroke.opacity * stroke.outcome_progress();
        canvas.badge(
            RouteLine::new(board_view, route, Some(blocker)).cross_position(board_view),
            radius * size,
            Tone::Bad,
        );
    }
}

/// Paints a route of a deadlocked pair in that pair's colour, since several are shown at once.
fn paint_stuck(
    canvas: &mut Canvas,
    board_view: &BoardView,
    mut line: RouteLine,
    face: TileFace,
    progress: f32,
) {
    let color = face.color.mix(&canvas.palette.text, 0.2);
    line.points[0] =
        line.points[0].move_towards(line.points[1], board_view.cell_size() * STUCK_START_GAP_CELLS);
    let gaps = board_view.cell_size() * (STUCK_START_GAP_CELLS + BLOCKER_GAP_CELLS);
    let length = (line.length - gaps) * progress;
    canvas.path(&line.points, length, line_width(board_view), color);
}

fn paint_blocked(
    canvas: &mut Canvas,
    board_view: &BoardView,
    route: &Route,
    blocker: Cell,
    stroke: &Stroke,
) {
    let progress = stroke.tip_progress();
    let palette = canvas.palette;
    let width = line_width(board_view);
    let color = palette.probe.mix(&palette.bad, stroke.outcome_progress());
    let whole = RouteLine::new(board_view, route, None);
    canvas.faded((progress * 3.0).min(0.9), |canvas| {
        for run in whole.points.windows(2) {
            // The dots cross tiles as well as empty cells, so each has a rim.
            canvas.dashed(
                run[0],
                run[1],
                width * 0.95,
                0.0,
                width * 2.2,
                palette.panel.with_alpha(0.7),
            );
            canvas.dashed(run[0], run[1], width * 0.6, 0.0, width * 2.2, color);
        }
    });
    let travelled = RouteLine::new(board_view, route, Some(blocker));
    let length = (travelled.length - board_view.cell_size() * BLOCKER_GAP_CELLS) * progress;
    canvas.path(&travelled.points, length, width, color);
    paint_turns(canvas, board_view, &travelled, length, color);
}

fn paint_clear(canvas: &mut Canvas, board_view: &BoardView, route: &Route, stroke: &Stroke) {
    let progress = stroke.tip_progress();
    // `removed` runs from 0 to 1 as the pair leaves.
    let removed = 1.0 - stroke.emphasis;
    let palette = canvas.palette;
    let width = line_width(board_view);
    let line = RouteLine::new(board_view, route, None);
    let color = palette.probe.mix(&palette.good, stroke.outcome_progress());
    let length = line.length * progress;
    canvas.path(
        &line.points,
        length,
        width * 2.6 * stroke.outcome_progress() * (1.0 - removed),
        palette.good.with_alpha(0.2),
    );
    canvas.path(&line.points, length, width * (1.15 - 0.45 * removed), color);
    paint_turns(canvas, board_view, &line, length, color);
    for end in [line.points[0], line.points[line.points.len() - 1]] {
        canvas.badge(end, (board_view.cell_size() * 0.17).max(11.0) * removed, Tone::Good);
    }
}

/// Numbers the corners that the line has passed.
fn paint_turns(
    canvas: &mut Canvas,
    board_view: &BoardView,
    line: &RouteLine,
    length: f32,
    color: Srgba,
) {
    let radius = (board_view.cell_size() * 0.17).clamp(11.0, 24.0);
    let mut along = 0.0;
    for turn in 1..line.points.len() - 1 {
        along += line.points[turn - 1].distance(line.points[turn]);
        canvas.counter(
            line.points[turn],
            radius,
            ((length - along) / radius + 1.0).clamp(0.0, 1.0),
            turn,
            color,
        );
    }
}
