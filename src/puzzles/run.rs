//! A solved case, with its puzzle's types erased.

use std::any::Any;
use std::sync::Arc;

use serde_json::Value;

use super::any_trace::{AnyTrace, SolverTrace};
use super::case::Case;
use super::replay::ReplayTrace;
use super::with_puzzle;
use crate::locale::text::{shorten, strip_controls};
use crate::locale::{Lang, Msg, msg};
use crate::model::cue::Cue;
use crate::model::place::PlaceRange;
use crate::model::quiz::{Grade, Question, Quiz, QuizReply};
use crate::model::teach::{Spot, Teach};
use crate::model::{
    Answer, AuthorCaptions, Cancellation, CodeListing, Halt, Narration, Options, Outline,
    PacingHints, Puzzle, Readout, Region, Shots, StepRange, Strategy, Tone, TooManySteps, Trace,
    Variant,
};
use crate::problem::Problem;

impl Case {
    /// Solves the case and keeps every step.
    ///
    /// # Errors
    /// If the trace would pass the limit of 5,000,000 steps.
    pub fn trace(&self, options: Options) -> Result<Run, TooManySteps> {
        self.trace_until(options, &Cancellation::default()).map_err(|_| TooManySteps)
    }

    pub(crate) fn trace_until(
        &self,
        options: Options,
        cancellation: &Cancellation,
    ) -> Result<Run, Halt> {
        let asked = options.strategy.filter(|strategy| *strategy != Strategy::Yours);
        let variant = self.variant(Options { strategy: asked, ..options });
        let case = self.under(variant.rule);
        with_puzzle!(&self.input, puzzle => {
            let got = case.got.as_deref();
            let trace = Trace::record(Arc::clone(puzzle), variant, got, cancellation)?;
            Ok(Run::new(case, variant, trace))
        })
    }
}

/// A case with every step that its solver took. Cheap to clone.
///
/// Step 0 is the untouched input. A step past the end stands for the last one.
#[derive(Clone)]
pub struct Run {
    trace: Arc<dyn AnyTrace>,
    /// The trace of the puzzle's own solver. It is the same as `trace`, unless this is a replay.
    solver_trace: Arc<dyn SolverTrace>,
    pub(crate) replay: Option<Arc<ReplayTrace>>,
    /// Why a student's program gave no answer, where its steps are not shown.
    pub(crate) no_answer_reason: Option<Msg>,
    /// The case, under the rule that was really used.
    pub(crate) case: Case,
    pub(crate) variant: Variant,
    pub(crate) shots: Arc<Shots>,
    pub(crate) author_captions: Arc<AuthorCaptions>,
    /// Where the case's `got` goes wrong.
    pub(crate) dispute: Option<Msg>,
    /// The step that settles the dispute.
    pub(crate) deciding_step: Option<usize>,
    /// Whether the answer is the case's `expected`, if it has one.
    pub(crate) as_expected: Option<bool>,
    /// The right answer as the panel shows it, worded once because it may be huge.
    pub(crate) answer_text: Arc<str>,
}

impl Run {
    fn new<P: Teach + Quiz>(case: Case, variant: Variant, trace: Trace<P>) -> Self {
        const LONGEST_ANSWER: usize = 600;
        let dispute = case.got.as_ref().and_then(|got| case.input.dispute(&trace.answer, got));
        let deciding_step =
            trace.dispute.clone().and_then(|dispute| P::deciding_step(&trace, dispute));
        let trace = Arc::new(trace);
        Self {
            deciding_step: dispute
                .is_some()
                .then(|| deciding_step.unwrap_or(trace.outline.last_step)),
            as_expected: case.expected.as_deref().map(|expected| *expected == trace.answer),
            answer_text: shorten(&trace.answer.spaced(), LONGEST_ANSWER).into(),
            variant,
            shots: Arc::new(Shots::plan(&trace)),
            author_captions: Arc::default(),
            trace: trace.clone(),
            solver_trace: trace,
            replay: None,
            no_answer_reason: None,
            dispute,
            case,
        }
    }

