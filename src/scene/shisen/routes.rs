//! The routes being tried, as entities.

use bevy::prelude::*;

use super::state::ShisenState;
use crate::model::{Cell, Trace};
use crate::puzzles::shisen::{self, Board, Letter, ShisenStep};
use crate::scene::stage::{Stage, StagePlayhead};
use crate::scene::state::PuzzleState;
use crate::scene::strokes::{InView, Stroke, StrokeSync, Transient};

/// A path between the two tiles of a letter. It exists for its step, and fades in the next.
#[derive(Component, Reflect, Clone, Debug, PartialEq, Eq)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Route {
    /// The step that shows it.
    pub step: usize,
    /// The letter on its two tiles.
    pub letter: Letter,
    /// Its two ends and the corners between them, which may lie just outside the board.
    pub points: Vec<Cell>,
    /// How it turns out.
    pub outcome: RouteOutcome,
}

/// How a [`Route`] turns out.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RouteOutcome {
    /// Nothing is in its way.
    Clear,
    /// Its pair is leaving the board.
    Matched,
    /// This cell is in its way.
    Blocked(Cell),
    /// Its pair is never removed, and this cell is in its way for good.
    Stuck(Cell),
}

impl Transient for Route {
    const NAME: &str = "Route";
}

pub(super) fn sync_routes(
    state: Res<ShisenState>,
    mut stages: Query<(Entity, &Stage, &StagePlayhead, &mut InView<Route>)>,
    mut stroke_sync: StrokeSync<Route>,
) {
    for (entity, stage, playhead, mut in_view) in &mut stages {
        stroke_sync.sync(entity, &mut in_view, visible_routes(state.trace_on(stage), *playhead));
    }
}

fn visible_routes(trace: &Trace<Board>, playhead: StagePlayhead) -> Vec<(Route, Stroke)> {
    let with = |stroke| move |route| (route, stroke);
    let now = routes_at(trace, playhead.step).into_iter();
    if matches!(trace.step(playhead.step), Some(ShisenStep::Match { .. })) {
        // The route lingers, so that the match can still be read once its tiles have gone.
        return now
            .map(with(Stroke { emphasis: 1.0 - playhead.outcome_progress(), ..Stroke::WHOLE }))
            .collect();
    }
    let fading = routes_at(trace, playhead.previous_step()).into_iter().map(|route| {
        let emphasis = f32::from(route.outcome != RouteOutcome::Matched);
        (route, Stroke { drawn: 1.0, opacity: 1.0 - playhead.progress_between(0.0, 0.5), emphasis })
    });
    fading.chain(now.map(with(Stroke { drawn: playhead.progress, ..Stroke::WHOLE }))).collect()
}

fn routes_at(trace: &Trace<Board>, step: usize) -> Vec<Route> {
    let new = |letter, route: shisen::TileRoute, outcome| Route {
        step,
        letter,
        points: route.points().into(),
        outcome,
    };
    match trace.step(step) {
        Some(&ShisenStep::Route { letter, route, blocker, .. }) => {
            vec![new(letter, route, blocker.map_or(RouteOutcome::Clear, RouteOutcome::Blocked))]
        }
        Some(&ShisenStep::Reach { letter, route, .. }) => {
            vec![new(letter, route, RouteOutcome::Clear)]
        }
        Some(&ShisenStep::Match { letter, route }) => {
            vec![new(letter, route, RouteOutcome::Matched)]
        }
        Some(ShisenStep::Answer { .. }) => {
            let mut routes = Vec::new();
            for pair in &trace.index.deadlock {
                let blocked = pair.blockages.iter();
                routes.extend(
                    blocked.map(|it| new(pair.letter, it.route, RouteOutcome::Stuck(it.blocker))),
                );
            }
            routes
        }
        Some(ShisenStep::Try { .. } | ShisenStep::Spread { .. }) | None => Vec::new(),
    }
}
