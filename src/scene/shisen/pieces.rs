//! Tiles and walls, posed from the playhead.

use bevy::prelude::*;

use super::faces::TileFaces;
use super::routes::Route;
use super::state::ShisenState;
use super::view::lane_centre;
use crate::model::{Cell, Grid};
use crate::puzzles::shisen::{Board, Letter, ShisenStep, Square};
use crate::scene::board_view::{BoardView, centre};
use crate::scene::editing::EditSurface;
use crate::scene::pose::Pose;
use crate::scene::stage::{ARRIVAL, NewlySolved, Stage, StagePlayhead};
use crate::scene::state::PuzzleState;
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
    pub fn walls_in_view(&self, board_view: &BoardView) -> impl Iterator<Item = Entity> {
        board_view.each_drawn_cell().filter_map(|cell| self.walls.get(cell).flatten())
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
        ));
    }
}

pub(super) fn pose_tiles(
    state: Res<ShisenState>,
    stages: Query<(&Stage, &Pieces, &StagePlayhead, &BoardView)>,
    mut tiles: Query<(&Tile, &mut Pose)>,
) {
    for (stage, pieces, playhead, board_view) in &stages {
        let trace = state.trace_on(stage);
        let resting_pose = |tile: &Tile, step: usize| {
            let is_tried = trace.step(step).and_then(ShisenStep::letter) == Some(tile.letter);
            let is_gone = trace.removed(step).any(|gone| gone == tile.letter);
            Pose {
                focus: f32::from(is_tried),
                opacity: f32::from(!is_gone),
                ..Pose::at(centre(tile.cell))
            }
        };
        let mut all = tiles.iter_many_mut(&pieces.tiles);
        while let Some((tile, mut pose)) = all.fetch_next() {
            pose.set_if_neq(match trace.step(playhead.step) {
                Some(ShisenStep::Match { letter, route }) if *letter == tile.letter => {
                    matched_pose(board_view, tile, route.points(), *playhead)
                }
                _ => resting_pose(tile, playhead.previous_step())
                    .lerp(resting_pose(tile, playhead.step), playhead.progress),
            });
        }
    }
}

/// A matched tile goes along its route to the middle, where it meets its twin and vanishes.
fn matched_pose(
    board_view: &BoardView,
    tile: &Tile,
    route: &[Cell],
    playhead: StagePlayhead,
) -> Pose {
    let mut points: Vec<_> = route.iter().map(|cell| lane_centre(board_view, *cell)).collect();
    if route[0] != tile.cell {
        points.reverse();
    }
    let length: f32 = points.windows(2).map(|run| run[0].distance(run[1])).sum();
    let mut position = points[0];
    let mut left = length / 2.0 * playhead.progress_between(0.0, ARRIVAL);
    for corner in &points[1..] {
        let run = position.distance(*corner);
        position = position.move_towards(*corner, left);
        left = (left - run).max(0.0);
    }
    Pose {
        focus: 1.0,
        scale: 1.0 + 0.25 * playhead.outcome_progress(),
        opacity: 1.0 - playhead.outcome_progress(),
        ..Pose::at(position)
    }
}