    /// This run with a student's steps in place of the solver's.
    pub(crate) fn replaced_by(self, replay: ReplayTrace, variant: Variant) -> Self {
        let replay = Arc::new(replay);
        let has_gone_wrong = self.dispute.is_some() || self.case.got.is_none();
        Self {
            deciding_step: has_gone_wrong.then(|| replay.deciding_step()),
            trace: replay.clone(),
            replay: Some(replay),
            shots: Arc::default(),
            variant,
            ..self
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
        if step == 0
            && let Some(lesson) = &self.case.lesson
        {
            narration.say = lesson.clone();
        }
        // A replay words its own end.
        let is_verdict = step == self.last_step() && self.replay.is_none();
        if is_verdict && let Some(dispute) = &self.dispute {
            narration.say = dispute.clone();
            narration.tone = Tone::Bad;
        } else if is_verdict && let Some(as_expected) = self.as_expected {
            if as_expected {
                narration.say = narration.say.then(msg!("answer-as-expected"));
            } else {
                narration.say = narration.say.then(msg!("answer-not-as-expected"));
                narration.tone = Tone::Bad;
            }
        }
        if let Some(words) = self.author_captions.at(step) {
            narration.say = words.clone();
            narration.is_authors = true;
        }
        narration
    }

    pub(crate) fn narrate_cue(&self, cue: Cue) -> Narration {
        match cue {
            Cue::Step(step) => self.narrate(step),
            Cue::Range(steps) => match self.author_captions.for_cue(cue) {
                Some(words) => Narration::by_author(words.clone()),
                None => self.trace.summarise(steps),
            },
        }
    }

    pub(crate) fn focus_region(&self, step: usize) -> Option<Region> {
        self.trace.focus_region(step)
    }

    /// The places of the board that is shown at a step.
    pub(crate) fn place_range(&self, step: usize) -> PlaceRange {
        let board = self.trace.board_at(step);
        with_puzzle!(&self.case.input, puzzle => puzzle.place_range(board, self.variant.rule))
    }

    pub(crate) fn pacing_hints(&self, range: StepRange) -> PacingHints {
        self.trace.pacing_hints(range, &|step| self.narrate(step).say)
    }

    pub(crate) fn outline(&self) -> &Arc<Outline> {
        self.trace.outline()
    }

    /// About how much memory the solver's steps take.
    pub(crate) fn bytes(&self) -> usize {
        self.solver_trace.bytes()
    }

    pub(crate) fn code(&self) -> Vec<&'static str> {
        self.solver_trace.code()
    }

    pub(crate) fn listing(&self) -> CodeListing {
        self.solver_trace.listing()
    }

    pub(crate) fn strategy_title(&self) -> Msg {
        self.case.puzzle().strategy_title(self.variant.strategy)
    }

    /// The line of pseudo-code that a step is on. Empty at step 0, and in a replay.
    pub(crate) fn code_line(&self, narration: &Narration) -> &'static str {
        if narration.line == 0 || self.replay.is_some() {
            return "";
        }
        self.code()[narration.line - 1].trim()
    }

    /// The line of source or of pseudo-code that a step is on.
    pub(crate) fn shown_line(&self, step: usize) -> String {
        let narration = self.narrate(step);
        let source = self.replay.as_ref().and_then(|replay| replay.source.as_ref());
        match source.and_then(|source| source.line(narration.line)) {
            Some(line) => strip_controls(line.trim()),
            None => self.code_line(&narration).to_owned(),
        }
    }

    /// Warnings about what a replay could not show.
    pub(crate) fn warnings(&self) -> Vec<Problem> {
        self.replay.iter().flat_map(|replay| &replay.notes).cloned().map(Problem::warning).collect()
    }

    /// What tells this side of a comparison from the others: its rule, or else its strategy.
    pub(crate) fn name_among<'a>(&self, mut runs: impl Iterator<Item = &'a Self>) -> Msg {
        let same_rule = runs.all(|other| other.variant.rule == self.variant.rule);
        if same_rule { self.strategy_title() } else { self.variant.rule.turns.title() }
    }

    pub(crate) fn work_unit(&self) -> Msg {
        if self.replay.is_some() { msg!("replay-work") } else { self.case.puzzle().work_unit() }
    }

    pub(crate) fn readout(&self, step: usize) -> Readout {
        self.solver_trace.readout(step.min(self.last_step()))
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

    pub(crate) fn describe(&self, step: usize, spot: Spot) -> Option<Msg> {
        self.trace.describe(step, spot)
    }

    /// The board in words. A program keeps the board in its own way, so a replay gets the input.
    pub(crate) fn describe_board(&self, step: usize) -> Vec<Msg> {
        let board = self.trace.board_at(step);
        if self.replay.is_none() {
            return self.solver_trace.describe_board(board, step);
        }
        [vec![msg!("board-as-given")], self.solver_trace.describe_board(board, 0)].concat()
    }

    /// The next step that is about a spot, wrapping round at the end.
    pub(crate) fn next_touching(&self, now: usize, spot: Spot) -> Option<usize> {
        self.trace.next_touching(now, spot)
    }

    pub(crate) fn question(&self, chapter: usize) -> Option<Question> {
        self.solver_trace.question(chapter)
    }

    /// Grades a reply. The chapter must have a question.
    pub(crate) fn grade(&self, chapter: usize, reply: &QuizReply) -> Grade {
        self.solver_trace.grade(chapter, reply)
    }

    /// The trace of the puzzle's own solver with its types, if this is a run of `P`.
    pub(crate) fn typed<P: Puzzle>(&self) -> Option<Arc<Trace<P>>> {
        let trace: Arc<dyn Any + Send + Sync> = self.solver_trace.clone();
        trace.downcast().ok()
    }
}
