//! A solved case, with its puzzle's types erased.

use std::any::Any;
use std::sync::Arc;

use serde_json::Value;

use super::{Answer, Case, Dispute, Narration, Outline, Puzzle, Readout, Tone, Trace, Variant};
use crate::locale::{Lang, Msg, msg};

trait AnyTrace: Any + Send + Sync {
    fn answer(&self) -> &Answer;
    fn outline(&self) -> &Arc<Outline>;
    fn code(&self) -> &'static [&'static str];
    fn narrate(&self, step: usize) -> Narration;
    fn readout(&self, step: usize) -> Readout;
    fn facts(&self, step: usize) -> Value;
    fn work_by(&self, step: usize) -> u64;
    fn chapter_names(&self, chapter: usize, step: usize) -> Vec<Msg>;
    fn deciding_step(&self, dispute: Dispute) -> Option<usize>;
}

impl<P: Puzzle> AnyTrace for Trace<P> {
    fn answer(&self) -> &Answer {
        &self.answer
    }

    fn outline(&self) -> &Arc<Outline> {
        &self.outline
    }

    fn code(&self) -> &'static [&'static str] {
        P::code(self.variant.strategy)
    }

    fn narrate(&self, step: usize) -> Narration {
        P::narrate(self, step)
    }

    fn readout(&self, step: usize) -> Readout {
        P::readout(self, step)
    }

    fn facts(&self, step: usize) -> Value {
        serde_json::to_value(self.step(step)).unwrap_or_default()
    }

    fn work_by(&self, step: usize) -> u64 {
        Trace::work_by(self, step)
    }

    fn chapter_names(&self, chapter: usize, step: usize) -> Vec<Msg> {
        P::chapter_names(self, chapter, step)
    }

    fn deciding_step(&self, dispute: Dispute) -> Option<usize> {
        P::deciding_step(self, dispute)
    }
}

/// A case with every step that its solver took. Cheap to clone.
///
/// Step 0 is the untouched input. A step past the end stands for the last one.
#[derive(Clone)]
pub struct Run {
    trace: Arc<dyn AnyTrace>,
    /// Under the rule that was really used.
    pub(crate) case: Case,
    pub(crate) variant: Variant,
    /// Where the case's `got` goes wrong.
    pub(crate) dispute: Option<Dispute>,
    /// The step that settles the dispute.
    pub(crate) deciding_step: Option<usize>,
    /// Whether the answer is the case's `expected`, if it has one.
    pub(crate) as_expected: Option<bool>,
    /// The answer as the panel shows it, worded once because it may be huge.
    pub(crate) answer_text: Arc<str>,
}

impl Run {
    pub(super) fn new<P: Puzzle>(case: Case, trace: Trace<P>) -> Self {
        let case = case.under(trace.variant.rule);
        let dispute = case.got.as_ref().and_then(|got| case.input.dispute(&trace.answer, got));
        let last_step = trace.outline.last_step;
        Self {
            deciding_step: dispute
                .map(|it| AnyTrace::deciding_step(&trace, it).unwrap_or(last_step)),
            as_expected: case.expected.as_deref().map(|expected| *expected == trace.answer),
            answer_text: crate::locale::text::shorten(&trace.answer.spaced(), 600).into(),
            variant: trace.variant,
            trace: Arc::new(trace),
            dispute,
            case,
        }
    }

    /// The number of steps.
    pub fn last_step(&self) -> usize {
        self.outline().last_step
    }

    /// The answer that the last step arrives at.
    pub fn answer(&self) -> &Answer {
        self.trace.answer()
    }

    /// What happened at a step, and why.
    pub fn sentence(&self, step: usize, lang: Lang) -> String {
        lang.say(&self.narrate(step).say)
    }

    pub(crate) fn narrate(&self, step: usize) -> Narration {
        let step = step.min(self.last_step());
        let mut narration = self.trace.narrate(step);
        if let Some(lesson) = self.case.lesson.as_ref().filter(|_| step == 0) {
            narration.say = lesson.clone();
        }
        match self.as_expected.filter(|_| step == self.last_step()) {
            Some(true) => narration.say = narration.say.then(msg!("answer-as-expected")),
            Some(false) => {
                narration.say = narration.say.then(msg!("answer-not-as-expected"));
                narration.tone = Tone::Bad;
            }
            None => {}
        }
        narration
    }

    pub(crate) fn outline(&self) -> &Arc<Outline> {
        self.trace.outline()
    }

    pub(crate) fn code(&self) -> &'static [&'static str] {
        self.trace.code()
    }

    pub(crate) fn readout(&self, step: usize) -> Readout {
        self.trace.readout(step.min(self.last_step()))
    }

    pub(crate) fn facts(&self, step: usize) -> Value {
        self.trace.facts(step)
    }

    pub(crate) fn work_by(&self, step: usize) -> u64 {
        self.trace.work_by(step)
    }

    pub(crate) fn chapter_names(&self, chapter: usize, step: usize) -> Vec<Msg> {
        self.trace.chapter_names(chapter, step)
    }

    /// The trace with its types, if this is a run of `P`.
    pub(crate) fn typed<P: Puzzle>(&self) -> Option<Arc<Trace<P>>> {
        let trace: Arc<dyn Any + Send + Sync> = self.trace.clone();
        trace.downcast().ok()
    }
}
