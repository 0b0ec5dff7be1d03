//! A trace of any puzzle, with its types erased.

use std::any::Any;
use std::sync::Arc;

use serde_json::Value;

use crate::locale::Msg;
use crate::model::quiz::{Grade, Question, Quiz, QuizReply};
use crate::model::teach::{Spot, Teach};
use crate::model::{
    Answer, CodeLine, CodeListing, Narration, Outline, PacingHints, Readout, Region, StepRange,
    Trace,
};

/// A trace of the puzzle's own solver, or the replay of a student's program.
pub(super) trait AnyTrace: Send + Sync {
    fn answer(&self) -> &Answer;
    fn outline(&self) -> &Arc<Outline>;
    fn narrate(&self, step: usize) -> Narration;
    fn facts(&self, step: usize) -> Value;
    fn work_by(&self, step: usize) -> u64;
    fn chapter_names(&self, chapter: usize, step: usize) -> Vec<Msg>;

    fn describe(&self, step: usize, spot: Spot) -> Option<Msg>;

    fn next_touching(&self, now: usize, spot: Spot) -> Option<usize>;

    fn pacing_hints(&self, range: StepRange, sentence: &dyn Fn(usize) -> Msg) -> PacingHints;

    fn summarise(&self, steps: StepRange) -> Narration;

    fn focus_region(&self, step: usize) -> Option<Region>;

    fn board_at(&self, step: usize) -> usize;
}

impl<P: Teach + Quiz> AnyTrace for Trace<P> {
    fn answer(&self) -> &Answer {
        &self.answer
    }

    fn outline(&self) -> &Arc<Outline> {
        &self.outline
    }

    fn narrate(&self, step: usize) -> Narration {
        P::narrate(self, step)
    }

    fn facts(&self, step: usize) -> Value {
        let mut facts = serde_json::to_value(self.step(step)).unwrap_or_default();
        if let Some((key, fact)) = P::derived_fact(self, step) {
            facts[key] = fact;
        }
        facts
    }

    fn work_by(&self, step: usize) -> u64 {
        Trace::work_by(self, step)
    }

    fn chapter_names(&self, chapter: usize, step: usize) -> Vec<Msg> {
        P::chapter_names(self, chapter, step)
    }

    fn describe(&self, step: usize, spot: Spot) -> Option<Msg> {
        P::describe(self, step, spot)
    }

    fn next_touching(&self, now: usize, spot: Spot) -> Option<usize> {
        (now + 1..=self.outline.last_step)
            .chain(1..=now)
            .find(|step| P::touches(self, *step, spot, now))
    }

    fn pacing_hints(&self, range: StepRange, sentence: &dyn Fn(usize) -> Msg) -> PacingHints {
        PacingHints::of(self, range, sentence)
    }

    fn summarise(&self, steps: StepRange) -> Narration {
        P::summarise(self, steps)
    }

    fn focus_region(&self, step: usize) -> Option<Region> {
        P::focus_region(self, step)
    }

    fn board_at(&self, step: usize) -> usize {
        P::board_at(self, step)
    }
}

/// What the trace of the puzzle's own solver has, and a replay lacks.
pub(super) trait SolverTrace: Any + Send + Sync {
    fn bytes(&self) -> usize;
    fn code(&self) -> Vec<&'static str>;
    fn readout(&self, step: usize) -> Readout;
    fn listing(&self) -> CodeListing;
    fn describe_board(&self, board: usize, step: usize) -> Vec<Msg>;
    fn question(&self, chapter: usize) -> Option<Question>;
    fn grade(&self, chapter: usize, reply: &QuizReply) -> Grade;
}

impl<P: Teach + Quiz> SolverTrace for Trace<P> {
    fn bytes(&self) -> usize {
        Trace::bytes(self)
    }

    fn code(&self) -> Vec<&'static str> {
        P::code(self.method).iter().map(|line| line.text).collect()
    }

    fn readout(&self, step: usize) -> Readout {
        P::readout(self, step)
    }

    fn listing(&self) -> CodeListing {
        CodeListing {
            lines: P::code(self.method).iter().map(CodeLine::shown).collect(),
            function: P::FUNCTION,
        }
    }

    fn describe_board(&self, board: usize, step: usize) -> Vec<Msg> {
        P::describe_board(self, board, step)
    }

    fn question(&self, chapter: usize) -> Option<Question> {
        P::question(self, chapter)
    }

    fn grade(&self, chapter: usize, reply: &QuizReply) -> Grade {
        P::grade(self, chapter, reply)
    }
}
