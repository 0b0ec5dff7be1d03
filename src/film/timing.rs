//! When the steps of a scene happen.

use std::ops::Range;

use super::span::StepSpan;
use crate::model::cue::Cue;
use crate::playback::{ARRIVAL_TIME_SHARE, Pace, Playhead, Schedule, Tempo};
use crate::puzzles::Lineup;

/// How a scene's length is set: by a playback speed, or as a total time.
#[derive(Clone, Copy)]
pub(crate) enum Length {
    AtSpeed(f64),
    Secs(f64),
}

/// The times of a scene: a pause on the first state, the steps, and a pause on the last. A
/// backwards scene is the forwards one with time reversed.
#[derive(Clone)]
pub(crate) struct Timing {
    pub span: StepSpan,
    pub schedule: Schedule,
    /// The pause before the first step starts.
    pub opening_secs: f64,
    pub secs: f64,
    /// Time that has been added to some steps' holds, in the order of the steps. It is kept apart from
    /// the schedule, so that it changes neither the moves nor which steps share a sentence.
    pub waits: Vec<AddedHold>,
}

#[derive(Clone, Copy)]
pub(crate) struct AddedHold {
    step: usize,
    secs: f64,
}

/// A cue, and when it shows within its scene.
pub(super) struct TimedCue {
    pub cue: Cue,
    pub secs: Range<f64>,
}

impl Timing {
    /// The timing of a plain clip, which has no script.
    pub fn of_clip(lineup: &Lineup, span: StepSpan, tempo: Tempo, length: Length) -> Self {
        /// The pause on the answer, in a clip that reaches it.
        const CLOSING_SECS: f64 = 1.5;
        /// The most that this pause takes of a clip whose length is given.
        const CLOSING_SHARE: f64 = 0.1;
        let range = span.range();
        let closing_secs = if range.to == lineup.lead().last_step() { CLOSING_SECS } else { 0.0 };
        // The opening pause, and the most that it takes of a clip whose length is given.
        let (opening_secs, opening_share) = match (tempo.pace, range.from) {
            (Pace::Explain, step) => (tempo.reading_secs(&lineup.lead().narrate(step).say), 0.1),
            (Pace::Even | Pace::Steady, 0) => (1.6, 0.03),
            (Pace::Even | Pace::Steady, _) => (0.6, 0.03),
        };
        let pacing_hints = lineup.pacing_hints_of(range);
        match length {
            Length::AtSpeed(speed) => {
                let schedule = Schedule::at_speed(pacing_hints, tempo, speed);
                let opening_secs = opening_secs / speed;
                let secs = opening_secs + schedule.secs() + closing_secs;
                Self { span, schedule, opening_secs, secs, waits: Vec::new() }
            }
            Length::Secs(secs) => {
                let opening_secs = opening_secs.min(secs * opening_share);
                let closing_secs = closing_secs.min(secs * CLOSING_SHARE);
                let schedule =
                    Schedule::fitted(pacing_hints, tempo, secs - opening_secs - closing_secs);
                Self { span, schedule, opening_secs, secs, waits: Vec::new() }
            }
        }
    }

    /// Past the scene's end, the playhead rests on the scene's final step.
    pub fn playhead_at(&self, secs: f64) -> Playhead {
        if secs >= self.secs {
            return Playhead::resting(self.span.to);
        }
        let secs = if self.span.is_backwards() { self.secs - secs } else { secs };
        let range = self.schedule.range();
        // The pause at the end lengthens the last step's hold, or the opening if there is no step.
        let last_hold_start = self.hold_start_of(range.to);
        if secs >= last_hold_start {
            return self.schedule.holding(
                range.to,
                secs - last_hold_start,
                self.secs - last_hold_start,
            );
        }
        let begun = self.waits.partition_point(|wait| self.hold_start_of(wait.step) <= secs);
        let step = self.waits[..begun].last().map_or(range.from, |wait| wait.step);
        let [start, end] = [self.hold_start_of(step), self.move_start_of(step + 1)];
        if secs < end {
            self.schedule.holding(step, secs - start, end - start)
        } else {
            self.schedule.playhead_at(secs - self.opening_secs - self.waited_by(step))
        }
    }

    /// Rests longer on a step.
    pub(super) fn add_wait(&mut self, step: usize, secs: f64) {
        let index = self.waits.partition_point(|wait| wait.step <= step);
        self.waits.insert(index, AddedHold { step, secs });
        self.secs += secs;
    }

    /// The waits of all steps up to and including `step`.
    fn waited_by(&self, step: usize) -> f64 {
        self.waits.iter().take_while(|wait| wait.step <= step).map(|wait| wait.secs).sum()
    }

    fn hold_start_of(&self, step: usize) -> f64 {
        if step == self.schedule.range().from {
            return 0.0;
        }
        self.move_start_of(step) + self.schedule.step_time(step).move_secs
    }

    /// When the scene gets to a step, and its sentence shows.
    pub(super) fn secs_reaching(&self, step: usize) -> f64 {
        if step == self.span.from {
            0.0
        } else if self.span.is_backwards() {
            self.secs - self.arrival_of(step + 1)
        } else {
            self.arrival_of(step)
        }
    }

    /// When a step's probe or route arrives, if the scene plays forwards.
    fn arrival_of(&self, step: usize) -> f64 {
        self.move_start_of(step) + self.schedule.step_time(step).move_secs * ARRIVAL_TIME_SHARE
    }

    pub fn move_start_of(&self, step: usize) -> f64 {
        self.opening_secs + self.schedule.end_of(step - 1) + self.waited_by(step - 1)
    }

    /// The cues in the order in which they show.
    pub(super) fn cues(&self) -> Vec<TimedCue> {
        let range = self.schedule.range();
        let mut cues = vec![TimedCue { cue: Cue::Step(range.from), secs: 0.0..self.secs }];
        let mut step = range.from + 1;
        while step <= range.to {
            let cue = self.schedule.cue_at(step);
            let start = if cue == Cue::Step(step) {
                self.arrival_of(step)
            } else {
                self.move_start_of(step)
            };
            if let Some(earlier) = cues.last_mut() {
                earlier.secs.end = start;
            }
            cues.push(TimedCue { cue, secs: start..self.secs });
            step = match cue {
                Cue::Step(_) => step + 1,
                Cue::Range(steps) => steps.to + 1,
            };
        }
        if self.span.is_backwards() {
            cues.reverse();
            for TimedCue { secs, .. } in &mut cues {
                *secs = self.secs - secs.end..self.secs - secs.start;
            }
        }
        cues
    }

    /// The cue that the scene ends on.
    pub(super) fn last_cue(&self) -> Cue {
        self.schedule.cue_at(self.span.to)
    }

    /// Whether the events go by too fast to read.
    pub fn is_rushed(&self) -> bool {
        let has_events = self.schedule.highlights_by(self.schedule.range().to) > 0;
        has_events && self.schedule.highlight_secs() < Schedule::READABLE_HIGHLIGHT_SECS - 1e-6
    }
}
