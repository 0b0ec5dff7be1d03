//! Summarises ranges of Distancing steps, and says what the camera should frame.

use super::rules::Places;
use crate::locale::msg;
use crate::puzzle::staging::Staging;
use crate::puzzle::view::Coordinates;
use crate::puzzle::{Narration, Region, StepRange, Trace};

impl Staging for Places {
    const COORDINATES: Coordinates = Coordinates::Cells;

    fn summarise(trace: &Trace<Self>, steps: StepRange) -> Narration {
        let rooms = trace.outline.events_in(steps);
        Narration::without_line(match rooms.len() {
            0 | 1 => msg!(
                "distancing-stretch-within",
                room = trace.room_at(steps.from.midpoint(steps.to) + 1) + 1
            ),
            count => msg!(
                "distancing-stretch",
                first = rooms.start + 1,
                last = rooms.end,
                passed = count - trace.outline.setbacks_in(steps)
            ),
        })
    }

    fn board_at(trace: &Trace<Self>, step: usize) -> usize {
        trace.room_at(step)
    }

    fn content(&self, room: usize) -> Region {
        Region::of_extent(self.rooms[room].extent())
    }

    fn action(trace: &Trace<Self>, step: usize) -> Option<Region> {
        let action = trace.step(step)?.action;
        Some(Region::around(action.person().into_iter().chain(action.other()))?.inflated(2))
    }
}
