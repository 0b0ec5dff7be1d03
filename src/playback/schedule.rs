//! Maps steps to seconds, for the window, for clips and for subtitles.

use std::sync::Arc;

use super::Playhead;
use crate::puzzle::Outline;

/// How long a step moves, and how long it then stands still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Beat {
    pub move_secs: f64,
    pub hold_secs: f64,
}

impl Beat {
    pub const ROUTINE: Self = Self { move_secs: 0.4, hold_secs: 0.4 };
    pub const EVENT: Self = Self { move_secs: 0.6, hold_secs: 1.8 };

    pub fn secs(self) -> f64 {
        self.move_secs + self.hold_secs
    }

    fn lasting(self, secs: f64) -> Self {
        let factor = secs / self.secs();
        Self { move_secs: self.move_secs * factor, hold_secs: self.hold_secs * factor }
    }
}

/// The steps after `from` up to `to`: playing them leads from state `from` to state `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StepRange {
    pub from: usize,
    pub to: usize,
}

/// When each step of a range happens.
#[derive(Clone, Debug)]
pub(crate) struct Schedule {
    outline: Arc<Outline>,
    pub range: StepRange,
    routine: Beat,
    event: Beat,
}

impl Schedule {
    /// The least time in which an event's sentence can be taken in.
    pub const READABLE_EVENT_SECS: f64 = 1.2;

    pub fn at_speed(outline: Arc<Outline>, range: StepRange, speed: f64) -> Self {
        let [routine, event] = [Beat::ROUTINE, Beat::EVENT].map(|it| it.lasting(it.secs() / speed));
        Self { outline, range, routine, event }
    }

    /// Takes exactly `secs`. When time is short, the routine steps give way before the events.
    pub fn fitted(outline: Arc<Outline>, range: StepRange, secs: f64) -> Self {
        /// Faster than this, routine steps are a blur, so the events start to give way too.
        const BRISK_ROUTINE_SECS: f64 = 0.2;
        /// The routine steps keep this much of the time whatever happens.
        const LEAST_ROUTINE_SHARE: f64 = 0.15;

        let natural = Self::at_speed(outline, range, 1.0);
        let events = natural.events_by(range.to) as f64;
        let routines = (range.to - range.from) as f64 - events;
        if secs >= natural.secs() || events == 0.0 || routines == 0.0 {
            let speed = natural.secs() / secs;
            return Self::at_speed(natural.outline, range, speed.max(f64::MIN_POSITIVE));
        }
        let brisk = routines * BRISK_ROUTINE_SECS;
        let least = brisk.min(secs * LEAST_ROUTINE_SHARE);
        let event_secs = ((secs - brisk) / events)
            .clamp(Self::READABLE_EVENT_SECS, Beat::EVENT.secs())
            .min((secs - least) / events);
        Self {
            event: Beat::EVENT.lasting(event_secs),
            routine: Beat::ROUTINE.lasting((secs - event_secs * events) / routines),
            ..natural
        }
    }

    /// How many of the range's events have happened by `step`.
    pub fn events_by(&self, step: usize) -> usize {
        self.outline.events_by(step) - self.outline.events_by(self.range.from)
    }

    pub fn event_secs(&self) -> f64 {
        self.event.secs()
    }

    pub fn beat(&self, step: usize) -> Beat {
        if self.outline.is_event(step) { self.event } else { self.routine }
    }

    /// When the hold of `step` is over.
    pub fn end_of(&self, step: usize) -> f64 {
        let events = self.events_by(step);
        let routines = step - self.range.from - events;
        events as f64 * self.event.secs() + routines as f64 * self.routine.secs()
    }

    pub fn secs(&self) -> f64 {
        self.end_of(self.range.to)
    }

    pub fn playhead_at(&self, secs: f64) -> Playhead {
        let StepRange { from: mut done, to: mut step } = self.range;
        if secs <= 0.0 || done == step {
            return Playhead::resting(done);
        }
        while step - done > 1 {
            let middle = done.midpoint(step);
            if self.end_of(middle) < secs { done = middle } else { step = middle }
        }
        let fraction = (secs - self.end_of(done)) / self.beat(step).move_secs;
        Playhead { step, fraction: fraction.min(1.0) as f32 }
    }
}
