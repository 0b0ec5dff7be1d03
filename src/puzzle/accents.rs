//! Which steps of a range deserve more time than the rest.

use std::fmt::Debug;
use std::sync::Arc;

use super::outline::{Outline, StepRange};
use super::race::Wait;
use super::sink::Step;
use super::trace::{Puzzle, Trace};
use crate::locale::Msg;

/// A step whose sentence is new to the viewer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub step: usize,
    pub sentence: Msg,
}

/// Every list is in the order of its steps.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Accents {
    pub outline: Arc<Outline>,
    pub range: StepRange,
    /// The events, and the steps whose pictures explain them.
    pub highlights: Vec<usize>,
    pub lessons: Vec<Lesson>,
    pub camera_moves: Vec<usize>,
    pub is_race: bool,
    /// In a race. Those from before the range are there too.
    pub waits: Vec<Wait>,
}

impl Accents {
    /// The viewer has seen nothing from before the range.
    pub fn of<P: Puzzle>(
        trace: &Trace<P>,
        range: StepRange,
        sentence: &dyn Fn(usize) -> Msg,
    ) -> Self {
        /// So many highlights of each kind are lessons, and one routine step.
        const EXPLAINED_HIGHLIGHTS: usize = 2;
        let mut accents = Self { outline: Arc::clone(&trace.outline), range, ..Self::default() };
        let mut explained = Vec::new();
        for (step, facts) in range.steps().zip(&trace.steps_to(range.to)[range.from..]) {
            let is_highlight = facts.explains() || facts.verdict().is_some();
            if is_highlight {
                accents.highlights.push(step);
            }
            let kind = facts.kind();
            let times = explained.iter().filter(|earlier| **earlier == kind).count();
            if times < if is_highlight { EXPLAINED_HIGHLIGHTS } else { 1 } {
                explained.push(kind);
                accents.lessons.push(Lesson { step, sentence: sentence(step) });
            }
        }
        accents
    }

    /// How many steps the other side of a race has had to catch up by `step`.
    pub fn waited_by(&self, step: usize) -> usize {
        let passed = self.waits.partition_point(|wait| wait.step <= step);
        self.waits[..passed].last().map_or(0, |wait| wait.steps_so_far)
    }
}
