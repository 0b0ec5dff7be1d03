//! Solves the current case off the main thread, and puts each run on a stage.

use std::time::Duration;

use bevy::prelude::*;

use super::camera::Zoom;
use super::cases::{CaseEntry, Cases, UniqueId};
use super::job::{Job, Waker};
use super::playing::PlaybackState;
use super::settings::{Mode, Settings};
use super::stage::{Replayed, Stage};
use super::system_sets::SceneSystems;
use crate::model::{Detail, Strategy, Variant};
use crate::problem::Problem;
use crate::puzzles::Lineup;
use crate::system::interrupt::StopReason;

pub fn plugin(app: &mut App) {
    app.init_resource::<Loader>().init_resource::<Waker>().init_resource::<Zoom>();
    app.add_message::<SolveFailed>();
    app.add_systems(Update, (request_runs, spawn_solved_stages).chain().in_set(SceneSystems::Load));
}

/// Sent when a solve fails. The loader then falls back to the default strategy, if it can.
#[derive(Message)]
pub struct SolveFailed(pub Problem);

/// Everything that a solve depends on. The case is solved again whenever this changes.
#[derive(Clone, PartialEq)]
struct SolveRequest {
    entry: UniqueId,
    version: UniqueId,
    variants: Vec<Variant>,
    /// True in a quiz and for a model solution, which have no use for what the case says about answers.
    hides_answers: bool,
    /// The version of the student's program, if a side runs it.
    solution: Option<UniqueId>,
}

impl SolveRequest {
    fn new(entry: &CaseEntry, settings: &Settings) -> Self {
        let variants: Vec<_> =
            settings.sides(entry).into_iter().map(|side| entry.case().variant(side)).collect();
        let runs_yours = variants.iter().any(|variant| variant.strategy == Strategy::Yours);
        let solution = settings.solution_for(entry).filter(|_| runs_yours).map(|it| it.version);
        let hides_answers = settings.mode == Mode::Quiz || settings.models.is_some();
        Self { entry: entry.id, version: entry.version, variants, hides_answers, solution }
    }
}

type Solving = Job<Result<Lineup, StopReason>>;

/// Tracks which solve is on the stages, and which is still running.
#[derive(Resource, Default)]
pub struct Loader {
    shown: Option<SolveRequest>,
    lineup: Option<Lineup>,
    pending: Option<(SolveRequest, Solving)>,
    /// The step at which the next solved case opens, in place of the usual one.
    pub opening_step: Option<usize>,
}

impl Loader {
    /// A loader that shows `lineup`, which is solved already.
    pub fn with_lineup(entry: &CaseEntry, settings: &Settings, lineup: Lineup) -> Self {
        Self {
            pending: Some((SolveRequest::new(entry, settings), Job::ended(Ok(Ok(lineup))))),
            ..default()
        }
    }

    #[cfg(test)]
    pub fn failing(entry: &CaseEntry, settings: &Settings) -> Self {
        let solving = Job::spawn(&default(), |_| panic!("no solver"));
        Self { pending: Some((SolveRequest::new(entry, settings), solving)), ..default() }
    }

    /// The runs that are on the stages.
    pub fn lineup(&self) -> Option<&Lineup> {
        self.lineup.as_ref()
    }

    /// Whether the pending solve runs a student's program.
    pub fn is_replaying(&self) -> bool {
        self.pending.as_ref().is_some_and(|(request, _)| request.solution.is_some())
    }

    /// Whether the stages show what the cases and the settings ask for.
    pub fn is_current(&self, cases: &Cases, settings: &Settings) -> bool {
        cases.entry().map(|entry| SolveRequest::new(entry, settings)) == self.shown
    }

