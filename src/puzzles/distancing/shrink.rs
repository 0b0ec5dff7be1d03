//! Shrinks an input: empties rooms, and moves what is left to the top left of the first room.

use super::rules::{Places, Room, Seat};
use crate::model::generate::Simplification;
use crate::model::shrink::replacements;
use crate::model::{Cell, Grid};

pub fn simplifications(places: &Places) -> Vec<Simplification<'_, Places>> {
    let mut simplifications: Vec<Simplification<Places>> = Vec::new();
    let is_empty = |room: &Room| room.iter().all(|(_, seat)| seat == Seat::Table);
    for (number, room) in places.rooms.iter().enumerate().rev() {
        let with = move |room: Room| {
            let mut rooms = places.rooms.clone();
            rooms[number] = room;
            Some(Places { rooms })
        };
        simplifications
            .push(Box::new(move || with(Grid::filled(room.rows(), room.cols(), Seat::Table))));
        for (from, to) in [
            (Seat::Person, Seat::Table),
            (Seat::Person, Seat::Partition),
            (Seat::Partition, Seat::Table),
        ] {
            simplifications.extend(
                replacements(room, from, to)
                    .map(|simplify| Box::new(move || with(simplify())) as Simplification<Places>),
            );
        }
        for (down, right) in [(1, 0), (0, 1)] {
            let seat = move |at: Cell| {
                room.get(Cell::new(at.row + down, at.col + right)).unwrap_or(Seat::Table)
            };
            simplifications
                .push(Box::new(move || with(Grid::from_fn(room.rows(), room.cols(), seat))));
        }
        simplifications.push(Box::new(move || {
            let mut rooms = places.rooms.clone();
            let earlier = rooms[..number].iter().position(is_empty)?;
            rooms.swap(earlier, number);
            Some(Places { rooms })
        }));
    }
    simplifications
}
