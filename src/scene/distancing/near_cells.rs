//! Paints the Manhattan diamond round the person in focus, and the cells within it.
//!
//! Every cell within it shows its distance, but a cell lights up only once the solver has read it.

use bevy::prelude::*;

use crate::model::{Cell, Trace};
use crate::puzzles::distancing::{DistancingAction, Places, Seat, between};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::motion::{overshoot, share_between, swell};
use crate::scene::stage::StagePlayhead;
use crate::scene::theme::{CELL_RADIUS, CELL_SQUARE};

/// The greatest Manhattan distance at which two people can be too close.
pub const NEAR_DISTANCE: i32 = 2;
/// The size of a distance's numeral, in cells.
const NUMERAL_CELLS: f32 = 0.27;
const SMALLEST_NUMBERED_CELL: f32 = 40.0;

/// A cell within the diamond. The three amounts run from 0 to 1.
struct NearCell {
    cell: Cell,
    is_partition: bool,
    /// How far the diamond has spread over it.
    reached: f32,
    lit: f32,
    /// How far it has gone dark behind partitions.
    shielded: f32,
}

/// A diamond that spreads again while a sentence is read.
#[derive(Clone, Copy)]
struct Ripple {
    from: Cell,
    reach: f32,
    progress: f32,
}

pub struct Diamond {
    person: Cell,
    /// How far it has spread, in cells.
    reach: f32,
    opacity: f32,
    cells: Vec<NearCell>,
    ripple: Option<Ripple>,
}

impl Diamond {
    /// The diamond of the person in focus, after that of the one before while it fades.
    pub fn all_at(trace: &Trace<Places>, playhead: StagePlayhead) -> Vec<Self> {
        let person_at = |step| trace.step(step).and_then(|step| step.action.person());
        let [before, now] = [playhead.previous_step(), playhead.step].map(person_at);
        let whole = NEAR_DISTANCE as f32;
        if before == now {
            return now.map(|it| Self::around(it, whole, trace, playhead)).into_iter().collect();
        }
        let leaving = before.map(|person| Self {
            opacity: 1.0 - playhead.time_between(0.0, 0.35),
            ..Self::around(person, whole, trace, StagePlayhead::at_rest(playhead.previous_step()))
        });
        let reach = whole * EaseFunction::SineOut.sample_clamped(playhead.time_between(0.15, 1.0));
        leaving.into_iter().chain(now.map(|it| Self::around(it, reach, trace, playhead))).collect()
    }

    fn around(person: Cell, reach: f32, trace: &Trace<Places>, playhead: StagePlayhead) -> Self {
        let room = &trace.input.rooms[trace.room_at(playhead.step)];
        let found_at = |cell, step| {
            let own = trace.probes(step).iter().filter(|it| it.action.person() == Some(person));
            own.filter_map(|it| it.action.read()).find(|read| read.at == cell).map(|it| it.found)
        };
        // What a probe finds shows once it has arrived.
        let blend =
            |holds_at: &dyn Fn(usize) -> bool| match [playhead.previous_step(), playhead.step]
                .map(holds_at)
            {
                [false, true] => playhead.outcome_progress(),
                [true, false] => 1.0 - playhead.progress,
                [_, now] => f32::from(now),
            };
        let is_shielded = |cell: Cell, step| {
            let is_closed = |gap: &Cell| found_at(*gap, step) == Some(Seat::Partition);
            cell.distance(person) == NEAR_DISTANCE && between(person, cell).iter().all(is_closed)
        };
        let offsets = || -NEAR_DISTANCE..=NEAR_DISTANCE;
        let cells = offsets()
            .flat_map(|down| offsets().map(move |by| Cell::new(person.row + down, person.col + by)))
            .filter(|cell| (1..=NEAR_DISTANCE).contains(&cell.distance(person)))
            .filter(|cell| room.get(*cell).is_some())
            .map(|cell| NearCell {
                cell,
                is_partition: room.get(cell) == Some(Seat::Partition),
                reached: share_between(reach - cell.distance(person) as f32, -0.7, 0.0),
                lit: blend(&|step| found_at(cell, step).is_some()),
                shielded: blend(&|step| is_shielded(cell, step)),
            });
        let ripple = |from, reach| Ripple { from, reach, progress: playhead.hold.cycle(1.2) };
        let ripple = match trace.step(playhead.step).map(|step| step.action) {
            Some(DistancingAction::Person { .. }) => Some(ripple(person, NEAR_DISTANCE as f32)),
            Some(DistancingAction::Dequeue { at, .. }) => Some(ripple(at, 1.0)),
            Some(DistancingAction::Probe { at, found: Seat::Table, .. }) => Some(ripple(at, 0.0)),
            _ => None,
        };
        Self { person, reach, opacity: 1.0, cells: cells.collect(), ripple }
    }

