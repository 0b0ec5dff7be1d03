//! Random rooms that only just keep the rule, or only just break it.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::rules::{JUDGE_SIDE, Room, Seat, between, people};
use super::systematic::cells;
use crate::model::generate::Rng;
use crate::model::{Cell, Grid};

/// A room that keeps the rule, in which one cell may then be changed.
pub fn random_room(rng: &mut Rng) -> Room {
    let partitions = rng.random_range(0.0..0.7);
    let seat = |_| if rng.random_bool(partitions) { Seat::Partition } else { Seat::Table };
    let mut room = Grid::from_fn(JUDGE_SIDE, JUDGE_SIDE, seat);
    let mut cells = cells();
    cells.shuffle(rng);
    for &cell in &cells[..rng.random_range(3..cells.len())] {
        let is_open = |gap: &Cell| room.get(*gap) != Some(Seat::Partition);
        let too_close = |other: Cell| match cell.distance(other) {
            2 => between(cell, other).iter().any(is_open),
            distance => distance < 2,
        };
        if !people(&room).any(too_close) {
            room.set(cell, Seat::Person);
        }
    }
    let wanted = if rng.random_bool(0.5) { Seat::Table } else { Seat::Person };
    if let Some(cell) = cells.choose(rng)
        && rng.random_bool(0.7)
    {
        room.set(*cell, wanted);
    }
    room
}
