//! Draws the rooms that matter side by side in the terminal.

use super::dispute::Dispute;
use super::rules::{Places, Seat, people};
use crate::locale::Lang;
use crate::puzzle::sketching::{Sketching, spaced};
use crate::puzzle::{Answer, Puzzle, Rule};

impl Sketching for Places {
    fn sketch(&self, yours: Option<&Answer>, _: Lang) -> Vec<String> {
        let right = self.solve_quietly(None, Rule::default());
        let disputed = yours.and_then(|yours| Dispute::between(&right, yours)).map(|it| it.room);
        let matters = |index: &usize| {
            Some(*index) == disputed || people(&self.rooms[*index]).next().is_some()
        };
        let mut shown: Vec<_> = (0..self.rooms.len()).filter(matters).collect();
        if shown.is_empty() {
            shown.push(0);
        }
        let heading = shown.iter().map(|index| format!("#{:<12}", index + 1)).collect();
        let drawn: Vec<_> =
            shown.iter().map(|index| spaced(&self.rooms[*index], Seat::symbol)).collect();
        let line = |row: usize| {
            drawn
                .iter()
                .map(|room| format!("{:13}", room.get(row).map_or("", String::as_str)))
                .collect()
        };
        let rows = drawn.iter().map(Vec::len).max().unwrap_or(0);
        [heading].into_iter().chain((0..rows).map(line)).collect()
    }
}
