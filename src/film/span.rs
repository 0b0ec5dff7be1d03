//! Which steps a scene goes through.

use std::fmt::Debug;
use std::str::FromStr;

use crate::locale::{Msg, msg};
use crate::model::StepRange;

/// The steps from one state to another. Unlike a `StepRange`, it may run backwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StepSpan {
    pub from: usize,
    pub to: usize,
}

impl StepSpan {
    pub fn range(self) -> StepRange {
        StepRange { from: self.from.min(self.to), to: self.from.max(self.to) }
    }

    pub fn is_backwards(self) -> bool {
        self.to < self.from
    }
}

/// `A..B` as the user writes it. Without `B`, it runs to the end of the trace.
#[derive(Clone, Copy, Default)]
pub(crate) struct OpenStepSpan {
    from: usize,
    to: Option<usize>,
}

impl OpenStepSpan {
    pub fn resolve(self, last_step: usize) -> Result<StepSpan, Msg> {
        let span = StepSpan { from: self.from, to: self.to.unwrap_or(last_step) };
        let step = span.range().to;
        if step > last_step {
            return Err(msg!("no-such-step", step = step.to_string(), last = last_step));
        }
        Ok(span)
    }

    pub fn at(step: usize) -> Self {
        Self { from: step, to: Some(step) }
    }
}

impl FromStr for OpenStepSpan {
    type Err = Msg;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let form = || msg!("give-steps");
        let bound = |text: &str| -> Result<Option<usize>, Msg> {
            if text.is_empty() { Ok(None) } else { text.parse().map(Some).map_err(|_| form()) }
        };
        let (from, to) = text.split_once("..").ok_or_else(form)?;
        Ok(Self { from: bound(from)?.unwrap_or(0), to: bound(to)? })
    }
}
