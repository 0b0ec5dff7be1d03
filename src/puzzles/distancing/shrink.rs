//! Shrinks an input: empties rooms, and moves what is left to the top left of the first room.

use super::rules::{Places, Room, Seat};
use crate::puzzle::generate::Cut;
use crate::puzzle::shrink::replacements;
use crate::puzzle::{Cell, Grid};

pub fn cuts(places: &Places) -> Vec<Cut<'_, Places>> {
    let mut cuts: Vec<Cut<Places>> = Vec::new();
    let is_empty = |room: &Room| room.iter().all(|(_, seat)| seat == Seat::Table);
    for (number, room) in places.rooms.iter().enumerate().rev() {
        let with = move |room: Room| {
            let mut rooms = places.rooms.clone();
            rooms[number] = room;
            Some(Places { rooms })
        };
        cuts.push(Box::new(move || with(Grid::filled(room.rows(), room.cols(), Seat::Table))));
        for (from, to) in [
            (Seat::Person, Seat::Table),
            (Seat::Person, Seat::Partition),
            (Seat::Partition, Seat::Table),
        ] {
            cuts.extend(
                replacements(room, from, to)
                    .map(|cut| Box::new(move || with(cut())) as Cut<Places>),
            );
        }
        for (down, right) in [(1, 0), (0, 1)] {
            let seat = move |at: Cell| {
                room.get(Cell::new(at.row + down, at.col + right)).unwrap_or(Seat::Table)
            };
            cuts.push(Box::new(move || with(Grid::from_fn(room.rows(), room.cols(), seat))));
        }
        cuts.push(Box::new(move || {
            let mut rooms = places.rooms.clone();
            let earlier = rooms[..number].iter().position(is_empty)?;
            rooms.swap(earlier, number);
            Some(Places { rooms })
        }));
    }
    cuts
}
