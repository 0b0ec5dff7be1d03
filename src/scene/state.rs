//! The playhead, and the solver's state there, as resources.

use std::sync::Arc;

use bevy::prelude::*;

use super::stage::{Moment, Stage};
use super::{SceneSystems, Settings};
use crate::playback::Playback;
use crate::puzzle::{Puzzle, Trace};

pub fn plugin(app: &mut App) {
    app.init_resource::<PlaybackState>()
        .init_resource::<CurrentStep>()
        .register_type::<CurrentStep>();
    app.add_systems(Update, (keep_tempo, advance_playback).chain().in_set(SceneSystems::Advance));
    app.add_systems(Update, (follow_playhead, describe_step).in_set(SceneSystems::Expose));
}

/// The [`Playback`] of the current case. Call [`Playback::apply`] on it to move the playhead.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct PlaybackState(Playback);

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

fn keep_tempo(settings: Res<Settings>, mut playback: ResMut<PlaybackState>) {
    if playback.schedule().tempo() != settings.tempo() {
        playback.set_tempo(settings.tempo());
    }
}

/// `was_moving` keeps the long frame after a sleep from swallowing the start of a move.
fn advance_playback(
    time: Option<Res<Time>>,
    mut playback: ResMut<PlaybackState>,
    mut was_moving: Local<bool>,
) {
    if *was_moving
        && !playback.is_still()
        && let Some(time) = time
    {
        playback.advance(time.delta_secs_f64());
    }
    *was_moving = !playback.is_still();
}

fn follow_playhead(playback: Res<PlaybackState>, mut stages: Query<(&Stage, &mut Moment)>) {
    for (stage, mut moment) in &mut stages {
        moment.set_if_neq(playback.playhead().within(stage.run.last_step()).into());
    }
}

fn describe_step(
    playback: Res<PlaybackState>,
    settings: Res<Settings>,
    stages: Query<&Stage>,
    mut current: ResMut<CurrentStep>,
) {
    let Some(Stage { run, .. }) = stages.iter().find(|stage| stage.slot == 0) else { return };
    let step = playback.step().min(run.last_step());
    let narration = run.narrate(step);
    let code = run.code_line(&narration);
    let sentence = settings.lang.say(&narration.say);
    current.set_if_neq(CurrentStep { step, last_step: run.last_step(), code, sentence });
}

/// One puzzle's traces, one for each stage, at a step.
pub(super) struct Snapshot<P: Puzzle> {
    traces: Vec<Arc<Trace<P>>>,
    playhead: usize,
}

impl<P: Puzzle> Snapshot<P> {
    /// The first stage's, which is the one that other apps see.
    pub fn trace(&self) -> &Trace<P> {
        &self.traces[0]
    }

    pub fn step(&self) -> usize {
        self.playhead.min(self.trace().outline.last_step)
    }

    fn is_same_as(&self, other: &Self) -> bool {
        self.playhead == other.playhead
            && self.traces.iter().map(Arc::as_ptr).eq(other.traces.iter().map(Arc::as_ptr))
    }
}

/// A resource that shows a snapshot to other systems, the puzzle's own among them.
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
    let now = Snapshot { traces, playhead: playback.step() };
    if !state.is_some_and(|old| old.snapshot().is_same_as(&now)) {
        commands.insert_resource(S::new(now));
    }
}