    /// Tints the cells, and outlines the diamond. It goes under the pieces.
    pub fn paint_ground(&self, canvas: &mut Canvas, board_view: &BoardView) {
        let palette = canvas.palette;
        let size = board_view.cell_size();
        canvas.faded(self.opacity, |canvas| {
            for near in &self.cells {
                let rippled = self.ripple.map_or(0.0, |ripple| ripple.light_on(near.cell));
                let front = swell(near.reached);
                // A partition keeps most of the light off its own cell.
                let read = near.lit * if near.is_partition { 0.1 } else { 0.22 };
                let light = 0.07 * near.reached + read + 0.2 * (front + rippled);
                let color =
                    palette.cell.mix(&palette.probe, light).mix(&palette.shade, near.shielded);
                canvas.fill(board_view.square(near.cell, CELL_SQUARE), size * CELL_RADIUS, color);
            }
            // In a room this narrow, only a stray line or two of the outline would show.
            if board_view.bounds.size().min_element() <= NEAR_DISTANCE as f32 {
                return;
            }
            let width = (size * 0.02).max(1.5);
            canvas.clipped(board_view.area(board_view.bounds), |canvas| {
                let color = palette.probe.with_alpha(0.7);
                canvas.diamond(board_view.centre_of(self.person), self.reach * size, width, color);
                if let Some(Ripple { from, reach, progress }) = self.ripple {
                    let color = palette.probe.with_alpha(swell(progress).sqrt());
                    let reach = reach * progress * size;
                    canvas.diamond(board_view.centre_of(from), reach, width * 2.0, color);
                }
            });
        });
    }

    /// Writes each distance in its cell's outer corner, which the diamond's outline never crosses.
    pub fn paint_numerals(&self, canvas: &mut Canvas, board_view: &BoardView) {
        let palette = canvas.palette;
        let size = board_view.cell_size();
        if size < SMALLEST_NUMBERED_CELL {
            return;
        }
        for near in &self.cells {
            let outwards = |own: i32, persons: i32| if own > persons { 1.0 } else { -1.0 };
            let corner = vec2(
                outwards(near.cell.col, self.person.col) * 0.355,
                outwards(near.cell.row, self.person.row) * 0.32,
            );
            let grown = overshoot(near.reached) + 0.3 * swell(near.lit);
            let color = palette.dim.mix(&palette.text, near.lit);
            let style = TextStyle::bold(
                (size * NUMERAL_CELLS).max(canvas.min_text_size) * grown,
                color.with_alpha(self.opacity * (1.0 - near.shielded)),
            );
            let numeral = near.cell.distance(self.person).to_string();
            canvas.symbol(board_view.centre_of(near.cell) + corner * size, &numeral, style);
        }
    }
}

impl Ripple {
    /// How brightly it lights a cell as it passes.
    fn light_on(self, cell: Cell) -> f32 {
        let distance = cell.distance(self.from) as f32;
        if distance > self.reach {
            return 0.0;
        }
        let start = (distance - 1.0).max(0.0) / (self.reach + 1.0);
        swell(share_between(self.progress, start, if distance < self.reach { 0.7 } else { 1.0 }))
    }
}
