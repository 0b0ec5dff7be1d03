//! The shape of a trace, without its content: how long it is, its chapters and its events.

/// How a step turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Tone {
    Neutral,
    Good,
    Bad,
}

impl Tone {
    pub fn of(good: bool) -> Self {
        if good { Self::Good } else { Self::Bad }
    }
}

/// A step worth stopping for: a verdict, a match or a refusal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Event {
    pub step: usize,
    pub tone: Tone,
}

/// The steps after `from` up to `to`: playing them leads from state `from` to state `to`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StepRange {
    pub from: usize,
    pub to: usize,
}

impl StepRange {
    pub fn steps(self) -> std::ops::RangeInclusive<usize> {
        self.from + 1..=self.to
    }
}

/// Where a trace's chapters and events are. Steps count from 1, and step 0 is the untouched input.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outline {
    pub last_step: usize,
    /// The first step of each chapter, in order.
    pub chapters: Vec<usize>,
    /// Every event, in order.
    pub events: Vec<Event>,
    /// The steps of the events that turned out badly, in order.
    pub bad_events: Vec<usize>,
    /// The steps that find a fault ahead of its verdict, in order.
    pub faults: Vec<usize>,
    /// The steps at which a student's program decided what it gets wrong, in order.
    pub decisions: Vec<usize>,
}

impl Outline {
    /// How many events have happened by `step`, its own included.
    pub fn events_by(&self, step: usize) -> usize {
        self.events.partition_point(|event| event.step <= step)
    }

    /// How many chapters have begun by `step`, its own included.
    pub fn chapters_by(&self, step: usize) -> usize {
        self.chapters.partition_point(|first| *first <= step)
    }

    pub fn is_event(&self, step: usize) -> bool {
        self.events.binary_search_by_key(&step, |event| event.step).is_ok()
    }

    pub fn is_stop(&self, step: usize) -> bool {
        self.is_event(step)
            || self.faults.binary_search(&step).is_ok()
            || self.decisions.contains(&step)
    }

    pub fn event_after(&self, step: usize) -> usize {
        self.events.get(self.events_by(step)).map_or(self.last_step, |event| event.step)
    }

    pub fn event_before(&self, step: usize) -> usize {
        let earlier = &self.events[..self.events_by(step.saturating_sub(1))];
        earlier.last().map_or(0, |event| event.step)
    }

    /// The next event, or a fault or a decision that comes before it.
    pub fn stop_after(&self, step: usize) -> usize {
        let fault = self.faults.get(self.faults_by(step));
        let decision = self.decisions.iter().find(|it| **it > step);
        fault.into_iter().chain(decision).fold(self.event_after(step), |a, b| a.min(*b))
    }

    pub fn stop_before(&self, step: usize) -> usize {
        let fault = self.faults[..self.faults_by(step.saturating_sub(1))].last();
        let decision = self.decisions.iter().rfind(|it| **it < step);
        fault.into_iter().chain(decision).fold(self.event_before(step), |a, b| a.max(*b))
    }

    pub fn faults_by(&self, step: usize) -> usize {
        self.faults.partition_point(|fault| *fault <= step)
    }

    pub fn chapter_after(&self, step: usize) -> usize {
        self.chapters.get(self.chapters_by(step)).copied().unwrap_or(self.last_step)
    }

    pub fn chapter_before(&self, step: usize) -> usize {
        self.chapters[..self.chapters_by(step.saturating_sub(1))].last().copied().unwrap_or(0)
    }

    /// The numbers of the events within a range, from 0.
    pub fn events_in(&self, range: StepRange) -> std::ops::Range<usize> {
        self.events_by(range.from)..self.events_by(range.to)
    }

    pub fn bad_events_in(&self, range: StepRange) -> usize {
        let by = |step| self.bad_events.partition_point(|bad_event| *bad_event <= step);
        by(range.to) - by(range.from)
    }
}
