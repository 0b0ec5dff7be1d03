//! Rooms that sit right on the line between keeping the rule and breaking it.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Dice;
use crate::puzzle::distancing::{Places, Room, Seat, between, people};
use crate::puzzle::{Cell, Grid};

pub const SIDE: i32 = 5;
const ROOMS: usize = 5;

fn room_of(seat: Seat) -> Room {
    Grid::filled(SIDE, SIDE, seat)
}

fn cells() -> Vec<Cell> {
    room_of(Seat::Table).iter().map(|(cell, _)| cell).collect()
}

fn in_fives(mut rooms: Vec<Room>) -> Vec<Places> {
    rooms.resize(rooms.len().next_multiple_of(ROOMS), room_of(Seat::Table));
    rooms.chunks(ROOMS).map(|rooms| Places { rooms: rooms.to_vec() }).collect()
}

/// Two people at every two places, with every filling of the cells between them.
pub fn systematic() -> Vec<Places> {
    let cells = cells();
    let mut rooms = Vec::new();
    for (index, &a) in cells.iter().enumerate() {
        for &b in &cells[index + 1..] {
            let gaps = if a.distance(b) == 2 { between(a, b) } else { Vec::new() };
            for background in [Seat::Table, Seat::Partition] {
                for partitions in 0..1 << gaps.len() {
                    let mut room = room_of(background);
                    for (bit, gap) in gaps.iter().enumerate() {
                        room.set(
                            *gap,
                            if partitions >> bit & 1 == 1 { Seat::Partition } else { Seat::Table },
                        );
                    }
                    room.set(a, Seat::Person);
                    room.set(b, Seat::Person);
                    rooms.push(room);
                }
            }
        }
    }
    in_fives(rooms)
}

pub fn edges() -> Vec<Places> {
    let chequered = |other| {
        Grid::from_fn(
            SIDE,
            SIDE,
            |at| if (at.row + at.col) % 2 == 0 { Seat::Person } else { other },
        )
    };
    let alone = cells().into_iter().map(|cell| {
        Grid::from_fn(SIDE, SIDE, |at| if at == cell { Seat::Person } else { Seat::Table })
    });
    let uniform = Seat::ALL.map(room_of).into_iter();
    in_fives(uniform.chain([Seat::Table, Seat::Partition].map(chequered)).chain(alone).collect())
}

pub fn random(dice: &mut Dice) -> Places {
    Places { rooms: (0..ROOMS).map(|_| random_room(dice)).collect() }
}

/// A room that keeps the rule, in which one cell may then be changed.
fn random_room(dice: &mut Dice) -> Room {
    let partitions = dice.random_range(0.0..0.7);
    let seat = |_| if dice.random_bool(partitions) { Seat::Partition } else { Seat::Table };
    let mut room = Grid::from_fn(SIDE, SIDE, seat);
    let mut cells = cells();
    cells.shuffle(dice);
    for &cell in &cells[..dice.random_range(3..cells.len())] {
        let is_open = |gap: &Cell| room.get(*gap) != Some(Seat::Partition);
        let too_close = |other: Cell| match cell.distance(other) {
            2 => between(cell, other).iter().any(is_open),
            distance => distance < 2,
        };
        if !people(&room).any(too_close) {
            room.set(cell, Seat::Person);
        }
    }
    let wanted = if dice.random_bool(0.5) { Seat::Table } else { Seat::Person };
    if let Some(cell) = cells.choose(dice).filter(|_| dice.random_bool(0.7)) {
        room.set(*cell, wanted);
    }
    room
}
