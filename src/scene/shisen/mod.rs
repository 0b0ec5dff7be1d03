//! Shisen-Sho in Bevy: tiles and walls, posed from the playhead.

mod paint;
mod queue;
mod routes;

use std::sync::Arc;

use bevy::prelude::*;

pub(super) use self::paint::paint;
use self::queue::Queue;
use super::editing::EditSurface;
use super::grid::RULER;
use super::layout::Slice;
use super::lens::{Lens, Subject, Zoom, around, centre};
use super::stage::{Moment, Viewport};
use super::state::{PuzzleState, Snapshot, expose};
use super::{Pose, SceneSystems, Stage};
use crate::puzzle::{Cell, Grid, Trace};
use crate::puzzles::shisen::{Board, Letter, ShisenStep, Square, margin};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_pieces.in_set(SceneSystems::Spawn));
    app.add_systems(Update, expose::<ShisenState>.in_set(SceneSystems::Expose));
    app.add_systems(Update, aim_lens.in_set(SceneSystems::Aim));
    app.add_systems(Update, pose_tiles.in_set(SceneSystems::Pose));
}

/// A tile. It stays an entity after its pair is removed, with an opacity of 0.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    /// Its face.
    pub letter: Letter,
    /// Where it starts.
    pub cell: Cell,
}

/// A wall on the board.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wall {
    /// Where it stands.
    pub cell: Cell,
}

/// The Shisen-Sho solver at the playhead. It exists only while that puzzle is shown.
#[derive(Resource)]
pub struct ShisenState(Snapshot<Board>);

impl ShisenState {
    /// The letter being tried.
    pub fn letter(&self) -> Option<Letter> {
        self.0.trace.step(self.0.step)?.letter()
    }

    /// The letters still on the board, in alphabetical order.
    pub fn letters_left(&self) -> impl Iterator<Item = Letter> + '_ {
        self.0.trace.letters_left(self.0.step)
    }

    /// The letters removed so far, in order.
    pub fn answer_so_far(&self) -> String {
        self.0.trace.removed(self.0.step).map(Letter::symbol).collect()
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

/// A stage's trace, and its pieces.
#[derive(Component)]
pub(super) struct Table {
    trace: Arc<Trace<Board>>,
    tiles: Vec<Entity>,
    walls: Grid<Option<Entity>>,
}

/// The row of letters, and the view of the board.
fn areas(viewport: &Viewport) -> [Rect; 2] {
    let mut view = viewport.board.padded(20.0, 16.0);
    let queue = view.take_bottom((view.height() * 0.11).clamp(48.0, 76.0));
    view.take_bottom(10.0);
    view.min += RULER;
    view.take_right(RULER.x);
    [queue, view]
}

fn spawn_pieces(mut commands: Commands, stages: Query<(Entity, &Stage), Added<Stage>>) {
    for (stage, trace) in
        stages.iter().filter_map(|(entity, stage)| Some((entity, stage.run.typed::<Board>()?)))
    {
        let (grid, mut tiles) = (trace.input.grid(), Vec::new());
        let walls = Grid::from_fn(grid.rows(), grid.cols(), |cell| {
            let piece = (Pose::at(centre(cell)), ChildOf(stage));
            match grid.get(cell)? {
                Square::Wall => return Some(commands.spawn((Wall { cell }, piece)).id()),
                Square::Tile(letter) => {
                    tiles.push(commands.spawn((Tile { letter, cell }, piece)).id())
                }
                Square::Empty => {}
            }
            None
        });
        commands.entity(stage).insert((Table { trace, tiles, walls }, EditSurface::CELLS));
    }
}

fn aim_lens(zoom: Res<Zoom>, mut stages: Query<(&Table, &Viewport, &Moment, &mut Lens)>) {
    /// A pair further apart than this cannot be shown whole, so the camera follows the route.
    const WIDEST_PAIR: f32 = 130.0;
    for (Table { trace, .. }, viewport, moment, mut lens) in &mut stages {
        let grid = trace.input.grid();
        let board = Rect::new(0.0, 0.0, grid.cols() as f32, grid.rows() as f32);
        let bounds = board.inflate(margin(trace.rule) as f32 * routes::RING_WIDTH);
        let action = |step| {
            let Some(pair) = trace.pair_at(step) else { return bounds };
            let route = trace.step(step).and_then(ShisenStep::route);
            let whole = around(
                route.as_ref().map_or(&[pair.from, pair.to][..], |it| it.points()).iter().copied(),
            );
            match trace.step(step) {
                _ if whole.size().max_element() <= WIDEST_PAIR => whole,
                Some(ShisenStep::Route { blocker: Some(blocker), .. }) => around([*blocker]),
                _ => around([if route.is_some() { pair.to } else { pair.from }]),
            }
        };
        let subject = Subject { view: areas(viewport)[1], bounds, close_up_cell: 48.0 };
        // The camera gets there early, so that the route is drawn in front of it.
        *lens = subject.lens(
            [moment.previous(), moment.step].map(action),
            moment.between(0.0, 0.7),
            *zoom,
        );
    }
}

fn pose_tiles(
    stages: Query<(&Table, &Viewport, &Moment, &Lens)>,
    mut tiles: Query<(&Tile, &mut Pose)>,
) {
    for (Table { trace, tiles: entities, .. }, viewport, moment, lens) in &stages {
        let queue = Queue::new(areas(viewport)[0], trace);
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
        let mut all = tiles.iter_many_mut(entities);
        while let Some((tile, mut pose)) = all.fetch_next() {
            let [before, now] = [moment.previous(), moment.step].map(|step| resting(tile, step));
            // A tile stays solid until it has nearly landed in the answer.
            let opacity = before.opacity.lerp(now.opacity, moment.between(0.85, 1.0));
            pose.set_if_neq(Pose { opacity, ..before.towards(now, moment.progress) });
        }
    }
}
