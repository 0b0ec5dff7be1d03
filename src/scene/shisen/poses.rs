//! Poses tiles and walls: chosen, bumped by a route, or on their way to a match.

use bevy::prelude::*;

use super::matching::Match;
use super::pieces::{Pieces, Tile, Wall};
use super::state::ShisenState;
use crate::model::{Cell, Trace};
use crate::puzzles::shisen::{Board, ShisenStep};
use crate::scene::board_view::{BoardView, centre};
use crate::scene::motion::{recoil, swell};
use crate::scene::pose::Pose;
use crate::scene::stage::{Stage, StagePlayhead};
use crate::scene::state::PuzzleState;

pub fn pose_tiles(
    state: Res<ShisenState>,
    stages: Query<(&Stage, &Pieces, &StagePlayhead, &BoardView)>,
    mut tiles: Query<(&Tile, &mut Pose)>,
) {
    for (stage, pieces, playhead, board_view) in &stages {
        let trace = state.trace_on(stage);
        let current = Match::at(trace, board_view, playhead.step);
        let mut all = tiles.iter_many_mut(&pieces.tiles);
        while let Some((tile, mut pose)) = all.fetch_next() {
            pose.set_if_neq(match &current {
                Some(current) if current.letter == tile.letter => {
                    current.pose(tile.cell, *playhead)
                }
                _ => tile_pose(trace, tile, *playhead),
            });
        }
    }
}

/// Only a blocker moves, so the other walls, of which thousands may be in view, are left alone.
pub fn pose_walls(
    state: Res<ShisenState>,
    stages: Query<(&Stage, &Pieces, &StagePlayhead)>,
    mut walls: Query<(&Wall, &mut Pose)>,
    mut blockers: Local<Vec<Entity>>,
) {
    for earlier in blockers.drain(..) {
        if let Ok((wall, mut pose)) = walls.get_mut(earlier) {
            pose.set_if_neq(Pose::at(centre(wall.cell)));
        }
    }
    for (stage, pieces, playhead) in &stages {
        let trace = state.trace_on(stage);
        if let Some(&ShisenStep::Route { blocker: Some(cell), .. }) = trace.step(playhead.step)
            && let Some(blocker) = pieces.wall_at(cell)
            && let Ok((_, mut pose)) = walls.get_mut(blocker)
        {
            pose.set_if_neq(bumped(*pose, cell, trace, *playhead));
            blockers.push(blocker);
        }
    }
}

fn tile_pose(trace: &Trace<Board>, tile: &Tile, playhead: StagePlayhead) -> Pose {
    let [before, now] =
        [playhead.previous_step(), playhead.step].map(|step| resting_pose(trace, tile, step));
    if now.opacity == 0.0 {
        return now;
    }
    let pairs = trace.input.pairs();
    let is_second = pairs.iter().any(|pair| pair.to == tile.cell);
    let hop = match trace.step(playhead.step) {
        // The pairs show themselves, in the order in which they will be tried.
        None => {
            let index = pairs.iter().position(|pair| pair.letter == tile.letter).unwrap_or(0);
            swell(playhead.hold.turn_of(index, pairs.len()))
        }
        Some(ShisenStep::Try { letter, .. }) if *letter == tile.letter => {
            let in_turn = playhead.hold.turn_of(usize::from(is_second), 2);
            swell(playhead.effect_between(0.1, 1.0)) + swell(in_turn)
        }
        Some(
            ShisenStep::Route { letter, blocker: None, .. } | ShisenStep::Reach { letter, .. },
        ) if *letter == tile.letter && is_second => recoil(playhead.impact()),
        _ => 0.0,
    };
    let pose = before.lerp(now, playhead.progress);
    // A tile whose search has found no way strains against what hems it in.
    let strain = match trace.step(playhead.step) {
        Some(ShisenStep::Spread { letter, frontier, .. })
            if *letter == tile.letter && frontier.is_empty() && !is_second =>
        {
            recoil(playhead.effect_between(0.3, 1.0)) + recoil(playhead.hold.cycle(0.9))
        }
        _ => 0.0,
    };
    let position =
        pose.position + vec2(0.08 * strain, -0.035 * hop) + pull_on(tile, trace, playhead);
    bumped(Pose { position, scale: 1.0 + 0.1 * hop, ..pose }, tile.cell, trace, playhead)
}

/// While a clear route is shown, its two tiles pull towards each other along it.
fn pull_on(tile: &Tile, trace: &Trace<Board>, playhead: StagePlayhead) -> Vec2 {
    /// Two neighbours just touch.
    const REACH_CELLS: f32 = 0.08;
    let Some(ShisenStep::Route { route, blocker: None, .. } | ShisenStep::Reach { route, .. }) =
        trace.step(playhead.step)
    else {
        return Vec2::ZERO;
    };
    match *route.points() {
        [end, next, ..] | [.., next, end] if end == tile.cell => {
            let way = (centre(next) - centre(end)).normalize_or_zero();
            way * REACH_CELLS * swell(playhead.hold.cycle(0.8))
        }
        _ => Vec2::ZERO,
    }
}

fn resting_pose(trace: &Trace<Board>, tile: &Tile, step: usize) -> Pose {
    let is_tried = trace.step(step).and_then(ShisenStep::letter) == Some(tile.letter);
    let is_gone = trace.removed(step).any(|gone| gone == tile.letter);
    Pose { focus: f32::from(is_tried), opacity: f32::from(!is_gone), ..Pose::at(centre(tile.cell)) }
}

/// Makes the piece in `cell` take the hit, if it blocks the step's route.
fn bumped(pose: Pose, cell: Cell, trace: &Trace<Board>, playhead: StagePlayhead) -> Pose {
    match trace.step(playhead.step) {
        Some(ShisenStep::Route { route, blocker: Some(blocker), .. }) if *blocker == cell => {
            let before = route.cells().take_while(|at| *at != cell).last();
            pose.struck(centre(cell) - centre(before.unwrap_or(route.points()[0])), playhead)
        }
        _ => pose,
    }
}
