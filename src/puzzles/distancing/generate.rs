//! Generates rooms that only just keep the rule, or only just break it.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::rules::{JUDGE_ROOMS, JUDGE_SIDE, Places, Room, Seat, between, people};
use crate::puzzle::dealing::{Dealing, Dice, Recipe};
use crate::puzzle::{Cell, Grid};

impl Dealing for Places {
    const JUDGE_SIZES: RangeInclusive<i32> = JUDGE_SIDE..=JUDGE_SIDE;
    const WATCHABLE_SIZE: Option<i32> = None;

    fn deal(dice: &mut Dice, _: Recipe) -> Self {
        Self { rooms: (0..JUDGE_ROOMS).map(|_| random_room(dice)).collect() }
    }

    fn systematic() -> Vec<Self> {
        every_pair()
    }

    fn edges(_: &mut Dice) -> Vec<Self> {
        extremes()
    }
}

fn room_of(seat: Seat) -> Room {
    Grid::filled(JUDGE_SIDE, JUDGE_SIDE, seat)
}

fn cells() -> Vec<Cell> {
    room_of(Seat::Table).iter().map(|(cell, _)| cell).collect()
}

/// Groups rooms into inputs of the judge's length, padding the last with empty rooms.
fn into_inputs(mut rooms: Vec<Room>) -> Vec<Places> {
    rooms.resize(rooms.len().next_multiple_of(JUDGE_ROOMS), room_of(Seat::Table));
    rooms.chunks(JUDGE_ROOMS).map(|rooms| Places { rooms: rooms.to_vec() }).collect()
}

/// Two people at every two places, with every filling of the cells between them.
fn every_pair() -> Vec<Places> {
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
    into_inputs(rooms)
}

fn extremes() -> Vec<Places> {
    let chequered = |other| {
        Grid::from_fn(JUDGE_SIDE, JUDGE_SIDE, |at| {
            if (at.row + at.col) % 2 == 0 { Seat::Person } else { other }
        })
    };
    let alone =
        cells().into_iter().map(|cell| {
            Grid::from_fn(JUDGE_SIDE, JUDGE_SIDE, |at| {
                if at == cell { Seat::Person } else { Seat::Table }
            })
        });
    let uniform = Seat::ALL.map(room_of).into_iter();
    into_inputs(uniform.chain([Seat::Table, Seat::Partition].map(chequered)).chain(alone).collect())
}

/// A room that keeps the rule, in which one cell may then be changed.
pub fn random_room(dice: &mut Dice) -> Room {
    let partitions = dice.random_range(0.0..0.7);
    let seat = |_| if dice.random_bool(partitions) { Seat::Partition } else { Seat::Table };
    let mut room = Grid::from_fn(JUDGE_SIDE, JUDGE_SIDE, seat);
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
    if let Some(cell) = cells.choose(dice)
        && dice.random_bool(0.7)
    {
        room.set(*cell, wanted);
    }
    room
}
