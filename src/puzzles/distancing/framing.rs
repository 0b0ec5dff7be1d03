//! What the camera should keep in view in Distancing.

use super::rules::Places;
use crate::model::{Region, Trace};

pub fn content(places: &Places, room: usize) -> Region {
    Region::of_extent(places.rooms[room].extent())
}

pub fn focus_region(trace: &Trace<Places>, step: usize) -> Option<Region> {
    let action = trace.step(step)?.action;
    Some(Region::around(action.person().into_iter().chain(action.other()))?.inflated(2))
}
