//! The probes of the person in focus, as entities.

use bevy::prelude::*;

use super::state::DistancingState;
use super::view::ShownRoom;
use crate::model::{Cell, Trace};
use crate::puzzles::distancing::{DistancingAction, Places, Seat};
use crate::scene::stage::{Stage, StagePlayhead};
use crate::scene::state::PuzzleState;
use crate::scene::strokes::{InView, Stroke, StrokeSync, Transient};

/// One look from a person at a cell nearby. It exists while that person is in focus.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Probe {
    /// The step that sends it.
    pub step: usize,
    /// The room's index, from 0.
    pub room: usize,
    /// Where it starts.
    pub person: Cell,
    /// The cell that it passes on its way, if it goes two cells far.
    pub via: Option<Cell>,
    /// Where it ends.
    pub at: Cell,
    /// What it finds where it ends.
    pub finding: Finding,
}

/// What a [`Probe`] finds.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// An empty table.
    Table,
    /// A partition, which stops it.
    Partition,
    /// Somebody who sits too close.
    Person,
    /// Somebody at this Manhattan distance. Such a probe only measures, and reads no seats.
    Distance(i32),
}

impl Transient for Probe {
    const NAME: &str = "Probe";
}

pub(super) fn sync_probes(
    state: Res<DistancingState>,
    mut stages: Query<(Entity, &Stage, &StagePlayhead, &mut InView<Probe>)>,
    mut stroke_sync: StrokeSync<Probe>,
) {
    for (entity, stage, playhead, mut in_view) in &mut stages {
        let trace = state.trace_on(stage);
        let playhead = ShownRoom::at(trace, *playhead).playhead;
        let mut wanted = Vec::new();
        // The previous person's probes fade out during the next person's first step.
        if trace.probes(playhead.step).len() == 1 {
            wanted.extend(probes_so_far(
                trace,
                StagePlayhead::at_rest(playhead.previous_step()),
                1.0 - playhead.progress,
            ));
        }
        wanted.extend(probes_so_far(trace, playhead, 1.0));
        stroke_sync.sync(entity, &mut in_view, wanted);
    }
}

/// The probes so far of the person in focus. The latest grows while the one before it dims.
fn probes_so_far(
    trace: &Trace<Places>,
    playhead: StagePlayhead,
    opacity: f32,
) -> impl Iterator<Item = (Probe, Stroke)> {
    let steps = trace.probes(playhead.step);
    (playhead.step + 1 - steps.len()..).zip(steps).filter_map(move |(step, facts)| {
        let (drawn, emphasis) = match playhead.step - step {
            0 => (playhead.progress, 1.0),
            1 => (1.0, 1.0 - playhead.progress),
            _ => (1.0, 0.0),
        };
        let (via, at, finding) = match facts.action {
            DistancingAction::Probe { via, at, found, .. } => (via, at, found.into()),
            DistancingAction::Measure { other, .. } if facts.action.offender().is_some() => {
                (None, other, Finding::Person)
            }
            DistancingAction::Measure { person, other } if step == playhead.step => {
                (None, other, Finding::Distance(person.distance(other)))
            }
            DistancingAction::Between { at, found: Seat::Partition, .. } => {
                (None, at, Finding::Partition)
            }
            DistancingAction::Between { other, at, .. } => (Some(at), other, Finding::Person),
            _ => return None,
        };
        let probe = Probe {
            step,
            room: facts.room as usize,
            person: facts.action.person()?,
            via,
            at,
            finding,
        };
        Some((probe, Stroke { drawn, opacity, emphasis }))
    })
}

impl From<Seat> for Finding {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Person => Self::Person,
            Seat::Table => Self::Table,
            Seat::Partition => Self::Partition,
        }
    }
}
