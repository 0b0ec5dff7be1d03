//! Still pictures of a room.

use super::rules::{Room, Seat, between};
use crate::model::{Cell, Region};

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Seat(Seat),
    /// The number in the corner of a cell that is within reach.
    Distance,
    /// A cell that has gone dark behind partitions.
    Shielded,
    /// The number on a cell that waits in the queue.
    Queued,
}

/// A line from one person towards another.
#[derive(Clone, Copy)]
pub(crate) struct SightLine {
    pub person: Cell,
    pub via: Option<Cell>,
    pub at: Cell,
    /// What the line ends on. `None` if it only measures a distance.
    pub found: Option<Seat>,
}

pub(crate) struct Figure {
    pub room: Room,
    /// The part of the room that is shown.
    pub frame: Region,
    pub looks: Vec<SightLine>,
    /// Two people whom a wrong answer overlooks.
    pub missed: Option<[Cell; 2]>,
}

impl Figure {
    pub fn plain(room: Room) -> Self {
        Self { frame: Region::of_extent(room.extent()), room, looks: Vec::new(), missed: None }
    }

    /// Adds the lines that show whether two people may sit as they do.
    pub fn add_ways(&mut self, person: Cell, other: Cell) {
        let look = |via, at, found| SightLine { person, via, at, found };
        match person.distance(other) {
            1 => self.looks.push(look(None, other, Some(Seat::Person))),
            2 => {
                for gap in between(person, other) {
                    self.looks.push(match self.room.get(gap) {
                        Some(Seat::Partition) => look(None, gap, Some(Seat::Partition)),
                        _ => look(Some(gap), other, Some(Seat::Person)),
                    });
                }
            }
            _ => self.looks.push(look(None, other, None)),
        }
    }
}
