//! The playhead, and the solver's state there, as resources.

use std::sync::Arc;

use bevy::prelude::*;

use super::stage::{Moment, Stage};
use super::{SceneSystems, Settings};
use crate::playback::Playback;
use crate::puzzle::{Puzzle, Trace};

pub fn plugin(app: &mut App) {
    app.init_resource::<PlaybackState>().init_resource::<CurrentStep>();
    app.add_systems(Update, advance_playback.in_set(SceneSystems::Advance));
    app.add_systems(Update, (follow_playhead, describe_step).in_set(SceneSystems::Expose));
}

/// The [`Playback`] of the current case. Call [`Playback::apply`] on it to move the playhead.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct PlaybackState(Playback);

/// The first stage's step. It changes only when the step, the case or the language does.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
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

/// `was_moving` keeps the long frame after a sleep from swallowing the start of a move.
fn advance_playback(
    time: Option<Res<Time>>,
    mut playback: ResMut<PlaybackState>,
    mut was_moving: Local<bool>,
) {
    if let Some(time) = time.filter(|_| *was_moving && !playback.is_still()) {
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

/// One puzzle's trace at a step.
pub(super) struct Snapshot<P: Puzzle> {
    pub trace: Arc<Trace<P>>,
    pub step: usize,
}

/// A resource that shows a snapshot to other systems.
pub(super) trait PuzzleState: Resource {
    type Puzzle: Puzzle;
    fn new(snapshot: Snapshot<Self::Puzzle>) -> Self;
    fn snapshot(&self) -> &Snapshot<Self::Puzzle>;
}

/// Keeps `S` at the playhead while its puzzle is on the first stage, and removes it otherwise.
pub(super) fn expose<S: PuzzleState>(
    mut commands: Commands,
    playback: Res<PlaybackState>,
    stages: Query<&Stage>,
    state: Option<Res<S>>,
) {
    let trace = stages
        .iter()
        .find(|stage| stage.slot == 0)
        .and_then(|stage| stage.run.typed::<S::Puzzle>());
    let now =
        trace.map(|trace| Snapshot { step: playback.step().min(trace.outline.last_step), trace });
    match (now, state.as_deref().map(S::snapshot)) {
        (Some(now), Some(old)) if now.step == old.step && Arc::ptr_eq(&now.trace, &old.trace) => {}
        (Some(now), _) => commands.insert_resource(S::new(now)),
        (None, Some(_)) => commands.remove_resource::<S>(),
        (None, None) => {}
    }
}
