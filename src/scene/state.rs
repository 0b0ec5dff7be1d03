//! The solver's state at the playhead, as resources.

use std::sync::Arc;

use bevy::prelude::*;

use super::loader::Loader;
use super::playing::PlaybackState;
use super::stage::{Stage, StagePlayhead};
use super::{SceneSystems, Settings};
use crate::model::{Puzzle, Trace};

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentStep>().register_type::<CurrentStep>();
    app.add_systems(Update, (update_stage_playheads, describe_step).in_set(SceneSystems::Expose));
}

/// The first stage's step. It changes only when the step, the case or the language does.
#[derive(Resource, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Resource)]
#[non_exhaustive]
pub struct CurrentStep {
    /// 0 is the untouched input.
    pub step: usize,
    /// The step that gives the answer.
    pub last_step: usize,
    /// The line of pseudo-code that the step is on. Empty at step 0.
    pub code: &'static str,
    /// What happened and why.
    pub sentence: String,
}

fn update_stage_playheads(
    playback: Res<PlaybackState>,
    loader: Res<Loader>,
    mut stages: Query<(&Stage, &mut StagePlayhead)>,
) {
    let (Some(lineup), playhead) = (loader.lineup(), playback.playhead()) else { return };
    let steps_of_move = |slot| {
        [playhead.step.saturating_sub(1), playhead.step].map(|step| lineup.step_of(slot, step))
    };
    let longest = (0..lineup.runs().len())
        .map(steps_of_move)
        .map(|[before, after]| after - before)
        .max()
        .unwrap_or(1);
    let has_effects = playback.schedule().has_effects(playhead.step);
    for (stage, mut stage_playhead) in &mut stages {
        let own = playhead.on_side(steps_of_move(stage.slot), longest);
        let own = StagePlayhead::new(own, has_effects);
        let has_long_effect = playback.schedule().has_long_effect(playhead.step);
        stage_playhead.set_if_neq(if has_long_effect { own.waiting_for_effect() } else { own });
    }
}

fn describe_step(
    playback: Res<PlaybackState>,
    settings: Res<Settings>,
    loader: Res<Loader>,
    mut current: ResMut<CurrentStep>,
) {
    let Some(lineup) = loader.lineup() else { return };
    let run = &lineup.runs()[0];
    let step = lineup.step_of(0, playback.step());
    let narration = run.narrate(step);
    let code = run.code_line(&narration);
    let sentence = settings.lang.say(&narration.say);
    current.set_if_neq(CurrentStep { step, last_step: run.last_step(), code, sentence });
}

/// One puzzle's traces, one for each stage, at a step.
pub(super) struct Snapshot<P: Puzzle> {
    traces: Vec<Arc<Trace<P>>>,
    step: usize,
}

impl<P: Puzzle> Snapshot<P> {
    /// The first stage's trace, which is the one that other apps see.
    pub fn trace(&self) -> &Trace<P> {
        &self.traces[0]
    }

    pub fn step(&self) -> usize {
        self.step
    }

    fn is_same_as(&self, other: &Self) -> bool {
        self.step == other.step
            && self.traces.iter().map(Arc::as_ptr).eq(other.traces.iter().map(Arc::as_ptr))
    }
}

/// A puzzle's public state resource, which wraps a snapshot of its traces.
pub(super) trait PuzzleState: Resource {
    type Puzzle: Puzzle;
    fn new(snapshot: Snapshot<Self::Puzzle>) -> Self;
    fn snapshot(&self) -> &Snapshot<Self::Puzzle>;

    fn trace_on(&self, stage: &Stage) -> &Trace<Self::Puzzle> {
        &self.snapshot().traces[stage.slot]
    }
}

/// Keeps `S` at the playhead while its puzzle is on the stages, and removes it otherwise.
pub(super) fn expose<S: PuzzleState>(
    mut commands: Commands,
    playback: Res<PlaybackState>,
    loader: Res<Loader>,
    stages: Query<&Stage>,
    state: Option<Res<S>>,
) {
    let mut stages: Vec<_> = stages.iter().collect();
    stages.sort_by_key(|stage| stage.slot);
    let traces: Vec<_> = stages.iter().filter_map(|stage| stage.run.typed()).collect();
    if traces.is_empty() {
        if state.is_some() {
            commands.remove_resource::<S>();
        }
        return;
    }
    let now =
        Snapshot { traces, step: loader.lineup().map_or(0, |it| it.step_of(0, playback.step())) };
    if !state.is_some_and(|old| old.snapshot().is_same_as(&now)) {
        commands.insert_resource(S::new(now));
    }
}
