//! The errors and warnings of the reader, before they are tied to a file.

use std::sync::Arc;

use super::span::Span;
use crate::locale::text::format_count;
use crate::locale::{Msg, msg};
use crate::model::limits;
use crate::problem::{Problem, Severity};

/// A [`Problem`] that has no file, text or severity yet.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadProblem {
    pub span: Option<Span>,
    pub cause: Msg,
    pub hint: Option<Msg>,
}

impl ReadProblem {
    pub fn at(span: Span, cause: Msg) -> Self {
        Self { span: Some(span), cause, hint: None }
    }

    pub fn anywhere(cause: Msg) -> Self {
        Self { span: None, cause, hint: None }
    }

    pub fn with_hint(self, hint: Msg) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn into_problem(self, severity: Severity, file: &Msg, text: &Arc<str>) -> Problem {
        let mut problem = Problem::new(severity, self.cause).in_file(file.clone());
        if let Some(span) = self.span {
            problem = problem.at(text, span.range());
        }
        match self.hint {
            Some(hint) => problem.with_hint(hint),
            None => problem,
        }
    }
}

/// The size limits that several stages of reading check, so that all give the same message.
#[derive(Clone, Copy)]
pub enum Limit {
    Side,
    Cells,
    Commands,
    Cases,
}

impl From<Limit> for Msg {
    fn from(limit: Limit) -> Self {
        match limit {
            Limit::Cases => msg!("limit-cases", limit = format_count(limits::CASES as u64)),
            Limit::Side => msg!("limit-side", limit = format_count(limits::GRID_SIDE as u64)),
            Limit::Cells => msg!("limit-cells", limit = format_count(limits::CASE_CELLS as u64)),
            Limit::Commands => {
                msg!("limit-commands", limit = format_count(limits::COMMANDS as u64))
            }
        }
    }
}
