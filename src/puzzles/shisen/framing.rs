//! What the camera should keep in view in Shisen-Sho.

use super::rules::Board;
use crate::model::{Region, Trace};

pub fn content(board: &Board) -> Region {
    Region::of_extent(board.grid().extent())
}

pub fn focus_region(trace: &Trace<Board>, step: usize) -> Option<Region> {
    let pair = trace.pair_at(step)?;
    let route = trace.step(step)?.route();
    let corners = route.iter().flat_map(|route| route.corners().iter().copied());
    Region::around([pair.from, pair.to].into_iter().chain(corners))
}
