//! An entity for each tile and each wall.

use bevy::prelude::*;

use super::faces::TileFaces;
use super::routes::Route;
use crate::model::{Cell, Grid};
use crate::puzzles::shisen::{Board, Letter, Square};
use crate::scene::board_view::{BoardView, centre};
use crate::scene::editing::EditSurface;
use crate::scene::pose::Pose;
use crate::scene::stage::{NewlySolved, ShowsOwnAnswer, Stage};
use crate::scene::strokes::InView;

/// A tile. It stays an entity after its pair is removed, with an opacity of 0.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Tile {
    /// The letter on the tile.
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

/// The entities of a stage's tiles and walls.
#[derive(Component)]
pub(super) struct Pieces {
    pub tiles: Vec<Entity>,
    walls: Grid<Option<Entity>>,
}

impl Pieces {
    pub fn wall_at(&self, cell: Cell) -> Option<Entity> {
        self.walls.get(cell).flatten()
    }

    pub fn walls_in_view(&self, board_view: &BoardView) -> impl Iterator<Item = Entity> {
        board_view.each_drawn_cell().filter_map(|cell| self.wall_at(cell))
    }
}

pub(super) fn spawn_pieces(mut commands: Commands, stages: Query<(Entity, &Stage), NewlySolved>) {
    for (stage, Stage { run, .. }) in &stages {
        let Some(board) = run.case.input.typed::<Board>() else { continue };
        let grid = board.grid();
        let wall_name = Name::new("Wall");
        let mut tiles = Vec::new();
        let mut walls = Grid::filled(grid.rows(), grid.cols(), None);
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
            TileFaces::of(grid),
            InView::<Route>::default(),
            EditSurface::CELLS,
            ShowsOwnAnswer,
        ));
    }
}