    /// Where the playhead belongs when the case on screen has been solved again. `None` for
    /// another case or another rule, which starts afresh.
    fn step_to_resume_at(
        &self,
        request: &SolveRequest,
        lineup: &Lineup,
        playback: &PlaybackState,
    ) -> Option<usize> {
        let old = self.shown.as_ref().filter(|old| old.entry == request.entry)?;
        let variant = lineup.runs()[0].variant;
        // Another strategy or program has other steps, but the same chapters.
        let same_chapter = || {
            let chapter = playback.outline().chapters_by(playback.step()).checked_sub(1)?;
            lineup.lead().outline().chapters.get(chapter).copied()
        };
        let involves_yours = old.solution.is_some() || request.solution.is_some();
        let step = if involves_yours && variant.detail != Detail::Answer {
            let is_same_run = old.version == request.version && old.solution == request.solution;
            let same_step = match &self.lineup {
                Some(earlier) if is_same_run => lineup.step_like(earlier, playback.step()),
                _ => None,
            };
            let step = same_step.or(lineup.first_difference()).or(lineup.lead().deciding_step);
            step.or_else(|| same_chapter().filter(|_| old.version == request.version))
        } else if old.version != request.version {
            Some(playback.step())
        } else if lineup.runs().len() > 1 {
            lineup.first_difference()
        } else if old.variants[0].rule == variant.rule {
            same_chapter()
        } else {
            return None;
        };
        Some(step.unwrap_or(0))
    }
}

/// The step at which a newly shown case opens: where two runs first differ, or else the step that
/// decides a wrong answer. A case with a lesson skips the latter, to show its lesson.
fn first_step_to_show(lineup: &Lineup) -> usize {
    let lead = lineup.lead();
    let deciding_step = if lead.case.lesson.is_some() { None } else { lead.deciding_step };
    lineup.first_difference().or(deciding_step).unwrap_or(0)
}

fn request_runs(
    cases: Res<Cases>,
    settings: Res<Settings>,
    waker: Res<Waker>,
    mut loader: ResMut<Loader>,
) {
    let Some(entry) = cases.entry() else { return };
    let request = SolveRequest::new(entry, &settings);
    if loader.shown.as_ref() == Some(&request) {
        loader.pending = None;
    } else if loader.pending.as_ref().is_none_or(|(pending, _)| *pending != request) {
        let case = if request.hides_answers {
            entry.case().without_answers()
        } else {
            entry.case().clone()
        };
        let sides = settings.sides(entry);
        let yours = settings.solution_for(entry).map(|it| it.program.clone());
        let solving = Job::spawn(&waker, move |cancellation| {
            case.line_up(&sides, yours.as_ref(), cancellation)
        });
        // This cancels the solve that it replaces.
        loader.pending = Some((request, solving));
    }
}

fn spawn_solved_stages(
    mut commands: Commands,
    mut loader: ResMut<Loader>,
    mut settings: ResMut<Settings>,
    mut playback: ResMut<PlaybackState>,
    mut zoom: ResMut<Zoom>,
    mut failures: MessageWriter<SolveFailed>,
    stages: Query<Entity, With<Stage>>,
) {
    /// About one frame, so that a quick solve shows in the frame that asked for it.
    const TIMEOUT: Duration = Duration::from_millis(25);
    let Some(result) = loader.pending.as_mut().and_then(|(_, solving)| solving.wait_once(TIMEOUT))
    else {
        return;
    };
    let Some((request, _)) = loader.pending.take() else { return };
    let lineup = match result.map_err(StopReason::Failed).flatten() {
        Ok(lineup) => lineup,
        // The app is quitting.
        Err(StopReason::Interrupted) => return,
        Err(StopReason::Failed(problem)) => {
            failures.write(SolveFailed(problem));
            if !settings.fall_back_to_default_strategy() {
                // With nothing to fall back on, the stage stays empty and keys work again.
                loader.shown = Some(request);
                loader.lineup = None;
                playback.load(default(), 0);
                for stage in &stages {
                    commands.entity(stage).despawn();
                }
            }
            return;
        }
    };
    let step = loader.step_to_resume_at(&request, &lineup, &playback).unwrap_or_else(|| {
        *zoom = default();
        first_step_to_show(&lineup)
    });
    playback.load(lineup.pacing_hints.clone(), loader.opening_step.take().unwrap_or(step));
    loader.shown = Some(request);
    for stage in &stages {
        commands.entity(stage).despawn();
    }
    for (slot, run) in lineup.runs().iter().cloned().enumerate() {
        let replay = run.replay.clone().map(Replayed);
        let mut stage = commands.spawn((Stage { run, slot }, Name::new("Stage")));
        if let Some(replay) = replay {
            stage.insert(replay);
        }
    }
    loader.lineup = Some(lineup);
}
