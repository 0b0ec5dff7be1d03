//! Paints what the solver is looking at: the diamond of near cells, and the probes across it.

use bevy::prelude::*;

use super::probes::{Finding, Probe};
use crate::model::{Cell, Trace};
use crate::puzzles::distancing::{DistancingAction, Method, Places, Room};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::stage::StagePlayhead;
use crate::scene::strokes::Stroke;
use crate::scene::theme::{CELL_RADIUS, CELL_SQUARE};

/// The greatest Manhattan distance at which two people can be too close.
pub const NEAR_DISTANCE: i32 = 2;
/// The share of its last cell-to-cell move that a probe makes before it hits a partition.
const PARTITION_STOP_SHARE: f32 = 0.66;

/// Tints the cells within distance 2 of the person in focus, and writes each one's distance.
pub fn paint_near_cells(
    canvas: &mut Canvas,
    board_view: &BoardView,
    trace: &Trace<Places>,
    playhead: StagePlayhead,
) {
    let room = &trace.input.rooms[trace.room_at(playhead.step)];
    let person_at = |step| trace.step(step).and_then(|step| step.action.person());
    let [before, now] = [playhead.previous_step(), playhead.step].map(person_at);
    let mut paint = |person: Option<Cell>, opacity: f32| {
        if let Some(person) = person {
            canvas.faded(opacity, |canvas| paint_diamond(canvas, board_view, room, person));
        }
    };
    if before == now {
        paint(now, 1.0);
    } else {
        paint(before, 1.0 - playhead.progress);
        paint(now, playhead.progress);
    }
}

fn paint_diamond(canvas: &mut Canvas, board_view: &BoardView, room: &Room, person: Cell) {
    let probe = canvas.palette.probe;
    let offsets = || -NEAR_DISTANCE..=NEAR_DISTANCE;
    let around = offsets().flat_map(|down| {
        offsets().map(move |right| Cell::new(person.row + down, person.col + right))
    });
    for cell in around {
        let distance = cell.distance(person);
        if distance > NEAR_DISTANCE || room.get(cell).is_none() {
            continue;
        }
        let square = board_view.square(cell, CELL_SQUARE);
        let tint = probe.with_alpha(0.24 - 0.06 * distance as f32);
        canvas.fill(square, board_view.cell_size() * CELL_RADIUS, tint);
        if board_view.cell_size() >= 40.0 {
            let size = (board_view.cell_size() * 0.14).max(13.0).max(canvas.min_text_size);
            let style = TextStyle::mono(size, probe.mix(&canvas.palette.text, 0.3));
            canvas.symbol(
                square.min + (board_view.cell_size() * 0.125).max(9.0),
                &distance.to_string(),
                style,
            );
        }
    }
}

pub fn paint_probe(canvas: &mut Canvas, board_view: &BoardView, probe: &Probe, stroke: &Stroke) {
    let palette = canvas.palette;
    let faint = palette.probe.mix(&palette.cell, 0.28);
    let color = palette.probe.mix(&faint, 1.0 - stroke.emphasis);
    let Probe { person, via, at, finding, .. } = *probe;
    canvas.faded(stroke.opacity, |canvas| {
        let mut painter = ProbePainter {
            canvas,
            board_view,
            travelled: stroke.tip_progress(),
            arrived: stroke.outcome_progress(),
            color,
        };
        match finding {
            Finding::Person => {
                painter.paint_violation(&[&[person], via.as_slice(), &[at]].concat())
            }
            Finding::Table | Finding::Partition => {
                painter.paint_seat_check(via.unwrap_or(person), at, finding)
            }
            Finding::Distance(_) => painter.paint_measurement(person, at),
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
        let size = if waiting.contains(&cell) { 1.0 } else { playhead.outcome_progress() };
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

    /// A line that ends flat against a partition, or in a dot on an empty table.
    fn paint_seat_check(&mut self, from: Cell, to: Cell, finding: Finding) {
        let from = self.board_view.centre_of(from);
        let to = self.board_view.centre_of(to);
        let width = self.width();
        let full_length = if finding == Finding::Partition { PARTITION_STOP_SHARE } else { 1.0 };
        let tip = from.lerp(to, self.travelled * full_length);
        self.canvas.line(from, tip, width, self.color);
        if finding == Finding::Partition {
            let across = (to - from).perp() * 0.12 * self.arrived;
            self.canvas.line(tip - across, tip + across, width, self.color);
        } else {
            self.canvas.disc(tip, width * 1.45 * (self.travelled * 4.0).min(1.0), self.color);
        }
    }

    /// A line to somebody too close. Only its last leg grows, and it changes colour on arrival.
    fn paint_violation(&mut self, cells: &[Cell]) {
        let points: Vec<_> = cells.iter().map(|cell| self.board_view.centre_of(*cell)).collect();
        let length = (points.len() as f32 - 2.0 + self.travelled) * self.board_view.cell_size();
        let alarm = self.arrived;
        let bad = self.canvas.palette.bad;
        let width = self.width() * (1.0 + 0.6 * alarm);
        self.canvas.path(&points, length, width * 2.4 * alarm, bad.with_alpha(0.22));
        self.canvas.path(&points, length, width, self.color.mix(&bad, alarm));
    }

    /// An L-shaped line between two people, labelled with their Manhattan distance.
    fn paint_measurement(&mut self, from: Cell, to: Cell) {
        let points =
            [from, Cell::new(to.row, from.col), to].map(|cell| self.board_view.centre_of(cell));
        let length = from.distance(to) as f32 * self.board_view.cell_size();
        self.canvas.path(&points, length * self.travelled, self.width(), self.color);
        let is_straight = from.row == to.row || from.col == to.col;
        let label = if is_straight { points[0].midpoint(points[2]) } else { points[1] };
        let radius = (self.board_view.cell_size() * 0.18).max(14.0);
        self.canvas.counter(label, radius, self.arrived, from.distance(to), self.color);
    }
}
