//! An entity for each person and each partition.

use bevy::prelude::*;

use super::probes::Probe;
use crate::model::{Cell, Grid};
use crate::puzzles::distancing::{Places, Room, Seat};
use crate::scene::board_view::{BoardView, centre};
use crate::scene::editing::EditSurface;
use crate::scene::pose::Pose;
use crate::scene::stage::{NewlySolved, Stage};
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
