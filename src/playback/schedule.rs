//! Maps steps to seconds, for the window, for clips and for subtitles.

use std::fmt::Debug;
use std::sync::Arc;

use super::hold::Hold;
use super::playhead::Playhead;
use super::tempo::{Pace, StepTime, Tempo};
use crate::model::{Lesson, PacingHints, StepRange};
use crate::style::Motion;

/// The extra time of a step that is new to the viewer: a slower move, and a hold to read in.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ReadingPause {
    step: usize,
    extra: StepTime,
}

/// A step whose time an author has set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FixedStep {
    pub step: usize,
    pub step_time: StepTime,
}

/// When each step of a range happens.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Schedule {
    pacing_hints: Arc<PacingHints>,
    tempo: Tempo,
    routine: StepTime,
    highlight: StepTime,
    /// A few dozen at most, so a linear search will do.
    pauses: Vec<ReadingPause>,
    /// Steps with an author's times, in order, which neither speed nor fitting changes.
    fixed: Vec<FixedStep>,
    /// The extra time for a step in which the camera moves. `None` if there is no time for
    /// close-ups.
    camera_secs: Option<f64>,
    /// False if the motion is calm, or the speed too high for effects.
    allows_effects: bool,
    /// How fast long effects play in time of their own. `None` if they get none.
    effect_speed: Option<f64>,
}

impl Schedule {
    /// The least time in which a highlight's sentence can be taken in.
    pub const READABLE_HIGHLIGHT_SECS: f64 = 1.2;
    pub const FASTEST_WITH_CLOSE_UPS: f64 = 1.25;
    /// Any faster, an effect would only be a flicker.
    const FASTEST_WITH_EFFECTS: f64 = 4.0;

    pub fn new(pacing_hints: Arc<PacingHints>, tempo: Tempo, fixed: Vec<FixedStep>) -> Self {
        const CAMERA_SECS: f64 = 0.6;
        const SLOWER_MOVE_SECS: f64 = 0.5;
        let mut schedule = Self {
            pacing_hints,
            tempo,
            routine: tempo.routine(),
            highlight: tempo.highlight(),
            pauses: Vec::new(),
            fixed,
            camera_secs: None,
            allows_effects: tempo.motion == Motion::Full,
            effect_speed: None,
        };
        if tempo.pace == Pace::Explain {
            let pause = |Lesson { step, sentence }: &Lesson| {
                let secs = tempo.reading_secs(sentence) - schedule.step_time(*step).hold_secs;
                let extra = StepTime { move_secs: SLOWER_MOVE_SECS, hold_secs: secs.max(0.0) };
                ReadingPause { step: *step, extra }
            };
            let lessons = schedule.pacing_hints.lessons.iter();
            schedule.pauses = lessons
                .filter(|lesson| schedule.fixed_at(lesson.step).is_none())
                .map(pause)
                .collect();
            schedule.camera_secs = Some(CAMERA_SECS);
            schedule.effect_speed = schedule.allows_effects.then_some(1.0);
        }
        schedule
    }

    pub fn at_speed(pacing_hints: Arc<PacingHints>, tempo: Tempo, speed: f64) -> Self {
        Self::new(pacing_hints, tempo, Vec::new()).sped_up(speed)
    }

    pub fn sped_up(mut self, speed: f64) -> Self {
        self.routine = self.routine.lasting(self.routine.secs() / speed);
        self.highlight = self.highlight.lasting(self.highlight.secs() / speed);
        for pause in &mut self.pauses {
            pause.extra = pause.extra.lasting(pause.extra.secs() / speed);
        }
        let has_close_ups = speed <= Self::FASTEST_WITH_CLOSE_UPS;
        self.camera_secs =
            if has_close_ups { self.camera_secs.map(|secs| secs / speed) } else { None };
        self.allows_effects &= speed <= Self::FASTEST_WITH_EFFECTS;
        self.effect_speed = self.effect_speed.filter(|_| self.allows_effects).map(|it| it * speed);
        self
    }

    /// A schedule that takes exactly `secs`. When time is short, routine steps are shortened before
    /// highlights.
    pub fn fitted(pacing_hints: Arc<PacingHints>, tempo: Tempo, secs: f64) -> Self {
        Self::new(pacing_hints, tempo, Vec::new()).lasting(secs)
    }

