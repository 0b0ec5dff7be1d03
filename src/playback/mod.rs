//! The playhead, and the commands that move it.

mod cues;
mod hold;
mod playhead;
mod schedule;
mod tempo;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::cues::ARRIVAL_TIME_SHARE;
pub(crate) use self::cues::SHORTEST_CUE_SECS;
pub(crate) use self::hold::Hold;
pub(crate) use self::playhead::Playhead;
pub(crate) use self::schedule::{FixedStep, Schedule};
pub(crate) use self::tempo::{Pace, StepTime, Tempo};
use crate::model::cue::Cue;
use crate::model::{Outline, PacingHints, StepRange};

const LEAST_CAMERA_MOVE_SECS: f64 = 0.9;
/// The time of each move on the way, in a run-up to a step.
const RUN_UP_MOVE_SECS: f64 = 0.2;

/// Which way to go through the steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// Towards the answer.
    Forwards,
    /// Towards the input.
    Backwards,
}

/// The only way to change a [`Playback`]. A command first finishes any move under way.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PlaybackCommand {
    /// Plays that way, or pauses if already playing that way.
    TogglePlay(Heading),
    /// Stops playing.
    Pause,
    /// Pauses and moves by this many steps, backwards if negative.
    Step(isize),
    /// Goes to a step at once, or to the last if there are fewer.
    Seek(usize),
    /// Pauses and goes to the start of the next chapter that way.
    Chapter(Heading),
    /// Pauses and goes to the next event that way.
    Event(Heading),
    /// Doubles the speed, up to 64×.
    Faster,
    /// Halves the speed, down to 0.25×.
    Slower,
    /// Starts the marked range here, or clears a mark that is here.
    MarkIn,
    /// Ends the marked range here, or clears a mark that is here.
    MarkOut,
    /// Repeats the marked range, or stops repeating it.
    ToggleLoop,
}

/// An unfinished move towards the current step.
#[derive(Clone, Copy, Debug, PartialEq)]
struct StepTransition {
    heading: Heading,
    progress: f64,
    /// Whether the camera makes a move meanwhile for which the schedule has allowed no time.
    has_camera_move: bool,
}

impl StepTransition {
    fn new(heading: Heading, progress: f64) -> Self {
        Self { heading, progress, has_camera_move: false }
    }
}

/// The steps at which playing starts and ends. Playing backwards, `start` is the greater.
struct PlayBounds {
    start: usize,
    end: usize,
}

/// Where the playhead is and what it is doing.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    /// The steps' times at the current speed.
    schedule: Schedule,
    step: usize,
    transition: Option<StepTransition>,
    playing: Option<Heading>,
    hold_left_secs: f64,
    /// The step that a run-up is heading for.
    run_up_to: Option<usize>,
    speed: f64,
    mark_in: Option<usize>,
    mark_out: Option<usize>,
    looping: bool,
    /// No command takes the playhead past this step.
    ceiling: Option<usize>,
    /// Whether a clip sets the playhead, which then moves although `playing` is `None`.
    is_in_clip: bool,
    /// How far a clip's frame is into its hold, once the playhead has been frozen for one.
    frozen_hold: Option<Hold>,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            schedule: Schedule::at_speed(Arc::default(), Tempo::default(), 1.0),
            step: 0,
            transition: None,
            playing: None,
            hold_left_secs: 0.0,
            run_up_to: None,
            speed: 1.0,
            mark_in: None,
            mark_out: None,
            looping: false,
            ceiling: None,
            is_in_clip: false,
            frozen_hold: None,
        }
    }
}

impl Playback {
    pub(crate) const SPEEDS: std::ops::RangeInclusive<f64> = 0.25..=64.0;

    /// The step that the playhead rests on or is moving to.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The number of steps.
    pub fn last_step(&self) -> usize {
        self.outline().last_step
    }

    /// The direction of play, or `None` while paused.
    pub fn playing(&self) -> Option<Heading> {
        self.playing
    }

    /// The speed as a factor, where 1 is the natural pace.
    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub(crate) fn set_speed(&mut self, speed: f64) {
        let speed = speed.clamp(*Self::SPEEDS.start(), *Self::SPEEDS.end());
        self.hold_left_secs *= self.speed / speed;
        self.speed = speed;
        self.set_tempo(self.schedule.tempo());
    }

    pub(crate) fn set_tempo(&mut self, tempo: Tempo) {
        self.schedule =
            Schedule::at_speed(Arc::clone(self.schedule.pacing_hints()), tempo, self.speed);
    }

