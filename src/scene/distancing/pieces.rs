//! People and partitions, posed from the playhead.

use bevy::prelude::*;

use super::probes::Probe;
use super::state::DistancingState;
use super::view::{ShownRoom, action_in};
use crate::model::{Cell, Grid};
use crate::puzzles::distancing::{DistancingAction, Places, Room, Seat};
use crate::scene::board_view::{BoardView, centre};
use crate::scene::editing::EditSurface;
use crate::scene::pose::Pose;
use crate::scene::stage::{NewlySolved, Stage, StagePlayhead};
use crate::scene::state::PuzzleState;
use crate::scene::strokes::InView;

/// A person in a waiting room.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Person {
    /// The room's index, from 0.
    pub room: usize,
    /// Where they sit.
    pub cell: Cell,
}

/// A partition in a waiting room.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Partition {
    /// The room's index, from 0.
    pub room: usize,
    /// Where it stands.
    pub cell: Cell,
}

/// The entity on each seat of a stage's rooms.
#[derive(Component)]
pub(super) struct Pieces(Vec<Grid<Option<Entity>>>);

impl Pieces {
    pub fn in_view(&self, room: usize, board_view: &BoardView) -> impl Iterator<Item = Entity> {
        board_view.each_drawn_cell().filter_map(move |cell| self.0[room].get(cell).flatten())
    }
}

pub(super) fn spawn_pieces(mut commands: Commands, stages: Query<(Entity, &Stage), NewlySolved>) {
    for (stage, Stage { run, .. }) in &stages {
        let Some(places) = run.case.input.typed::<Places>() else { continue };
        let person = Name::new("Person");
        let partition = Name::new("Partition");
        let spawn_room = |(room, seats): (usize, &Room)| {
            Grid::from_fn(seats.rows(), seats.cols(), |cell| {
                let piece = (Pose::at(centre(cell)), ChildOf(stage));
                let entity = match seats.get(cell)? {
                    Seat::Person => commands.spawn((Person { room, cell }, person.clone(), piece)),
                    Seat::Partition => {
                        commands.spawn((Partition { room, cell }, partition.clone(), piece))
                    }
                    Seat::Table => return None,
                };
                Some(entity.id())
            })
        };
        let pieces = Pieces(places.rooms.iter().enumerate().map(spawn_room).collect());
        commands.entity(stage).insert((pieces, InView::<Probe>::default(), EditSurface::CELLS));
    }
}

pub(super) fn pose_people(
    state: Res<DistancingState>,
    stages: Query<(&Stage, &Pieces, &StagePlayhead, &BoardView)>,
    mut people: Query<(&Person, &mut Pose)>,
) {
    for (stage, pieces, playhead, board_view) in &stages {
        let trace = state.trace_on(stage);
        let ShownRoom { playhead, room, .. } = ShownRoom::at(trace, *playhead);
        let resting_pose = |cell: Cell, step: usize| {
            let action = action_in(trace, room, step);
            let is_other = action.and_then(DistancingAction::other) == Some(cell);
            let is_offender = action.and_then(DistancingAction::offender) == Some(cell);
            let passed = trace.verdict(room, step) == Some(true);
            Pose {
                focus: f32::from(
                    action.and_then(DistancingAction::person) == Some(cell)
                        || is_other
                        || is_offender,
                ),
                verdict: f32::from(passed) - f32::from(is_offender),
                ..Pose::at(centre(cell))
            }
        };
        let mut in_view = people.iter_many_mut(pieces.in_view(room, board_view));
        while let Some((person, mut pose)) = in_view.fetch_next() {
            let [before, now] = [playhead.previous_step(), playhead.step]
                .map(|step| resting_pose(person.cell, step));
            // Someone is found at fault only once the probe has reached them.
            let progress =
                if now.verdict != 0.0 { playhead.outcome_progress() } else { playhead.progress };
            pose.set_if_neq(before.lerp(now, progress));
        }
    }
}
