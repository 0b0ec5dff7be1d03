//! A stage: one run, its share of the screen, and where it is in that run.

use std::sync::Arc;

use bevy::prelude::*;

use super::board_view::BoardView;
use super::motion::share_between;
use crate::film::{Element, Hidden};
pub use crate::playback::ARRIVAL_TIME_SHARE;
use crate::playback::{Hold, Playhead};
use crate::puzzles::Run;
use crate::puzzles::replay::ReplayTrace;

/// One run of the current case. Its children are the case's pieces and strokes.
/// A comparison has two stages.
#[derive(Component)]
#[require(Viewport, BoardView, StagePlayhead)]
pub struct Stage {
    pub(crate) run: Run,
    /// 0 for the first stage.
    pub(crate) slot: usize,
}

impl Stage {
    /// The solved case on this stage.
    pub fn run(&self) -> &Run {
        &self.run
    }
}

/// Marks a stage that shows a student's program. The puzzle's own systems skip such a stage.
#[derive(Component, Deref)]
pub(crate) struct Replayed(pub Arc<ReplayTrace>);

/// Marks a stage whose puzzle shows the answer in a way of its own, and needs no room for it.
#[derive(Component)]
pub struct ShowsOwnAnswer;

/// A stage's share of the screen.
#[derive(Component, Default)]
pub struct Viewport {
    /// True if the stage shows its board with no card, caption or lists.
    pub is_bare: bool,
    pub card: Rect,
    pub scoreboard: Option<Rect>,
    pub dispute: Option<Rect>,
    /// How far a wrong answer's banner, and its marks on the board, have appeared.
    pub dispute_opacity: f32,
    /// What is left of the card for the puzzle.
    pub board: Rect,
    /// Where the answer is written. It opens under the board during the last step.
    pub answer: Option<Rect>,
    pub legend: Option<Rect>,
    /// An area for the puzzle's lists, below the caption of a portrait clip.
    pub aside: Option<Rect>,
    pub caption: Option<Rect>,
    pub(crate) hidden: Hidden,
    /// True in a portrait clip, whose board takes all the width that it can.
    pub is_portrait: bool,
}

impl Viewport {
    pub fn has_lists(&self) -> bool {
        !self.is_bare && !self.hidden.has(Element::Lists)
    }

    pub fn shows_answer(&self) -> bool {
        !self.is_bare && !self.hidden.has(Element::Verdict)
    }
}

/// How far through a move its probe or route arrives. Whatever follows from that comes after.
pub const ARRIVAL: f32 = 0.7;
// Stops the build unless a move has just passed `ARRIVAL` at `ARRIVAL_TIME_SHARE`. The easing is a smoothstep.
const _: () = {
    let time = ARRIVAL_TIME_SHARE as f32;
    let progress = time * time * (3.0 - 2.0 * time);
    assert!(progress >= ARRIVAL && progress < ARRIVAL + 0.05);
};

/// Where a stage is in its own run.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct StagePlayhead {
    pub step: usize,
    /// How far the move to `step` has got, eased, from 0 to 1.
    pub progress: f32,
    /// The share of the move's time that has passed, for motion with a timing of its own.
    pub time: f32,
    pub(crate) hold: Hold,
    /// Whether the move has its bursts and shakes.
    pub has_effects: bool,
}

impl StagePlayhead {
    pub(crate) fn new(Playhead { step, fraction, hold }: Playhead, has_effects: bool) -> Self {
        let progress = EaseFunction::SmoothStep.sample_clamped(fraction);
        Self { step, progress, time: fraction, hold, has_effects }
    }

    /// For a move with a long effect. All else on screen waits, and then makes its usual move
    /// round the arrival.
    pub fn waiting_for_effect(self) -> Self {
        const SHARE: f32 = 0.25;
        let start = ARRIVAL_TIME_SHARE as f32 * (1.0 - SHARE);
        let progress =
            EaseFunction::SmoothStep.sample_clamped(self.time_between(start, start + SHARE));
        Self { progress, ..self }
    }

    pub fn at_rest(step: usize) -> Self {
        Self::new(Playhead::resting(step), false)
    }

    pub fn previous_step(self) -> usize {
        self.step.saturating_sub(1)
    }

    /// Progress through the part of the move from `start` to `end`, from 0 to 1.
    pub fn progress_between(self, start: f32, end: f32) -> f32 {
        share_between(self.progress, start, end)
    }

    /// Like `progress_between`, but at an even rate and between two shares of the move's time.
    pub fn time_between(self, start: f32, end: f32) -> f32 {
        share_between(self.time, start, end)
    }

    /// The progress of an effect between two shares of the move's time. Without effects it is over.
    pub fn effect_between(self, start: f32, end: f32) -> f32 {
        if self.has_effects { self.time_between(start, end) } else { 1.0 }
    }

    /// The progress of an effect that starts as the probe or the route arrives.
    pub fn impact(self) -> f32 {
        self.effect_between(ARRIVAL_TIME_SHARE as f32, 1.0)
    }

    /// How far the step's outcome has appeared.
    pub fn outcome_progress(self) -> f32 {
        self.progress_between(ARRIVAL, 1.0)
    }

    /// The latest step whose outcome may be told.
    pub fn settled_step(self) -> usize {
        if self.progress >= ARRIVAL { self.step } else { self.previous_step() }
    }

    /// How far the outcome of `step` has appeared: 0 before that step, and 1 after it.
    pub fn outcome_of(self, step: usize) -> f32 {
        if self.step == step { self.outcome_progress() } else { f32::from(self.step > step) }
    }
}

/// A query filter for new stages that show the puzzle's own solver.
pub(crate) type NewlySolved = (Added<Stage>, Without<Replayed>);