    pub(crate) fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    pub(crate) fn outline(&self) -> &Outline {
        &self.schedule.pacing_hints().outline
    }

    pub(crate) fn is_looping(&self) -> bool {
        self.looping && self.ceiling.is_none()
    }

    pub(crate) fn is_still(&self) -> bool {
        self.playing.is_none() && self.transition.is_none()
    }

    pub(crate) fn is_moving_forwards(&self) -> bool {
        self.transition.is_some_and(|transition| transition.heading == Heading::Forwards)
    }

    /// Whether playback is too fast for a camera to follow.
    pub(crate) fn is_too_fast_for_camera(&self) -> bool {
        self.playing.is_some() && self.speed > Schedule::FASTEST_WITH_CLOSE_UPS
    }

    /// Makes the move that is under way slow enough for a camera to go with it.
    pub(crate) fn allow_for_camera(&mut self) {
        if let Some(transition) = &mut self.transition {
            transition.has_camera_move = true;
        }
    }

    pub(crate) fn marked(&self) -> Option<StepRange> {
        if self.mark_in.is_some() || self.mark_out.is_some() { Some(self.range()) } else { None }
    }

    /// The marked range, or else everything.
    fn range(&self) -> StepRange {
        StepRange { from: self.mark_in.unwrap_or(0), to: self.mark_out.unwrap_or(self.last_step()) }
    }

    pub(crate) fn playhead(&self) -> Playhead {
        match self.transition {
            None => Playhead { hold: self.hold(), ..Playhead::resting(self.step) },
            Some(StepTransition { heading: Heading::Forwards, progress, .. }) => {
                Playhead::moving(self.step, progress as f32)
            }
            Some(StepTransition { heading: Heading::Backwards, progress, .. }) => {
                Playhead::moving(self.step + 1, 1.0 - progress as f32)
            }
        }
    }

    fn hold(&self) -> Hold {
        let total_secs = self.schedule.step_time(self.step).hold_secs;
        let elapsed_secs = match self.playing {
            None => return self.frozen_hold.unwrap_or_default(),
            Some(Heading::Forwards) => total_secs - self.hold_left_secs,
            Some(Heading::Backwards) => self.hold_left_secs,
        };
        self.schedule.holding(self.step, elapsed_secs, total_secs).hold
    }

    /// Switches to another trace, paused at `step`. The speed and the looping stay as they are.
    pub(crate) fn load(&mut self, pacing_hints: Arc<PacingHints>, step: usize) {
        let step = step.min(pacing_hints.outline.last_step);
        let schedule = Schedule::at_speed(pacing_hints, self.schedule.tempo(), self.speed);
        *self =
            Self { schedule, step, speed: self.speed, looping: self.looping, ..Self::default() };
    }

    /// Takes a clip's schedule, so that sentences and the camera are timed as in the clip.
    pub(crate) fn use_clip_schedule(&mut self, schedule: Schedule) {
        self.schedule = schedule;
        self.is_in_clip = true;
    }

    /// The sentence to show at `step`. While paused, every step has its own, however fast it is.
    pub(crate) fn cue_at(&self, step: usize) -> Cue {
        if self.playing.is_some() || self.is_in_clip {
            self.schedule.cue_at(step)
        } else {
            Cue::Step(step)
        }
    }

    /// Freezes the playhead part of the way through a move, for a frame of a clip.
    pub(crate) fn freeze_at(&mut self, playhead: Playhead) {
        let progress = f64::from(playhead.fraction);
        self.step = playhead.step.min(self.last_step());
        self.frozen_hold = Some(playhead.hold);
        self.transition =
            (progress < 1.0).then_some(StepTransition::new(Heading::Forwards, progress));
    }

    pub(crate) fn is_frozen(&self) -> bool {
        self.frozen_hold.is_some()
    }

    /// Carries out a command.
    pub fn apply(&mut self, command: PlaybackCommand) {
        use {Heading::*, PlaybackCommand::*};
        let outline = Arc::clone(&self.schedule.pacing_hints().outline);
        self.step = self.destination();
        self.run_up_to = None;
        let step = self.step;
        match command {
            TogglePlay(heading) if self.playing == Some(heading) => self.playing = None,
            TogglePlay(heading) => self.play(heading),
            Pause => self.playing = None,
            Step(count) => self.pause_at(step.saturating_add_signed(count)),
            Seek(target) => {
                self.step = target.min(self.furthest_step());
                self.transition = None;
                self.hold_left_secs = self.schedule.step_time(self.step).hold_secs;
            }
            Chapter(Forwards) => self.pause_at(outline.chapter_after(step)),
            Chapter(Backwards) => self.pause_at(outline.chapter_before(step)),
            Event(Forwards) => self.pause_at(outline.stop_after(step)),
            Event(Backwards) => self.pause_at(outline.stop_before(step)),
            Faster => self.set_speed(self.speed * 2.0),
            Slower => self.set_speed(self.speed / 2.0),
            MarkIn => {
                self.mark_in = (self.mark_in != Some(step)).then_some(step);
                self.mark_out = self.mark_out.filter(|out| *out > step);
            }
            MarkOut => {
                self.mark_out = (self.mark_out != Some(step)).then_some(step);
                self.mark_in = self.mark_in.filter(|start| *start < step);
            }
            ToggleLoop => self.looping = !self.looping,
        }
    }

