//! Summarises ranges of Shisen-Sho steps, and says what the camera should frame.

use super::rules::Board;
use crate::locale::{Msg, msg};
use crate::puzzle::staging::Staging;
use crate::puzzle::view::Coordinates;
use crate::puzzle::{Narration, Region, StepRange, Trace};

impl Staging for Board {
    const COORDINATES: Coordinates = Coordinates::Cells;

    fn summarise(trace: &Trace<Self>, steps: StepRange) -> Narration {
        let gone: Vec<_> = trace
            .removed(steps.to)
            .skip(trace.removed(steps.from).count())
            .map(Msg::from)
            .collect();
        Narration::without_line(match gone.len() {
            0 => msg!("shisen-stretch-search"),
            count => msg!("shisen-stretch", count = count, letters = Msg::join(gone, ", ")),
        })
    }

    fn board_at(_: &Trace<Self>, _: usize) -> usize {
        0
    }

    fn content(&self, _: usize) -> Region {
        Region::of_extent(self.grid().extent())
    }

    fn action(trace: &Trace<Self>, step: usize) -> Option<Region> {
        let pair = trace.pair_at(step)?;
        let route = trace.step(step)?.route();
        let corners = route.iter().flat_map(|route| route.corners().iter().copied());
        Region::around([pair.from, pair.to].into_iter().chain(corners))
    }
}
