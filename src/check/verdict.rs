//! The verdict on a call, and all that is known about a call that failed.

use std::sync::Arc;

use serde::Serialize;

use super::debug_info::DebugInfo;
use super::outcome::CallOutcome;
use crate::locale::{Msg, msg};
use crate::model::{Answer, Options};
use crate::puzzles::{Case, Input};

pub fn right_answer(input: &Input) -> Answer {
    Case::new(input.clone()).solve(Options::default())
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    Wrong,
    Crash,
    Timeout,
    StaleState,
}

impl Verdict {
    pub fn of(outcome: &CallOutcome, input: &Input) -> Self {
        match outcome {
            CallOutcome::Answer(answer) if *answer == right_answer(input) => Self::Pass,
            CallOutcome::Answer(_) => Self::Wrong,
            CallOutcome::Crash(_) | CallOutcome::ReadsInput | CallOutcome::TooMuchMemory => {
                Self::Crash
            }
            CallOutcome::Timeout { .. } | CallOutcome::TooMuchOutput => Self::Timeout,
        }
    }
}

#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub input: Input,
    pub outcome: CallOutcome,
    /// For a stale-state failure, the calls that have to come first.
    pub earlier_calls: Vec<Input>,
    /// Whether shrinking ran to its end.
    pub is_smallest: bool,
    pub likely_cause: Option<Msg>,
    pub debug_info: DebugInfo,
    /// A description of what the solution does wrong, worked out from its answer.
    pub behaviour: Option<Msg>,
    /// Set if a repeat of the same call gave a different answer.
    pub other_outcome: Option<CallOutcome>,
}

impl Failure {
    pub fn new(verdict: Verdict, input: Input, outcome: CallOutcome) -> Self {
        Self {
            verdict,
            input,
            debug_info: DebugInfo::from_outcome(&outcome),
            outcome,
            earlier_calls: Vec::new(),
            is_smallest: false,
            likely_cause: None,
            behaviour: None,
            other_outcome: None,
        }
    }

    /// The failure as a case, with the expected answer and the solution's.
    pub fn case(&self) -> Case {
        let got = self.outcome.answer().cloned().map(Arc::new);
        let expected = Some(Arc::new(right_answer(&self.input)));
        let earlier_calls = self.earlier_calls.clone();
        Case {
            title: Some(msg!("counterexample")),
            expected,
            got,
            earlier_calls,
            ..Case::new(self.input.clone())
        }
    }
}
