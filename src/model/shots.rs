//! Plans the camera over a whole trace, so that it moves seldom, and before it has to.

use super::grid::Cell;
use super::region::Region;
use super::trace::{Puzzle, Trace};

/// A board of up to this many rows and columns can be read whole.
const READABLE_WHOLE: Cell = Cell::new(32, 44);
/// A close-up may always grow to this many rows and columns.
const CLOSE_UP: Cell = Cell::new(12, 18);
/// The shortest shot, in steps. The camera widens a shot rather than move again sooner.
const FEWEST_STEPS: usize = 6;

#[derive(Clone, Copy)]
struct PlannedShot {
    first_step: usize,
    /// What is in view. `None` is the whole board.
    frame: Option<Region>,
}

/// The camera's shots, in order. There are none before the first close-up.
#[derive(Default)]
pub(crate) struct Shots(Vec<PlannedShot>);

impl Shots {
    pub fn plan<P: Puzzle>(trace: &Trace<P>) -> Self {
        let mut shots: Vec<PlannedShot> = Vec::new();
        let mut board = None;
        let mut is_large = false;
        for step in 1..=trace.outline.last_step {
            let current = P::board_at(trace, step);
            if board.replace(current) != Some(current) {
                is_large = !trace.input.content(current).is_within(READABLE_WHOLE);
            }
            let focus = if is_large { P::focus_region(trace, step) } else { None };
            match (shots.last_mut(), focus) {
                (None | Some(PlannedShot { frame: None, .. }), None) => {}
                (Some(PlannedShot { first_step, frame: Some(frame) }), Some(focus))
                    if step - *first_step < FEWEST_STEPS || can_absorb(*frame, focus) =>
                {
                    *frame = frame.union(focus)
                }
                _ => shots.push(PlannedShot { first_step: step, frame: focus }),
            }
        }
        Self(shots)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn frame_at(&self, step: usize) -> Option<Region> {
        let begun = self.0.partition_point(|shot| shot.first_step <= step);
        self.0[..begun].last()?.frame
    }

    /// The steps during which the camera moves.
    pub fn moves(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|shot| shot.first_step)
    }
}

/// Whether a frame can be widened to hold `focus` and still show it large enough.
fn can_absorb(frame: Region, focus: Region) -> bool {
    let both = frame.union(focus);
    let twice = |side: i32, least: i32| (side * 2).max(least);
    let roomy = Cell::new(
        twice(focus.max.row - focus.min.row, CLOSE_UP.row),
        twice(focus.max.col - focus.min.col, CLOSE_UP.col),
    );
    both.is_within(roomy)
}
