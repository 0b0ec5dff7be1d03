//! Draws the rooms side by side in the terminal.

use super::rules::{Places, Seat};
use crate::locale::Lang;
use crate::puzzle::sketching::{Sketching, spaced};

impl Sketching for Places {
    fn sketch(&self, _: Lang) -> Vec<String> {
        let drawn: Vec<_> = self.rooms.iter().map(|room| spaced(room, Seat::symbol)).collect();
        let heading = (1..=drawn.len()).map(|number| format!("#{number:<12}")).collect();
        let line = |row: usize| drawn.iter().map(|room| format!("{:13}", room[row])).collect();
        [heading].into_iter().chain((0..drawn[0].len()).map(line)).collect()
    }
}
