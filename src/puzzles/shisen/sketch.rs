//! Draws the board in the terminal.

use super::rules::{Board, Square};
use crate::locale::Lang;
use crate::puzzle::Answer;
use crate::puzzle::sketching::{Sketching, spaced};

impl Sketching for Board {
    fn sketch(&self, _: Option<&Answer>, _: Lang) -> Vec<String> {
        spaced(self.grid(), Square::symbol)
    }
}
