//! A solver's steps, and where they go.

use std::convert::Infallible;
use std::fmt;

use serde::Serialize;

use super::limits;
use super::outline::Tone;
use crate::locale::text::format_count;
use crate::locale::{Lang, Msg, msg};
use crate::system::cancellation::Cancellation;

/// One thing that a solver did. It serializes as its facts, with a `kind`.
pub(crate) trait Step: Serialize + Send + Sync {
    fn opens_chapter(&self) -> bool;
    /// How the step turned out, if it is an event.
    fn verdict(&self) -> Option<Tone>;
    /// Groups the steps that are told by much the same sentence.
    fn kind(&self) -> &'static str;
    /// Whether the step's picture explains the verdict that follows.
    fn explains(&self) -> bool;
    /// Whether the step finds the fault that the next verdict rests on.
    fn finds_fault(&self) -> bool {
        false
    }
    /// Whether the step's move shows something that takes seconds, such as a collapse.
    fn has_long_effect(&self) -> bool {
        false
    }
    /// How much work the step does, in the puzzle's unit of work.
    fn work(&self) -> u32;
    /// How many steps this counts as against the limit on a trace.
    fn weight(&self) -> usize {
        1
    }
}

/// Takes a solver's steps.
pub(crate) trait Sink<T> {
    /// The error with which the sink stops the solver.
    type Full;
    fn emit(&mut self, step: T) -> Result<(), Self::Full>;
}

/// A trace would pass the limit on steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooManySteps;

impl From<TooManySteps> for Msg {
    fn from(_: TooManySteps) -> Self {
        msg!("limit-steps", limit = format_count(limits::TRACE_STEPS as u64))
    }
}

impl fmt::Display for TooManySteps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Lang::En.say(&(*self).into()))
    }
}

impl std::error::Error for TooManySteps {}

/// A sink that drops every step.
pub(crate) struct Discard;

impl<T> Sink<T> for Discard {
    type Full = Infallible;

    fn emit(&mut self, _: T) -> Result<(), Infallible> {
        Ok(())
    }
}

/// Why a solver was stopped short.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Halt {
    TooManySteps,
    Cancelled,
}

/// As a sink, a cancellation keeps no step, and only stops the solver.
impl<T> Sink<T> for &Cancellation {
    type Full = Halt;

    fn emit(&mut self, _: T) -> Result<(), Halt> {
        if self.is_requested() { Err(Halt::Cancelled) } else { Ok(()) }
    }
}

/// A sink that keeps every step, up to the limit on a trace.
pub(super) struct StepRecorder<'c, T> {
    pub steps: Vec<T>,
    weight: usize,
    cancellation: &'c Cancellation,
}

impl<'c, T> StepRecorder<'c, T> {
    pub fn new(cancellation: &'c Cancellation) -> Self {
        Self { steps: Vec::new(), weight: 0, cancellation }
    }
}

impl<T: Step> Sink<T> for StepRecorder<'_, T> {
    type Full = Halt;

    fn emit(&mut self, step: T) -> Result<(), Halt> {
        self.cancellation.emit(())?;
        self.weight += step.weight();
        self.steps.push(step);
        if self.weight > limits::TRACE_STEPS { Err(Halt::TooManySteps) } else { Ok(()) }
    }
}
