//! Draws the board in the terminal.

use super::rules::{Board, Square};
use crate::model::sketch::spaced;

pub fn sketch(board: &Board) -> Vec<String> {
    spaced(board.grid(), Square::symbol)
}
