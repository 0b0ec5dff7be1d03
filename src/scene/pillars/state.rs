//! The Pillars & Beams solver at the playhead.

use bevy::prelude::*;

use crate::puzzles::pillars::{Part, Plan};
use crate::scene::state::{PuzzleState, Snapshot};

/// The Pillars & Beams solver at the playhead. It exists only while that puzzle is shown.
#[derive(Resource)]
pub struct PillarsState(Snapshot<Plan>);

impl PillarsState {
    /// The index in `build_frame` of the command being carried out.
    pub fn command(&self) -> Option<usize> {
        let trace = self.0.trace();
        let step = self.0.step();
        trace.command_at(step).and(trace.step(step)).map(|step| step.command as usize)
    }

    /// Whether a part stands. One that is lifted out for a removal's checks does not.
    pub fn stands(&self, part: Part) -> bool {
        self.0.trace().stands(part, self.0.step())
    }

    /// The parts that stand, in the order of the answer.
    pub fn standing(&self) -> impl Iterator<Item = Part> + '_ {
        self.0.trace().standing(self.0.step())
    }
}

impl PuzzleState for PillarsState {
    type Puzzle = Plan;

    fn new(snapshot: Snapshot<Plan>) -> Self {
        Self(snapshot)
    }

    fn snapshot(&self) -> &Snapshot<Plan> {
        &self.0
    }
}
