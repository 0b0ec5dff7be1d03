//! Tiles and walls, posed from the playhead.

use bevy::prelude::*;

use super::faces::Faces;
use super::queue::Queue;
use super::routes::Route;
use super::state::ShisenState;
use super::view::areas;
use crate::puzzle::{Cell, Grid};
use crate::puzzles::shisen::{Board, Letter, ShisenStep, Square};
use crate::scene::editing::EditSurface;
use crate::scene::lens::{Lens, centre};
use crate::scene::pose::Pose;
use crate::scene::stage::{Moment, Stage, Viewport};
use crate::scene::state::PuzzleState;
use crate::scene::strokes::InView;

/// A tile. It stays an entity after its pair is removed, with an opacity of 0.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Tile {
    /// Its face.
    pub letter: Letter,
    /// Where it starts.
    pub cell: Cell,
}

/// A wall on the board.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Wall {
    /// Where it stands.
    pub cell: Cell,
}

/// A stage's entities.
#[derive(Component)]
pub(super) struct Pieces {
    pub tiles: Vec<Entity>,
    walls: Grid<Option<Entity>>,
}

impl Pieces {
    pub fn walls_in_view(&self, lens: &Lens) -> impl Iterator<Item = Entity> {
        lens.cells_in_view().filter_map(|cell| self.walls.get(cell).flatten())
    }
}

pub(super) fn spawn(mut commands: Commands, stages: Query<(Entity, &Stage), Added<Stage>>) {
    for (stage, Stage { run, .. }) in &stages {
        let Some(board) = run.case.input.typed::<Board>() else { continue };
        let (grid, wall_name) = (board.grid(), Name::new("Wall"));
        let (mut tiles, mut walls) = (Vec::new(), Grid::filled(grid.rows(), grid.cols(), None));
        for (cell, square) in grid.iter() {
            let piece = (Pose::at(centre(cell)), ChildOf(stage));
            match square {
                Square::Wall => {
                    walls.set(
                        cell,
                        Some(commands.spawn((Wall { cell }, wall_name.clone(), piece)).id()),
                    );
                }
                Square::Tile(letter) => {
                    let name = Name::new(format!("Tile {letter}"));
                    tiles.push(commands.spawn((Tile { letter, cell }, name, piece)).id());
                }
                Square::Empty => {}
            }
        }
        commands.entity(stage).insert((
            Pieces { tiles, walls },
            Faces::of(grid),
            InView::<Route>::default(),
            EditSurface::CELLS,
        ));
    }
}

pub(super) fn pose(
    state: Res<ShisenState>,
    stages: Query<(&Stage, &Pieces, &Viewport, &Moment, &Lens)>,
    mut tiles: Query<(&Tile, &mut Pose)>,
) {
    for (stage, pieces, viewport, moment, lens) in &stages {
        let trace = state.trace_on(stage);
        let queue = Queue::new(areas(viewport).queue, trace);
        let resting = |tile: &Tile, step: usize| match trace
            .removed(step)
            .position(|gone| gone == tile.letter)
        {
            Some(place) => Pose {
                scale: (queue.pitch / lens.cell()).min(1.0),
                opacity: 0.0,
                focus: 1.0,
                ..Pose::at(lens.to_board(queue.centre(place as f32)))
            },
            None => {
                let is_tried = trace.step(step).and_then(ShisenStep::letter) == Some(tile.letter);
                Pose { focus: f32::from(is_tried), ..Pose::at(centre(tile.cell)) }
            }
        };
        let mut all = tiles.iter_many_mut(&pieces.tiles);
        while let Some((tile, mut pose)) = all.fetch_next() {
            let [before, now] = [moment.previous(), moment.step].map(|step| resting(tile, step));
            // A tile stays solid until it has nearly landed in the answer.
            let opacity = before.opacity.lerp(now.opacity, moment.between(0.85, 1.0));
            pose.set_if_neq(Pose { opacity, ..before.towards(now, moment.progress) });
        }
    }
}