    /// Stretches or shortens the schedule to `secs`. That must be more than the fixed steps take,
    /// unless all steps are fixed.
    pub fn lasting(mut self, secs: f64) -> Self {
        let secs = secs - self.fixed_secs_by(usize::MAX);
        if secs < self.free_secs() {
            self.camera_secs = None;
        }
        if secs < self.free_secs() {
            self.shorten_effects(secs);
        }
        if self.free_secs() <= 0.0 {
            return self;
        }
        if secs >= self.free_secs() {
            let speed = self.free_secs() / secs;
            return self.sped_up(speed);
        }
        self.shorten_pauses(secs);
        let secs = secs - self.effect_secs_by(usize::MAX);
        self.shorten_steps(secs - self.paused_secs_by(usize::MAX));
        self
    }

    /// The total time of the steps that are not fixed.
    pub fn free_secs(&self) -> f64 {
        self.free_secs_by(self.range().to)
    }

    fn fixed_at(&self, step: usize) -> Option<StepTime> {
        let index = self.fixed.binary_search_by_key(&step, |fixed| fixed.step).ok()?;
        Some(self.fixed[index].step_time)
    }

    /// Here and below, `_by(step)` means from the start of the range up to and including `step`.
    fn fixed_by(&self, step: usize) -> impl Iterator<Item = &FixedStep> {
        self.fixed.iter().filter(move |fixed| fixed.step <= step)
    }

    fn fixed_secs_by(&self, step: usize) -> f64 {
        self.fixed_by(step).map(|fixed| fixed.step_time.secs()).sum()
    }

    fn free_highlights_by(&self, step: usize) -> usize {
        self.highlights_by(step)
            - self.fixed_by(step).filter(|fixed| self.is_highlight(fixed.step)).count()
    }

    /// The share of a clip that routine steps always keep. It is larger in a comparison, where they
    /// are the point.
    fn least_routine_share(&self) -> f64 {
        if self.pacing_hints.is_race { 0.5 } else { 0.15 }
    }

    /// Speeds long effects up until they take only a share of `secs`, or else drops them.
    fn shorten_effects(&mut self, secs: f64) {
        const MOST_SHARE: f64 = 0.45;
        const FASTEST: f64 = 2.5;
        let speed = (self.effect_secs_by(usize::MAX) / (secs * MOST_SHARE)).max(1.0);
        self.effect_speed = self.effect_speed.map(|it| it * speed).filter(|it| *it <= FASTEST);
    }

    /// Half a reading time is of no use, so this drops some pauses and keeps the others nearly
    /// whole.
    fn shorten_pauses(&mut self, secs: f64) {
        const USUAL_SHARE: f64 = 0.3;
        const SHORTEST: f64 = 0.6;
        let end = self.range().to;
        let wanted = self.paused_secs_by(end);
        let most = secs * (1.0 - self.least_routine_share())
            - self.free_highlights_by(end) as f64 * self.highlight.secs()
            - self.effect_secs_by(end);
        let mut budget = (secs - (self.free_secs() - wanted)).max(most.min(secs * USUAL_SHARE));
        let factor = if wanted > 0.0 { (budget / wanted).clamp(SHORTEST, 1.0) } else { 1.0 };

        let mut by_priority = std::mem::take(&mut self.pauses);
        by_priority.sort_by_key(|pause| !self.is_highlight(pause.step));
        for ReadingPause { step, extra } in by_priority {
            let extra = extra.lasting(extra.secs() * factor);
            if extra.secs() <= budget + 1e-9 {
                budget -= extra.secs();
                self.pauses.push(ReadingPause { step, extra });
            }
        }
    }

