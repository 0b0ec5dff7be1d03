//! What a puzzle implements, and the trace of steps that its solver leaves.

use std::convert::Infallible;
use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::{Answer, Cancellation, Dispute, Event, Outline, Strategy, Tone, Variant, limits};
use crate::locale::text::grouped;
use crate::locale::{Lang, Msg, msg};

/// Implemented by each puzzle's input.
pub(crate) trait Puzzle: Sized + Send + Sync + 'static {
    type Step: Step;
    /// Whatever gives the state at any step without replaying the trace.
    type Index: Send + Sync;

    fn arguments(&self) -> Vec<(&'static str, Value)>;
    /// About how much memory it takes.
    fn bytes(&self) -> usize;
    fn code(strategy: Strategy) -> &'static [&'static str];
    fn solve<S: Sink<Self::Step>>(&self, variant: Variant, sink: &mut S)
    -> Result<Answer, S::Full>;
    fn index(
        &self,
        variant: Variant,
        steps: &[Self::Step],
        cancellation: &Cancellation,
    ) -> Self::Index;
    /// `None` if `yours` is not shaped like an answer.
    fn dispute(&self, right: &Answer, yours: &Answer) -> Option<Dispute>;

    fn narrate(trace: &Trace<Self>, step: usize) -> Narration;
    fn readout(trace: &Trace<Self>, step: usize) -> Readout;
    /// Names for a chapter, the longest first. They give away nothing that comes after `step`.
    fn chapter_names(trace: &Trace<Self>, chapter: usize, step: usize) -> Vec<Msg>;
    fn deciding_step(trace: &Trace<Self>, dispute: Dispute) -> Option<usize>;
}

/// One thing that a solver did. It serializes as its facts, with a `kind`.
pub(crate) trait Step: Serialize + Send + Sync {
    fn opens_chapter(&self) -> bool;
    /// `Some` for an event.
    fn verdict(&self) -> Option<Tone>;
    /// In the puzzle's unit of work.
    fn work(&self) -> u32;
    /// How many steps this counts as against the limit on a trace.
    fn weight(&self) -> usize {
        1
    }
}

/// Takes a solver's steps.
pub(crate) trait Sink<T> {
    type Full;
    fn emit(&mut self, step: T) -> Result<(), Self::Full>;
}

/// What a step means.
pub(crate) struct Narration {
    /// The line of the pseudo-code, from 1. Step 0 is on none.
    pub line: usize,
    pub say: Msg,
    pub tone: Tone,
}

impl Narration {
    pub fn new(line: usize, tone: Tone, say: Msg) -> Self {
        Self { line, say, tone }
    }
}

/// The solver's variables at a step, and its answer so far.
pub(crate) struct Readout {
    pub variables: Vec<Variable>,
    pub progress: Variable,
}

pub(crate) struct Variable {
    pub name: Msg,
    pub value: Msg,
}

impl Variable {
    pub fn new(name: impl Into<Msg>, value: impl Into<Msg>) -> Self {
        Self { name: name.into(), value: value.into() }
    }

    /// A variable that may have no value yet.
    pub fn maybe(name: impl Into<Msg>, value: Option<impl Into<Msg>>) -> Self {
        Self::new(name, value.map_or(Msg::text("–"), Into::into))
    }
}

/// A trace would pass the limit on steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooManySteps;

impl From<TooManySteps> for Msg {
    fn from(_: TooManySteps) -> Self {
        msg!("limit-steps", limit = grouped(limits::TRACE_STEPS as u64))
    }
}

impl fmt::Display for TooManySteps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Lang::En.say(&(*self).into()))
    }
}

impl std::error::Error for TooManySteps {}

pub(super) struct Discard;

impl<T> Sink<T> for Discard {
    type Full = Infallible;

    fn emit(&mut self, _: T) -> Result<(), Infallible> {
        Ok(())
    }
}

pub(super) fn solve_quietly<P: Puzzle>(puzzle: &P, variant: Variant) -> Answer {
    let Ok(answer) = puzzle.solve(variant, &mut Discard);
    answer
}

/// Why a solver was stopped short.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Halt {
    TooManySteps,
    Cancelled,
}

/// Keeps no step, and only stops the solver.
impl<T> Sink<T> for &Cancellation {
    type Full = Halt;

    fn emit(&mut self, _: T) -> Result<(), Halt> {
        if self.is_requested() { Err(Halt::Cancelled) } else { Ok(()) }
    }
}

struct Keep<'c, T> {
    steps: Vec<T>,
    weight: usize,
    cancellation: &'c Cancellation,
}

impl<T: Step> Sink<T> for Keep<'_, T> {
    type Full = Halt;

    fn emit(&mut self, step: T) -> Result<(), Halt> {
        self.cancellation.emit(())?;
        self.weight += step.weight();
        self.steps.push(step);
        if self.weight > limits::TRACE_STEPS { Err(Halt::TooManySteps) } else { Ok(()) }
    }
}

/// Every step of one solver run. Its last step is the answer.
pub(crate) struct Trace<P: Puzzle> {
    pub input: Arc<P>,
    pub variant: Variant,
    pub answer: Answer,
    pub outline: Arc<Outline>,
    pub index: P::Index,
    steps: Vec<P::Step>,
    /// The work done by each step, step 0 included.
    total_work: Vec<u64>,
}

impl<P: Puzzle> Trace<P> {
    pub fn record(
        input: Arc<P>,
        variant: Variant,
        cancellation: &Cancellation,
    ) -> Result<Self, Halt> {
        let mut sink = Keep { steps: Vec::new(), weight: 0, cancellation };
        let answer = input.solve(variant, &mut sink)?;
        let steps = sink.steps;
        let mut outline = Outline { last_step: steps.len(), ..Outline::default() };
        let mut total_work = Vec::with_capacity(steps.len() + 1);
        total_work.push(0);
        for (number, step) in (1..).zip(&steps) {
            outline.chapters.extend(step.opens_chapter().then_some(number));
            outline.events.extend(step.verdict().map(|tone| Event { step: number, tone }));
            outline.setbacks.extend((step.verdict() == Some(Tone::Bad)).then_some(number));
            total_work.push(total_work[number - 1] + u64::from(step.work()));
        }
        let index = input.index(variant, &steps, cancellation);
        if cancellation.is_requested() {
            return Err(Halt::Cancelled);
        }
        Ok(Self { input, variant, answer, outline: Arc::new(outline), index, steps, total_work })
    }

    /// `None` at step 0.
    pub fn step(&self, step: usize) -> Option<&P::Step> {
        self.steps.get(step.checked_sub(1)?)
    }

    /// Steps 1 to `step`.
    pub fn steps_to(&self, step: usize) -> &[P::Step] {
        &self.steps[..step.min(self.steps.len())]
    }

    /// The steps up to `step`, from the latest one that `opens` a train of thought.
    pub fn trail(&self, step: usize, opens: impl Fn(&P::Step) -> bool) -> &[P::Step] {
        let steps = self.steps_to(step);
        &steps[steps.iter().rposition(opens).unwrap_or(0)..]
    }

    pub fn work_by(&self, step: usize) -> u64 {
        self.total_work[step.min(self.steps.len())]
    }
}
