//! Paints routes: their lines, their turns, and the crosses where they are blocked.

use bevy::prelude::*;

use super::faces::{TileFace, TileFaces};
use super::routes::{Route, RouteOutcome};
use super::view::lane_centre_on_screen;
use crate::model::{Cell, Tone, Trace};
use crate::puzzles::shisen::{self, Board, ShisenStep};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::{Canvas, Flow};
use crate::scene::motion::overshoot;
use crate::scene::stage::StagePlayhead;
use crate::scene::strokes::Stroke;

/// A blocked route stops this far short of the centre of the cell that blocks it: at its edge.
const BLOCKER_GAP_CELLS: f32 = 0.5;
/// A deadlocked pair's route starts this far from the centre of its tile.
const STUCK_START_GAP_CELLS: f32 = 0.3;

fn line_width(board_view: &BoardView) -> f32 {
    (board_view.cell_size() * 0.07).clamp(3.0, 14.0)
}

/// A route as a polyline on screen.
struct RouteLine {
    points: Vec<Vec2>,
    length: f32,
}

impl RouteLine {
    /// The line stops at `end`, a cell on the route, if there is one.
    fn new(board_view: &BoardView, corners: &[Cell], end: Option<Cell>) -> Self {
        let route = shisen::TileRoute::through(corners);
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

    /// The point that lies `length` along the line.
    fn point_at(&self, mut length: f32) -> Vec2 {
        let mut point = self.points[0];
        for corner in &self.points[1..] {
            let run = point.distance(*corner);
            point = point.move_towards(*corner, length);
            length = (length - run).max(0.0);
        }
        point
    }

    /// The points of a blocked route's line, which ends on its cross.
    fn points_to_cross(&self, board_view: &BoardView) -> Vec<Vec2> {
        [&self.points[..self.points.len() - 1], &[self.cross_position(board_view)]].concat()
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
    playhead: StagePlayhead,
) {
    canvas.faded(stroke.opacity, |canvas| match route.outcome {
        RouteOutcome::Clear | RouteOutcome::Matched => {
            paint_clear(canvas, board_view, route, stroke);
        }
        RouteOutcome::Blocked(blocker) => paint_blocked(canvas, board_view, route, blocker, stroke),
        RouteOutcome::Stuck(blocker) => {
            let line = RouteLine::new(board_view, &route.points, Some(blocker));
            paint_stuck(canvas, board_view, line, faces.get(route.letter), stroke.tip_progress());
        }
    });
    if route.step == playhead.step {
        paint_route_effects(canvas, board_view, route, playhead);
    }
    canvas.faded(stroke.opacity, |canvas| paint_turns(canvas, board_view, route, stroke));
}

/// Paints the effects of the step's own route: its impact, and the light that then flows along it.
fn paint_route_effects(
    canvas: &mut Canvas,
    board_view: &BoardView,
    route: &Route,
    playhead: StagePlayhead,
) {
    let palette = canvas.palette;
    let cell = board_view.cell_size();
    let (points, color) = match route.outcome {
        RouteOutcome::Clear | RouteOutcome::Matched => {
            (RouteLine::new(board_view, &route.points, None).points, palette.good)
        }
        RouteOutcome::Blocked(blocker) | RouteOutcome::Stuck(blocker) => {
            let line = RouteLine::new(board_view, &route.points, Some(blocker));
            (line.points_to_cross(board_view), palette.bad)
        }
    };
    canvas.flow(&points, Flow::new(playhead.hold, cell, color));
    let [.., from, end] = points[..] else { return };
    match route.outcome {
        RouteOutcome::Clear => canvas.shock_ring(end, cell * 0.9, playhead.impact(), color),
        RouteOutcome::Blocked(_) => {
            let back = (from - end).normalize_or_zero() * cell * 0.45;
            canvas.sparks(end, back, playhead.impact(), palette.text);
        }
        RouteOutcome::Matched | RouteOutcome::Stuck(_) => {}
    }
}

/// Paints faintly the routes of the pair in focus that have been tried in vain.
pub fn paint_failed_routes(
    canvas: &mut Canvas,
    board_view: &BoardView,
    trace: &Trace<Board>,
    playhead: StagePlayhead,
) {
    /// Two turns give a large board hundreds of routes.
    const MOST_SHOWN: usize = 8;
    let is_still_trying = matches!(trace.step(playhead.step), Some(ShisenStep::Route { .. }));
    let opacity = if is_still_trying { 1.0 } else { 1.0 - playhead.time_between(0.0, 0.4) };
    let color = canvas.palette.cell.mix(&canvas.palette.bad, 0.45).with_alpha(opacity);
    let width = line_width(board_view) * 0.55;
    for step in trace.attempt(playhead.previous_step()).iter().rev().take(MOST_SHOWN) {
        if let ShisenStep::Route { route, blocker: blocker @ Some(_), .. } = step {
            let line = RouteLine::new(board_view, route.points(), *blocker);
            let points = line.points_to_cross(board_view);
            canvas.path(&points, line.length, width, color);
            canvas.disc(line.cross_position(board_view), width * 1.3, color);
        }
    }
}

/// Paints a blocked route's cross. It is apart from the line because it goes above every tile.
pub fn paint_blocker(canvas: &mut Canvas, board_view: &BoardView, route: &Route, stroke: &Stroke) {
    if let RouteOutcome::Blocked(blocker) | RouteOutcome::Stuck(blocker) = route.outcome {
        let radius = (board_view.cell_size() * 0.14).clamp(10.0, 24.0);
        let size = stroke.opacity * overshoot(stroke.outcome_progress());
        canvas.badge(
            RouteLine::new(board_view, &route.points, Some(blocker)).cross_position(board_view),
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
    let whole = RouteLine::new(board_view, &route.points, None);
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
    let travelled = RouteLine::new(board_view, &route.points, Some(blocker));
    let length = (travelled.length - board_view.cell_size() * BLOCKER_GAP_CELLS) * progress;
    canvas.path(&travelled.points, length, width, color);
    canvas.bead(travelled.point_at(length), width * 0.7 * (1.0 - stroke.outcome_progress()), color);
}

fn paint_clear(canvas: &mut Canvas, board_view: &BoardView, route: &Route, stroke: &Stroke) {
    let progress = stroke.tip_progress();
    // `removed` runs from 0 to 1 as the pair leaves.
    let removed = 1.0 - stroke.emphasis;
    let palette = canvas.palette;
    let width = line_width(board_view);
    let line = RouteLine::new(board_view, &route.points, None);
    let color = palette.probe.mix(&palette.good, stroke.outcome_progress());
    let length = line.length * progress;
    let glow = palette.good.with_alpha(0.4 * stroke.outcome_progress() * (1.0 - removed));
    for run in line.points.windows(2) {
        canvas.glow_along(run[0], run[1], width * 2.8, glow);
    }
    let color = color.mix(&palette.cell, 0.35 * removed);
    let mut points = line.points.clone();
    // The line makes way for the letters that are left in the freed cells.
    let last = points.len() - 1;
    for [end, next] in [[0, 1], [last, last - 1]] {
        let gap = board_view.cell_size() * 0.24 * removed;
        points[end] = line.points[end].move_towards(line.points[next], gap);
    }
    canvas.path(&points, length, width * (1.15 - 0.55 * removed), color);
    canvas.bead(line.point_at(length), width * 0.7 * (1.0 - stroke.outcome_progress()), color);
}

/// Counts off the turns as the line takes them.
fn paint_turns(canvas: &mut Canvas, board_view: &BoardView, route: &Route, stroke: &Stroke) {
    let palette = canvas.palette;
    let cell = board_view.cell_size();
    let (end, gap_cells, outcome_color) = match route.outcome {
        RouteOutcome::Clear | RouteOutcome::Matched => (None, 0.0, palette.good),
        RouteOutcome::Blocked(blocker) => (Some(blocker), BLOCKER_GAP_CELLS, palette.bad),
        RouteOutcome::Stuck(_) => return,
    };
    let line = RouteLine::new(board_view, &route.points, end);
    let length = (line.length - cell * gap_cells) * stroke.tip_progress();
    let color = palette.probe.mix(&outcome_color, stroke.outcome_progress());
    let radius = (cell * 0.19).clamp(11.0, 32.0);
    let mut along = 0.0;
    for turn in 1..line.points.len() - 1 {
        along += line.points[turn - 1].distance(line.points[turn]);
        let grown = overshoot((length - along) / (cell * 0.4) + 0.4);
        canvas.counter(line.points[turn], radius, grown, turn, color);
    }
}
