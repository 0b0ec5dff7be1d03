//! Draws the rooms that matter side by side in the terminal.

use super::dispute::Dispute;
use super::rules::{Places, Seat, people};
use crate::model::sketch::spaced;
use crate::model::{Answer, Puzzle, Rule};

pub fn sketch(places: &Places, yours: Option<&Answer>) -> Vec<String> {
    let right = places.solve_quietly(None, Rule::default());
    let disputed = yours.and_then(|yours| Dispute::between(&right, yours)).map(|it| it.room);
    let matters =
        |index: &usize| Some(*index) == disputed || people(&places.rooms[*index]).next().is_some();
    let mut shown: Vec<_> = (0..places.rooms.len()).filter(matters).collect();
    if shown.is_empty() {
        shown.push(0);
    }
    let heading = shown.iter().map(|index| format!("#{:<12}", index + 1)).collect();
    let drawn: Vec<_> =
        shown.iter().map(|index| spaced(&places.rooms[*index], Seat::symbol)).collect();
    let line = |row: usize| {
        drawn
            .iter()
            .map(|room| format!("{:13}", room.get(row).map_or("", String::as_str)))
            .collect()
    };
    let rows = drawn.iter().map(Vec::len).max().unwrap_or(0);
    [heading].into_iter().chain((0..rows).map(line)).collect()
}
