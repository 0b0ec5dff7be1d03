//! Paints probes, and the queue of the breadth-first search.

use bevy::prelude::*;

use super::probes::{Finding, Probe};
use crate::model::{Cell, Trace};
use crate::puzzles::distancing::{DistancingAction, Method, Places};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::{Canvas, Flow};
use crate::scene::motion::overshoot;
use crate::scene::stage::StagePlayhead;
use crate::scene::strokes::Stroke;
use crate::scene::theme::{CELL_RADIUS, CELL_SQUARE};

/// The share of its last cell-to-cell move that a probe makes before it hits a partition.
const PARTITION_STOP_SHARE: f32 = 0.7;

/// The corners of a probe's whole line, from its person to where it stops, on screen.
fn points_of(board_view: &BoardView, probe: &Probe) -> Vec<Vec2> {
    let Probe { person, via, at, finding, .. } = *probe;
    let corner = match finding {
        Finding::Distance(_) => Some(Cell::new(at.row, person.col)),
        _ => via,
    };
    let cells = [Some(person), corner, Some(at)].into_iter().flatten();
    let mut points: Vec<_> = cells.map(|cell| board_view.centre_of(cell)).collect();
    if let (Finding::Partition, [.., from, to]) = (finding, &mut points[..]) {
        *to = from.lerp(*to, PARTITION_STOP_SHARE);
    }
    points
}

/// Paints the effects of the step's own probe: its impact, and the light that then flows along it.
pub fn paint_probe_effects(
    canvas: &mut Canvas,
    board_view: &BoardView,
    probe: &Probe,
    playhead: StagePlayhead,
) {
    let palette = canvas.palette;
    let cell = board_view.cell_size();
    let points = points_of(board_view, probe);
    let [.., from, end] = points[..] else { return };
    let color = if probe.finding == Finding::Person { palette.bad } else { palette.probe };
    canvas.flow(&points, Flow::new(playhead.hold, cell, color));
    match probe.finding {
        Finding::Partition => {
            let back = (from - end).normalize_or_zero() * cell * 0.42;
            canvas.sparks(end, back, playhead.impact(), palette.text);
        }
        Finding::Person => canvas.shock_ring(end, cell * 1.1, playhead.impact(), color),
        Finding::Table | Finding::Distance(_) => {
            canvas.shock_ring(end, cell * 0.4, playhead.impact(), color)
        }
    }
}

pub fn paint_probe(canvas: &mut Canvas, board_view: &BoardView, probe: &Probe, stroke: &Stroke) {
    let palette = canvas.palette;
    let faint = palette.probe.mix(&palette.cell, 0.4);
    let color = palette.probe.mix(&faint, 1.0 - stroke.emphasis);
    let points = points_of(board_view, probe);
    canvas.faded(stroke.opacity, |canvas| {
        let mut painter = ProbePainter {
            canvas,
            board_view,
            travelled: stroke.tip_progress(),
            arrived: stroke.outcome_progress(),
            color,
        };
        match probe.finding {
            Finding::Person => painter.paint_violation(&points),
            Finding::Table | Finding::Partition => painter.paint_seat_check(&points, probe.finding),
            Finding::Distance(distance) => painter.paint_measurement(&points, distance),
        }
    });
}

/// Outlines the cell that the breadth-first search has just dequeued, and numbers the queued cells.
pub fn paint_queue(
    canvas: &mut Canvas,
    board_view: &BoardView,
    trace: &Trace<Places>,
    playhead: StagePlayhead,
) {
    if trace.method != Method::Bfs {
        return;
    }
    let focus = canvas.palette.focus;
    let is_new_search = trace.probes(playhead.step).len() == 1;
    let (step, opacity) = if is_new_search {
        (playhead.previous_step(), 1.0 - playhead.progress)
    } else {
        (playhead.step, playhead.progress)
    };
    if let Some(DistancingAction::Dequeue { at, .. }) = trace.step(step).map(|step| step.action) {
        let square = board_view.square(at, CELL_SQUARE);
        canvas.outline(
            square,
            board_view.cell_size() * CELL_RADIUS,
            board_view.cell_size() * 0.03,
            focus.with_alpha(opacity),
        );
    }
    let waiting = trace.queue(playhead.previous_step());
    for (place, cell) in (1..).zip(trace.queue(playhead.step)) {
        let size =
            if waiting.contains(&cell) { 1.0 } else { overshoot(playhead.outcome_progress()) };
        canvas.counter(
            board_view.centre_of(cell),
            board_view.cell_size() * 0.13,
            size,
            place,
            focus,
        );
    }
}

struct ProbePainter<'a> {
    canvas: &'a mut Canvas,
    board_view: &'a BoardView,
    /// How much of the line is drawn, from 0 to 1.
    travelled: f32,
    /// How far the probe's finding has appeared, from 0 to 1.
    arrived: f32,
    color: Srgba,
}

impl ProbePainter<'_> {
    fn width(&self) -> f32 {
        (self.board_view.cell_size() * 0.048).max(2.0)
    }

    /// Paints the spark at the tip of a probe that is under way.
    fn paint_tip(&mut self, from: Vec2, to: Vec2) {
        let size = (self.travelled * 4.0).min(1.0) * (1.0 - self.arrived);
        self.canvas.bead(from.lerp(to, self.travelled), self.width() * size, self.color);
    }

    /// The last leg of a line, which ends flat against a partition, or in a dot on an empty table.
    fn paint_seat_check(&mut self, points: &[Vec2], finding: Finding) {
        let [.., from, to] = *points else { return };
        let width = self.width();
        let tip = from.lerp(to, self.travelled);
        self.canvas.line(from, tip, width, self.color);
        if finding == Finding::Partition {
            let across = (to - from).perp() * 0.2 * self.arrived;
            self.canvas.line(tip - across, tip + across, width, self.color);
        } else {
            self.canvas.disc(tip, width * 1.3 * self.arrived, self.color);
        }
        self.paint_tip(from, to);
    }

    /// A line to somebody too close. Only its last leg grows, and it changes colour on arrival.
    fn paint_violation(&mut self, points: &[Vec2]) {
        let [.., from, to] = *points else { return };
        let earlier_legs = (points.len() - 2) as f32 * self.board_view.cell_size();
        let length = earlier_legs + from.distance(to) * self.travelled;
        let bad = self.canvas.palette.bad;
        let width = self.width() * (1.0 + 0.6 * self.arrived);
        for run in points.windows(2) {
            self.canvas.glow_along(run[0], run[1], width * 3.0, bad.with_alpha(0.4 * self.arrived));
        }
        self.canvas.path(points, length, width, self.color.mix(&bad, self.arrived));
        self.paint_tip(from, to);
    }

    /// An L-shaped line between two people, labelled with their Manhattan distance.
    fn paint_measurement(&mut self, points: &[Vec2], distance: i32) {
        let [from, corner, to] = *points else { return };
        let length = distance as f32 * self.board_view.cell_size();
        self.canvas.path(points, length * self.travelled, self.width(), self.color);
        let label = if corner == from || corner == to { from.midpoint(to) } else { corner };
        let radius = (self.board_view.cell_size() * 0.22).max(14.0);
        self.canvas.counter(label, radius, overshoot(self.arrived), distance, self.color);
    }
}