    fn shorten_steps(&mut self, secs: f64) {
        /// Faster than this, routine steps are a blur, so highlights start to be shortened too.
        const BRISK_ROUTINE_SECS: f64 = 0.2;
        let end = self.range().to;
        let highlights = self.free_highlights_by(end) as f64;
        let routines = self.routines_by(end) as f64;
        let brisk = routines * BRISK_ROUTINE_SECS;
        let least = brisk.min(secs * self.least_routine_share());
        if highlights > 0.0 {
            let each = ((secs - brisk) / highlights)
                .clamp(Self::READABLE_HIGHLIGHT_SECS, self.highlight.secs());
            self.highlight = self.highlight.lasting(each.min((secs - least) / highlights));
        }
        if routines > 0.0 {
            self.routine =
                self.routine.lasting((secs - self.highlight.secs() * highlights) / routines);
        }
    }

    pub fn pacing_hints(&self) -> &Arc<PacingHints> {
        &self.pacing_hints
    }

    pub fn tempo(&self) -> Tempo {
        self.tempo
    }

    pub fn range(&self) -> StepRange {
        self.pacing_hints.range
    }

    /// How many of the range's highlights have happened by `step`. At the even pace, only events
    /// count as highlights.
    pub fn highlights_by(&self, step: usize) -> usize {
        let PacingHints { outline, highlights, range, .. } = &*self.pacing_hints;
        match self.tempo.pace {
            Pace::Explain => highlights.partition_point(|highlight| *highlight <= step),
            Pace::Even => outline.events_by(step).saturating_sub(outline.events_by(range.from)),
            Pace::Steady => 0,
        }
    }

    /// How many routine steps have happened by `step`. In a comparison, this includes the other
    /// side's steps that were waited for.
    fn routines_by(&self, step: usize) -> usize {
        let from = self.range().from;
        step - from - self.free_highlights_by(step) - self.fixed_by(step).count()
            + self.pacing_hints.waited_by(step)
            - self.pacing_hints.waited_by(from)
    }

    fn paused_secs_by(&self, step: usize) -> f64 {
        self.pauses.iter().filter(|pause| pause.step <= step).map(|pause| pause.extra.secs()).sum()
    }

    pub fn is_highlight(&self, step: usize) -> bool {
        self.highlights_by(step) > self.highlights_by(step.saturating_sub(1))
    }

    /// The unbroken run of steps around `step` that each take less than `secs`, or `None` if `step`
    /// takes longer. The trace's last step, which gives the answer, is never among them.
    pub fn fast_steps_around(&self, step: usize, secs: f64) -> Option<StepRange> {
        let PacingHints { outline, range, highlights, long_effects, .. } = &*self.pacing_hints;
        if self.routine.secs() >= secs || step <= range.from {
            return None;
        }
        let paused = self
            .pauses
            .iter()
            .map(|pause| pause.step)
            .chain(self.fixed.iter().map(|fixed| fixed.step));
        let mut slow: Vec<_> = paused.filter(|step| self.step_time(*step).secs() >= secs).collect();
        slow.push(outline.last_step);
        let passed = long_effects.partition_point(|it| *it <= step);
        let nearest_effects = long_effects.iter().skip(passed.saturating_sub(1)).take(2);
        slow.extend(nearest_effects.filter(|it| self.has_long_effect(**it)));
        if self.highlight.secs() >= secs {
            match self.tempo.pace {
                Pace::Steady => {}
                Pace::Explain => {
                    let passed = self.highlights_by(step);
                    slow.extend(highlights.iter().skip(passed.saturating_sub(1)).take(2));
                }
                Pace::Even => {
                    slow.extend([outline.event_before(step + 1), outline.event_after(step)])
                }
            }
        }
        let from = slow.iter().copied().filter(|it| *it <= step).fold(range.from, usize::max);
        let to = slow.iter().filter(|it| **it > step).map(|it| it - 1).fold(range.to, usize::min);
        (from < step).then_some(StepRange { from, to })
    }

    /// Whether the camera has time for close-ups. If not, it pulls back and stays still.
    pub fn has_close_ups(&self) -> bool {
        self.camera_secs.is_some()
    }

    /// Whether a step is shown with bursts, shakes and flowing light.
    pub fn has_effects(&self, step: usize) -> bool {
        const LEAST_STEP_SECS: f64 = 0.14;
        self.allows_effects && self.step_time(step).secs() >= LEAST_STEP_SECS
    }

