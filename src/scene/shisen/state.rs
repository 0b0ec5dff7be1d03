//! The Shisen-Sho solver at the playhead.

use bevy::prelude::*;

use crate::puzzles::shisen::{Board, Letter};
use crate::scene::state::{PuzzleState, Snapshot};

/// The Shisen-Sho solver at the playhead. It exists only while that puzzle is shown.
#[derive(Resource)]
pub struct ShisenState(Snapshot<Board>);

impl ShisenState {
    /// The letter being tried.
    pub fn letter(&self) -> Option<Letter> {
        self.0.trace().step(self.0.step())?.letter()
    }

    /// The letters still on the board, in alphabetical order.
    pub fn letters_left(&self) -> impl Iterator<Item = Letter> + '_ {
        self.0.trace().letters_left(self.0.step())
    }

    /// The letters removed so far, in order.
    pub fn answer_so_far(&self) -> String {
        self.0.trace().removed(self.0.step()).map(Letter::symbol).collect()
    }
}

impl PuzzleState for ShisenState {
    type Puzzle = Board;

    fn new(snapshot: Snapshot<Board>) -> Self {
        Self(snapshot)
    }

    fn snapshot(&self) -> &Snapshot<Board> {
        &self.0
    }
}
