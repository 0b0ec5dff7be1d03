//! Rooms, what stands in them, and the ways between two seats.

use serde::Serialize;

use crate::locale::{Msg, msg};
use crate::model::{Cell, Direction, Grid};

/// The judge sends this many rooms, of this many cells a side.
pub const JUDGE_ROOMS: usize = 5;
pub const JUDGE_SIDE: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Seat {
    Person,
    Table,
    Partition,
}

impl Seat {
    pub const ALL: [Self; 3] = [Self::Person, Self::Table, Self::Partition];

    pub fn symbol(self) -> char {
        match self {
            Self::Person => 'P',
            Self::Table => 'O',
            Self::Partition => 'X',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|seat| seat.symbol() == symbol)
    }

    pub fn name(self) -> Msg {
        match self {
            Self::Person => msg!("seat-person"),
            Self::Table => msg!("seat-table"),
            Self::Partition => msg!("seat-partition"),
        }
    }
}

pub(crate) type Room = Grid<Seat>;

/// The cells of a room's people, in reading order.
pub(crate) fn people(room: &Room) -> impl Iterator<Item = Cell> + '_ {
    room.iter().filter(|(_, seat)| *seat == Seat::Person).map(|(cell, _)| cell)
}

/// The input of Distancing: at least one room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Places {
    pub rooms: Vec<Room>,
}

/// The cells on the shortest ways between two cells at distance 2.
pub fn between(a: Cell, b: Cell) -> Vec<Cell> {
    Direction::ALL.map(|way| a.next(way)).into_iter().filter(|at| at.distance(b) == 1).collect()
}

/// Whether the people in two cells break the rule.
pub fn are_too_close(room: &Room, a: Cell, b: Cell) -> bool {
    match a.distance(b) {
        1 => true,
        2 => between(a, b).into_iter().any(|gap| room.get(gap) != Some(Seat::Partition)),
        _ => false,
    }
}

/// The first two people who break the rule, in reading order.
pub fn first_too_close(room: &Room) -> Option<[Cell; 2]> {
    near_pairs(room).find(|[a, b]| are_too_close(room, *a, *b))
}

/// Every two people within distance 2 of each other, in reading order.
pub fn near_pairs(room: &Room) -> impl Iterator<Item = [Cell; 2]> + '_ {
    const LATER: [[i32; 2]; 6] = [[0, 1], [0, 2], [1, -1], [1, 0], [1, 1], [2, 0]];
    let pairs = people(room)
        .flat_map(|a| LATER.map(|[down, right]| [a, Cell::new(a.row + down, a.col + right)]));
    pairs.filter(|[_, b]| room.get(*b) == Some(Seat::Person))
}