    /// Goes briskly through a few steps, with no holds, and plays only the last move in full.
    pub(crate) fn run_up(&mut self, steps: StepRange) {
        self.apply(PlaybackCommand::Seek(steps.from));
        self.pause_at(steps.from + 1);
        self.run_up_to = Some(steps.to.min(self.furthest_step()));
    }

    /// The step that the playhead will come to rest on, unless it is playing.
    pub(crate) fn destination(&self) -> usize {
        self.run_up_to.unwrap_or(self.step)
    }

    /// Keeps the playhead at or before `step`, until another trace is loaded.
    pub(crate) fn set_ceiling(&mut self, step: usize) {
        self.ceiling = Some(step);
        if self.step > step {
            self.apply(PlaybackCommand::Seek(step));
        }
    }

    pub(crate) fn is_at_ceiling(&self) -> bool {
        self.step == self.furthest_step()
    }

    /// The furthest step that the playhead may go to.
    fn furthest_step(&self) -> usize {
        self.ceiling.unwrap_or(usize::MAX).min(self.last_step())
    }

    fn pause_at(&mut self, target: usize) {
        self.playing = None;
        self.move_to(target.min(self.furthest_step()));
    }

    /// Only the last step of a longer jump is animated.
    fn move_to(&mut self, target: usize) {
        let heading = if target > self.step { Heading::Forwards } else { Heading::Backwards };
        self.transition = (target != self.step).then_some(StepTransition::new(heading, 0.0));
        self.step = target;
        self.hold_left_secs = self.schedule.step_time(target).hold_secs;
    }

    fn play_bounds(&self, heading: Heading) -> PlayBounds {
        let whole = StepRange { from: 0, to: self.furthest_step() };
        let range = if self.is_looping() { self.range() } else { whole };
        match heading {
            Heading::Forwards => PlayBounds { start: range.from, end: range.to },
            Heading::Backwards => PlayBounds { start: range.to, end: range.from },
        }
    }

    fn play(&mut self, heading: Heading) {
        let PlayBounds { start, end } = self.play_bounds(heading);
        if self.step == end || !(start.min(end)..=start.max(end)).contains(&self.step) {
            self.step = start;
        }
        self.transition = None;
        self.hold_left_secs = 0.0;
        self.playing = Some(heading);
    }

    /// Lets `secs` of real time pass.
    pub(crate) fn advance(&mut self, secs: f64) {
        let mut left_secs = secs;
        loop {
            if let Some(mut transition) = self.transition {
                let mut move_secs = self.schedule.step_time(self.playhead().step).move_secs;
                if self.step < self.destination() {
                    move_secs = move_secs.min(RUN_UP_MOVE_SECS);
                }
                if transition.has_camera_move {
                    move_secs = move_secs.max(LEAST_CAMERA_MOVE_SECS);
                }
                transition.progress += left_secs / move_secs;
                left_secs = (transition.progress - 1.0) * move_secs;
                self.transition = (transition.progress < 1.0).then_some(transition);
            }
            if self.transition.is_some() {
                return;
            }
            if self.step < self.destination() {
                self.move_to(self.step + 1);
                continue;
            }
            self.run_up_to = None;
            let Some(heading) = self.playing else { return };
            let PlayBounds { start, end } = self.play_bounds(heading);
            let arrived = if start <= end { self.step >= end } else { self.step <= end };
            if arrived && (!self.is_looping() || start == end) {
                self.playing = None;
                return;
            }
            if left_secs < self.hold_left_secs {
                self.hold_left_secs -= left_secs;
                return;
            }
            left_secs -= self.hold_left_secs;
            match heading {
                _ if arrived => self.apply(PlaybackCommand::Seek(start)),
                Heading::Forwards => self.move_to(self.step + 1),
                Heading::Backwards => self.move_to(self.step - 1),
            }
        }
    }
}
