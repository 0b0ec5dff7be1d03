//! Pacing hints: which steps of a range deserve more time on screen than the rest.

use std::fmt::Debug;
use std::sync::Arc;

use super::outline::{Outline, StepRange};
use super::race::Wait;
use super::sink::Step;
use super::step_list::StepList;
use super::trace::{Puzzle, Trace};
use crate::locale::Msg;

/// A step whose kind of sentence the viewer has not seen yet, and so needs time to read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub step: usize,
    pub sentence: Msg,
}

/// What a schedule needs to know of a range of steps. Every list is in the order of its steps.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PacingHints {
    pub outline: Arc<Outline>,
    pub range: StepRange,
    /// The events, and the steps whose pictures explain them.
    pub highlights: StepList,
    pub lessons: Vec<Lesson>,
    /// The steps during which the camera moves.
    pub camera_moves: StepList,
    /// The steps whose moves have a long effect.
    pub long_effects: StepList,
    /// The first few of those whose effects are large.
    pub large_effects: Vec<usize>,
    pub is_race: bool,
    /// Where the longer side of a race waits for the other, even before the range.
    pub waits: Arc<[Wait]>,
}

impl PacingHints {
    /// The hints for a viewer who has seen nothing from before the range.
    pub fn of<P: Puzzle>(
        trace: &Trace<P>,
        range: StepRange,
        sentence: &dyn Fn(usize) -> Msg,
    ) -> Self {
        /// How many highlights of each kind become lessons. Of routine steps, only the first does.
        const EXPLAINED_HIGHLIGHTS: usize = 2;
        const LARGE_EFFECTS_IN_FULL: usize = 8;
        let mut pacing_hints =
            Self { outline: Arc::clone(&trace.outline), range, ..Self::default() };
        let mut explained = Vec::new();
        let mut highlights = Vec::new();
        let mut long_effects = Vec::new();
        for (step, facts) in range.steps().zip(&trace.steps_to(range.to)[range.from..]) {
            let is_highlight = facts.explains() || facts.verdict().is_some();
            if is_highlight {
                highlights.push(step);
            }
            if facts.has_long_effect() {
                long_effects.push(step);
            }
            let kind = facts.kind();
            let times = explained.iter().filter(|earlier| **earlier == kind).count();
            let most_times = if is_highlight { EXPLAINED_HIGHLIGHTS } else { 1 };
            if times < most_times {
                explained.push(kind);
                pacing_hints.lessons.push(Lesson { step, sentence: sentence(step) });
            }
        }
        let large = long_effects.iter().filter(|it| P::has_large_effect(trace, **it));
        pacing_hints.large_effects = large.take(LARGE_EFFECTS_IN_FULL).copied().collect();
        pacing_hints.highlights = highlights.into_iter().collect();
        pacing_hints.long_effects = long_effects.into_iter().collect();
        pacing_hints
    }

    /// How many steps the other side of a race has had to catch up by `step`.
    pub fn waited_by(&self, step: usize) -> usize {
        let passed = self.waits.partition_point(|wait| wait.step <= step);
        self.waits[..passed].last().map_or(0, |wait| wait.steps_so_far)
    }
}