    /// Whether the move to `step` has a long effect, and the time to show it.
    pub fn has_long_effect(&self, step: usize) -> bool {
        (self.effect_speed.is_some() || self.may_play_effect_in_hold(step))
            && self.pacing_hints.long_effects.binary_search(&step).is_ok()
    }

    /// The even pace adds no time for a long effect, but its events are long enough to hold one.
    /// An author's hold is never used for that.
    fn may_play_effect_in_hold(&self, step: usize) -> bool {
        self.tempo.pace == Pace::Even
            && self.fixed_at(step).is_none()
            && self.allows_effects
            && self.highlight.secs() >= Self::READABLE_HIGHLIGHT_SECS
    }

    /// The extra time that long effects have taken by `step`.
    fn effect_secs_by(&self, step: usize) -> f64 {
        const LONG_SECS: f64 = 1.3;
        const MORE_IF_LARGE_SECS: f64 = 2.2;
        let Some(speed) = self.effect_speed else { return 0.0 };
        let PacingHints { long_effects, large_effects, .. } = &*self.pacing_hints;
        let count = |steps: &[usize]| steps.partition_point(|it| *it <= step) as f64;
        (count(long_effects) * LONG_SECS + count(large_effects) * MORE_IF_LARGE_SECS) / speed
    }

    pub fn highlight_secs(&self) -> f64 {
        self.highlight.secs()
    }

    pub fn step_time(&self, step: usize) -> StepTime {
        let usual = if self.is_highlight(step) { self.highlight } else { self.routine };
        let mut step_time = self.fixed_at(step).unwrap_or(usual);
        if self.may_play_effect_in_hold(step) && self.has_long_effect(step) {
            step_time = StepTime { move_secs: step_time.secs(), hold_secs: 0.0 };
        }
        if let Some(pause) = self.pauses.iter().find(|pause| pause.step == step) {
            step_time.move_secs += pause.extra.move_secs;
            step_time.hold_secs += pause.extra.hold_secs;
        }
        let waited =
            self.pacing_hints.waited_by(step) - self.pacing_hints.waited_by(step.saturating_sub(1));
        if self.pacing_hints.camera_moves.binary_search(&step).is_ok() {
            step_time.move_secs += self.camera_secs.unwrap_or(0.0);
        }
        step_time.move_secs +=
            self.effect_secs_by(step) - self.effect_secs_by(step.saturating_sub(1));
        step_time.move_secs += waited as f64 * self.routine.secs();
        step_time
    }

    /// When the hold of `step` is over.
    pub fn end_of(&self, step: usize) -> f64 {
        self.free_secs_by(step) + self.fixed_secs_by(step)
    }

    fn free_secs_by(&self, step: usize) -> f64 {
        self.free_highlights_by(step) as f64 * self.highlight.secs()
            + self.routines_by(step) as f64 * self.routine.secs()
            + self.paused_secs_by(step)
            + self.effect_secs_by(step)
            + self.pacing_hints.camera_moves.partition_point(|it| *it <= step) as f64
                * self.camera_secs.unwrap_or(0.0)
    }

    pub fn secs(&self) -> f64 {
        self.end_of(self.range().to)
    }

    pub fn playhead_at(&self, secs: f64) -> Playhead {
        let mut done = self.range().from;
        let mut step = self.range().to;
        if secs <= 0.0 || done == step {
            return Playhead::resting(done);
        }
        while step - done > 1 {
            let middle = done.midpoint(step);
            if self.end_of(middle) < secs { done = middle } else { step = middle }
        }
        let StepTime { move_secs, hold_secs } = self.step_time(step);
        let elapsed_secs = secs - self.end_of(done);
        if elapsed_secs < move_secs {
            Playhead::moving(step, (elapsed_secs / move_secs) as f32)
        } else {
            self.holding(step, elapsed_secs - move_secs, hold_secs)
        }
    }

    /// The playhead some way into a pause on `step`. Without effects it is simply at rest.
    pub fn holding(&self, step: usize, elapsed_secs: f64, total_secs: f64) -> Playhead {
        let hold =
            if self.allows_effects { Hold::new(elapsed_secs, total_secs) } else { Hold::default() };
        Playhead { hold, ..Playhead::resting(step) }
    }
}
