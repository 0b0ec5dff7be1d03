//! Distancing in Bevy: people and partitions, posed from the playhead.

mod paint;
mod probes;
mod thumbnails;

use std::sync::Arc;

use bevy::prelude::*;

pub(super) use self::paint::paint;
use super::editing::EditSurface;
use super::grid::RULER;
use super::layout::{Slice, is_wide};
use super::lens::{Lens, Subject, Zoom, around, centre};
use super::stage::{Moment, Viewport};
use super::state::{PuzzleState, Snapshot, expose};
use super::{Pose, SceneSystems, Stage};
use crate::puzzle::{Cell, Grid, Trace};
use crate::puzzles::distancing::{Action, Places, Room, Seat};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_pieces.in_set(SceneSystems::Spawn));
    app.add_systems(Update, expose::<DistancingState>.in_set(SceneSystems::Expose));
    app.add_systems(Update, aim_lens.in_set(SceneSystems::Aim));
    app.add_systems(Update, pose_people.in_set(SceneSystems::Pose));
}

/// A person in a waiting room.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Person {
    /// From 0.
    pub room: usize,
    /// Where they sit.
    pub cell: Cell,
}

/// A partition in a waiting room.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Partition {
    /// From 0.
    pub room: usize,
    /// Where it stands.
    pub cell: Cell,
}

/// The Distancing solver at the playhead. It exists only while that puzzle is shown.
#[derive(Resource)]
pub struct DistancingState(Snapshot<Places>);

impl DistancingState {
    /// The room being checked, from 0.
    pub fn room(&self) -> usize {
        self.0.trace.room_at(self.0.step)
    }

    /// Where the person in focus sits.
    pub fn person(&self) -> Option<Cell> {
        self.0.trace.step(self.0.step)?.action.person()
    }

    /// For each room, whether it keeps the rule, once that is known.
    pub fn verdicts(&self) -> impl Iterator<Item = Option<bool>> + '_ {
        (0..self.0.trace.input.rooms.len()).map(|room| self.0.trace.verdict(room, self.0.step))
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

/// A stage's trace, and the entity on each seat.
#[derive(Component)]
pub(super) struct Rooms {
    trace: Arc<Trace<Places>>,
    pieces: Vec<Grid<Option<Entity>>>,
}

/// What a stage shows. Between two rooms, one fades out and then the other in.
struct Showing {
    moment: Moment,
    room: usize,
    opacity: f32,
}

impl Rooms {
    fn showing(&self, moment: Moment) -> Showing {
        let [before, now] = [moment.previous(), moment.step].map(|step| self.trace.room_at(step));
        let opacity = (moment.progress * 2.0 - 1.0).abs();
        match before == now {
            true => Showing { moment, room: now, opacity: 1.0 },
            false if moment.progress < 0.5 => {
                Showing { moment: Moment::resting(moment.previous()), room: before, opacity }
            }
            false => Showing { moment: Moment::resting(moment.step), room: now, opacity },
        }
    }

    fn room(&self, number: usize) -> &Room {
        &self.trace.input.rooms[number]
    }

    /// What happens in `room` at a step.
    fn action(&self, step: usize, room: usize) -> Option<Action> {
        self.trace.step(step).filter(|step| step.room as usize == room).map(|step| step.action)
    }

    fn pieces_in_view(&self, room: usize, lens: &Lens) -> impl Iterator<Item = Entity> {
        lens.cells_in_view().filter_map(move |cell| self.pieces[room].get(cell).flatten())
    }
}

/// The strip of thumbnails, and the view of the room.
fn areas(viewport: &Viewport) -> [Rect; 2] {
    let mut view = viewport.board.padded(20.0, 20.0);
    let strip = match is_wide(viewport.board) || viewport.scoreboard.is_some() {
        true => view.take_left((view.height() * 0.3).min(216.0)),
        false => view.take_top((view.width() * 0.2).min(200.0)),
    };
    view.min += RULER + vec2(10.0, 0.0);
    view.take_right(RULER.x / 2.0);
    [strip, view]
}

fn spawn_pieces(mut commands: Commands, stages: Query<(Entity, &Stage), Added<Stage>>) {
    for (stage, trace) in
        stages.iter().filter_map(|(entity, stage)| Some((entity, stage.run.typed::<Places>()?)))
    {
        let spawn_room = |(room, seats): (usize, &Room)| {
            Grid::from_fn(seats.rows(), seats.cols(), |cell| {
                let piece = (Pose::at(centre(cell)), ChildOf(stage));
                match seats.get(cell)? {
                    Seat::Person => Some(commands.spawn((Person { room, cell }, piece)).id()),
                    Seat::Partition => Some(commands.spawn((Partition { room, cell }, piece)).id()),
                    Seat::Table => None,
                }
            })
        };
        let pieces = trace.input.rooms.iter().enumerate().map(spawn_room).collect();
        commands.entity(stage).insert((Rooms { trace, pieces }, EditSurface::CELLS));
    }
}

fn aim_lens(zoom: Res<Zoom>, mut stages: Query<(&Rooms, &Viewport, &Moment, &mut Lens)>) {
    for (rooms, viewport, moment, mut lens) in &mut stages {
        let Showing { moment, room, .. } = rooms.showing(*moment);
        let seats = rooms.room(room);
        let bounds = Rect::new(0.0, 0.0, seats.cols() as f32, seats.rows() as f32);
        let action = |step| match rooms.action(step, room) {
            Some(Action::Measure { person, other } | Action::Between { person, other, .. }) => {
                around([person, other]).inflate(2.0)
            }
            action => action
                .and_then(Action::person)
                .map_or(bounds, |person| around([person]).inflate(2.0)),
        };
        let subject = Subject { view: areas(viewport)[1], bounds, close_up_cell: 60.0 };
        *lens = subject.lens([moment.previous(), moment.step].map(action), moment.progress, *zoom);
    }
}

fn pose_people(stages: Query<(&Rooms, &Moment, &Lens)>, mut people: Query<(&Person, &mut Pose)>) {
    for (rooms, moment, lens) in &stages {
        let Showing { moment, room, .. } = rooms.showing(*moment);
        let resting = |cell: Cell, step: usize| {
            let action = rooms.action(step, room);
            let is_other = matches!(action, Some(Action::Measure { other, .. } | Action::Between { other, .. }) if other == cell);
            let is_offender = action.and_then(Action::offender) == Some(cell);
            let passed = rooms.trace.verdict(room, step) == Some(true);
            Pose {
                focus: f32::from(
                    action.and_then(Action::person) == Some(cell) || is_other || is_offender,
                ),
                verdict: f32::from(passed) - f32::from(is_offender),
                ..Pose::at(centre(cell))
            }
        };
        let mut in_view = people.iter_many_mut(rooms.pieces_in_view(room, lens));
        while let Some((person, mut pose)) = in_view.fetch_next() {
            let [before, now] =
                [moment.previous(), moment.step].map(|step| resting(person.cell, step));
            // Someone is found at fault only once the probe has reached them.
            let progress =
                if now.verdict < 0.0 { moment.between(0.55, 1.0) } else { moment.progress };
            pose.set_if_neq(before.towards(now, progress));
        }
    }
}
