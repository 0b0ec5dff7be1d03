//! The Distancing solver at the playhead.

use bevy::prelude::*;

use crate::model::Cell;
use crate::puzzles::distancing::Places;
use crate::scene::state::{PuzzleState, Snapshot};

/// The Distancing solver at the playhead. It exists only while that puzzle is shown.
#[derive(Resource)]
pub struct DistancingState(Snapshot<Places>);

impl DistancingState {
    /// The room being checked, from 0.
    pub fn room(&self) -> usize {
        self.0.trace().room_at(self.0.step())
    }

    /// Where the person in focus sits.
    pub fn person(&self) -> Option<Cell> {
        self.0.trace().step(self.0.step())?.action.person()
    }

    /// For each room, whether it keeps the rule, once that is known.
    pub fn verdicts(&self) -> impl Iterator<Item = Option<bool>> + '_ {
        (0..self.0.trace().input.rooms.len())
            .map(|room| self.0.trace().verdict(room, self.0.step()))
    }
}

impl PuzzleState for DistancingState {
    type Puzzle = Places;

    fn new(snapshot: Snapshot<Places>) -> Self {
        Self(snapshot)
    }

    fn snapshot(&self) -> &Snapshot<Places> {
        &self.0
    }
}
