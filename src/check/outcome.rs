//! What became of one call.

use std::fmt::Debug;
use std::time::Duration;

use serde::Deserialize;

use crate::puzzle::Answer;

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Answer(Answer),
    Crash(Crash),
    ReadsInput,
    TooMuchMemory,
    TooMuchOutput,
    Timeout { after: Duration, printed_bytes: u64 },
}

impl Outcome {
    pub fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Answer(answer) => Some(answer),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Crash {
    pub message: String,
    /// The student's own lines, the innermost first.
    pub lines: Vec<usize>,
}
