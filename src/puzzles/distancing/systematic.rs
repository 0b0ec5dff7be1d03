//! Inputs that are listed rather than drawn: every pair of people, and the extreme rooms.

use super::rules::{JUDGE_ROOMS, JUDGE_SIDE, Places, Room, Seat, between};
use crate::model::{Cell, Grid};

fn room_of(seat: Seat) -> Room {
    Grid::filled(JUDGE_SIDE, JUDGE_SIDE, seat)
}

/// Every cell of a room of the judge's size, in reading order.
pub fn cells() -> Vec<Cell> {
    room_of(Seat::Table).iter().map(|(cell, _)| cell).collect()
}

/// Groups rooms into inputs of the judge's length, padding the last with empty rooms.
fn into_inputs(mut rooms: Vec<Room>) -> Vec<Places> {
    rooms.resize(rooms.len().next_multiple_of(JUDGE_ROOMS), room_of(Seat::Table));
    rooms.chunks(JUDGE_ROOMS).map(|rooms| Places { rooms: rooms.to_vec() }).collect()
}

/// Two people at every two places, with every filling of the cells between them.
pub fn every_pair() -> Vec<Places> {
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

/// Uniform rooms, chequered rooms, and one person alone in each cell.
pub fn extremes() -> Vec<Places> {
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
