//! Paints what the solver is looking at: the diamond of near cells, and the probes across it.

use bevy::prelude::*;

use super::Rooms;
use crate::puzzle::Cell;
use crate::puzzles::distancing::{Action, DistancingStep, Method, Seat};
use crate::scene::canvas::{Canvas, Type};
use crate::scene::lens::Lens;
use crate::scene::stage::Moment;
use crate::scene::theme::{CELL_RADIUS, CELL_SQUARE};

/// How far into its last cell a probe gets before it meets a partition.
const TO_PARTITION: f32 = 0.66;

fn person_at(rooms: &Rooms, step: usize) -> Option<Cell> {
    rooms.trace.step(step)?.action.person()
}

/// The cells within distance 2 of the person in focus, each with its distance.
pub fn paint_reach(canvas: &mut Canvas, lens: &Lens, rooms: &Rooms, moment: Moment) {
    let room = rooms.room(rooms.trace.room_at(moment.step));
    let [before, now] = [moment.previous(), moment.step].map(|step| person_at(rooms, step));
    let layers = match before == now {
        true => [(None, 0.0), (now, 1.0)],
        false => [(before, 1.0 - moment.progress), (now, moment.progress)],
    };
    let probe = canvas.palette.probe;
    for (person, opacity) in
        layers.into_iter().filter_map(|(person, opacity)| Some((person?, opacity)))
    {
        let near = (-2..=2).flat_map(|down| {
            (-2..=2).map(move |right| Cell::new(person.row + down, person.col + right))
        });
        for cell in near.filter(|cell| cell.distance(person) <= 2 && room.get(*cell).is_some()) {
            let (square, distance) = (lens.square(cell, CELL_SQUARE), cell.distance(person));
            canvas.faded(opacity, |canvas| {
                canvas.fill(
                    square,
                    lens.cell() * CELL_RADIUS,
                    probe.with_alpha(0.24 - 0.06 * distance as f32),
                );
                if lens.cell() >= 40.0 {
                    let style = Type::mono(
                        (lens.cell() * 0.14).max(13.0),
                        probe.mix(&canvas.palette.text, 0.3),
                    );
                    canvas.symbol(
                        square.min + (lens.cell() * 0.125).max(9.0),
                        &distance.to_string(),
                        style,
                    );
                }
            });
        }
    }
}

pub fn paint_probes(canvas: &mut Canvas, lens: &Lens, rooms: &Rooms, moment: Moment) {
    let trail = rooms.trace.probes(moment.step);
    if trail.len() == 1 {
        let earlier = rooms.trace.probes(moment.previous());
        canvas.faded(1.0 - moment.progress, |canvas| paint_trail(canvas, lens, earlier, 1.0));
    }
    paint_trail(canvas, lens, trail, moment.progress);
    if rooms.trace.method == Method::Bfs {
        let waiting = rooms.trace.queue(moment.previous());
        for (place, cell) in (1..).zip(rooms.trace.queue(moment.step)) {
            let size = if waiting.contains(&cell) { 1.0 } else { moment.between(0.5, 1.0) };
            canvas.counter(
                lens.centre_of(cell),
                lens.cell() * 0.13 * size,
                place,
                canvas.palette.focus,
            );
        }
    }
}

/// The last step is `progress` of the way there, and the one before it dims meanwhile.
fn paint_trail(canvas: &mut Canvas, lens: &Lens, trail: &[DistancingStep], progress: f32) {
    let palette = canvas.palette;
    let faint = palette.probe.mix(&palette.cell, 0.28);
    for (index, step) in trail.iter().enumerate() {
        let (grown, color) = match trail.len() - index {
            1 => (progress, palette.probe),
            2 => (1.0, palette.probe.mix(&faint, progress)),
            _ => (1.0, faint),
        };
        let mut probe = Probe { canvas, lens, grown, color };
        match step.action {
            Action::Probe { person, via, at, found: Seat::Person } => {
                probe.violation(&[person].into_iter().chain(via).chain([at]).collect::<Vec<_>>());
            }
            Action::Probe { person, via, at, found } => {
                probe.reach(via.unwrap_or(person), at, found)
            }
            Action::Dequeue { at, .. } if index + 1 == trail.len() => {
                let square = lens.square(at, CELL_SQUARE);
                canvas.outline(
                    square,
                    lens.cell() * CELL_RADIUS,
                    lens.cell() * 0.03,
                    palette.focus.with_alpha(grown),
                );
            }
            Action::Measure { person, other } if step.action.offender().is_some() => {
                probe.violation(&[person, other])
            }
            Action::Measure { person, other } if trail.len() == 1 => probe.tape(person, other),
            Action::Between { person, at, found: Seat::Partition, .. } => {
                probe.reach(person, at, Seat::Partition)
            }
            Action::Between { person, other, at, .. } => probe.violation(&[person, at, other]),
            _ => {}
        }
    }
}

struct Probe<'a> {
    canvas: &'a mut Canvas,
    lens: &'a Lens,
    grown: f32,
    color: Srgba,
}

impl Probe<'_> {
    fn width(&self) -> f32 {
        (self.lens.cell() * 0.048).max(2.0)
    }

    /// Ends flat against a partition, or in a dot on an empty table.
    fn reach(&mut self, from: Cell, to: Cell, found: Seat) {
        let (from, to, width) = (self.lens.centre_of(from), self.lens.centre_of(to), self.width());
        let tip =
            from.lerp(to, self.grown * if found == Seat::Partition { TO_PARTITION } else { 1.0 });
        self.canvas.line(from, tip, width, self.color);
        if found == Seat::Partition {
            let across = (to - from).perp() * 0.12 * (self.grown * 4.0 - 3.0).max(0.0);
            self.canvas.line(tip - across, tip + across, width, self.color);
        } else {
            self.canvas.disc(tip, width * 1.45 * (self.grown * 4.0).min(1.0), self.color);
        }
    }

    /// Grows along its last cell, and turns bad as it arrives.
    fn violation(&mut self, cells: &[Cell]) {
        let points: Vec<_> = cells.iter().map(|cell| self.lens.centre_of(*cell)).collect();
        let length = (points.len() as f32 - 2.0 + self.grown) * self.lens.cell();
        let (alarm, bad) = ((self.grown * 2.5 - 1.25).clamp(0.0, 1.0), self.canvas.palette.bad);
        let width = self.width() * (1.0 + 0.6 * alarm);
        self.canvas.path(&points, length, width * 2.4 * alarm, bad.with_alpha(0.22));
        self.canvas.path(&points, length, width, self.color.mix(&bad, alarm));
    }

    /// Measures the rows and then the columns between two people.
    fn tape(&mut self, from: Cell, to: Cell) {
        let points = [from, Cell::new(to.row, from.col), to].map(|cell| self.lens.centre_of(cell));
        let length = from.distance(to) as f32 * self.lens.cell();
        self.canvas.path(&points, length * self.grown, self.width(), self.color);
        let is_straight = from.row == to.row || from.col == to.col;
        let label = if is_straight { points[0].midpoint(points[2]) } else { points[1] };
        let radius = (self.lens.cell() * 0.18).max(14.0) * (self.grown * 2.0 - 1.0).max(0.0);
        self.canvas.counter(label, radius, from.distance(to), self.color);
    }
}
