//! How one call of a solution ended: with an answer, a crash, or at a limit.

use std::fmt::Debug;
use std::process::ExitStatus;
use std::time::Duration;

use serde::Deserialize;

use super::process::{
    Exit, MEBIBYTE, MEMORY_LIMIT_BYTES, OUTPUT_LIMIT_BYTES, Process, ProcessEvent,
};
use crate::locale::text::{shorten, strip_controls};
use crate::locale::{Msg, msg};
use crate::model::Answer;

#[derive(Clone, Debug, PartialEq)]
pub enum CallOutcome {
    Answer(Answer),
    Crash(Crash),
    ReadsInput,
    TooMuchMemory,
    TooMuchOutput,
    Timeout { after: Duration, printed_bytes: u64 },
}

impl CallOutcome {
    pub fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Answer(answer) => Some(answer),
            _ => None,
        }
    }

    /// The outcome for a process that has hit a limit. `None` if it wrote a line or ended by
    /// itself.
    pub fn at_limit(event: &ProcessEvent, process: &Process, after: Duration) -> Option<Self> {
        match event {
            ProcessEvent::Timeout => {
                Some(Self::Timeout { after, printed_bytes: process.printed_bytes() })
            }
            ProcessEvent::TooMuchOutput => Some(Self::TooMuchOutput),
            ProcessEvent::TooMuchMemory => Some(Self::TooMuchMemory),
            ProcessEvent::OutputClosed | ProcessEvent::Line(_) => None,
        }
    }

    /// The sentence that says why there is no answer. `None` if there is one.
    pub fn no_answer_reason(&self) -> Option<Msg> {
        let slow = |after: &Duration| msg!("check-slow", secs = after.as_secs_f64().to_string());
        Some(match self {
            Self::Answer(_) => return None,
            Self::Crash(crash) => {
                msg!("check-crashed", message = strip_controls(&shorten(&crash.message, 300)))
            }
            Self::ReadsInput => msg!("check-reads-input"),
            Self::TooMuchMemory => msg!("check-memory", limit = MEMORY_LIMIT_BYTES / MEBIBYTE),
            Self::TooMuchOutput => msg!("check-output", printed = OUTPUT_LIMIT_BYTES / MEBIBYTE),
            Self::Timeout { after, printed_bytes: ..MEBIBYTE } => slow(after),
            Self::Timeout { after, printed_bytes } => {
                slow(after).then(msg!("check-output", printed = printed_bytes / MEBIBYTE))
            }
        })
    }

    pub fn is_hang(&self) -> bool {
        matches!(self, Self::Timeout { .. } | Self::TooMuchOutput)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Crash {
    pub message: String,
    /// Line numbers in the student's file, the innermost call first.
    pub lines: Vec<usize>,
}

impl Crash {
    /// Describes a process that died, by its exit status and the telling line of its standard
    /// error.
    pub fn from_exit(Exit { status, stderr }: &Exit, lines: Vec<usize>) -> Self {
        let mut lines_from_end = stderr.lines().rev().filter(|line| !line.trim().is_empty());
        let sanitizer_summary =
            lines_from_end.clone().find(|line| line.starts_with("SUMMARY: AddressSanitizer"));
        let cause = sanitizer_summary.or(lines_from_end.next()).unwrap_or_default();
        // A failed library assertion starts with a long path and a longer signature.
        let cause = cause.rfind("Assertion").map_or(cause, |at| &cause[at..]);
        let status = status.map(describe_status).unwrap_or_default();
        Self { message: format!("{status}  {}", cause.trim()).trim().to_owned(), lines }
    }

    /// Whether the message is that of an index out of range, and of which kind.
    pub fn bad_index(&self) -> Option<BadIndex> {
        const UNCHECKED: [&str; 4] =
            ["Assertion '__n <", "Assertion '__pos <", "buffer-overflow", "buffer-underflow"];
        const CHECKED: [&str; 4] =
            ["IndexError", "IndexOutOfBounds", "_M_range_check", "std::out_of_range"];
        let says = |signs: &[&str]| signs.iter().any(|sign| self.message.contains(sign));
        // JavaScript gives `undefined` for a bad index, and fails only at the next subscript.
        let indexes_undefined = self.message.contains("of undefined")
            && self.message.split('\'').nth(1).is_some_and(|key| key.parse::<i64>().is_ok());
        if says(&UNCHECKED) {
            Some(BadIndex::Unchecked)
        } else if says(&CHECKED) || indexes_undefined {
            Some(BadIndex::Checked)
        } else {
            None
        }
    }
}

/// An exit status in words. Windows has only numbers where other systems name a signal.
fn describe_status(status: ExitStatus) -> String {
    match status.code().map(i32::cast_unsigned) {
        Some(0xC000_0005) => "access violation".into(),
        Some(0xC000_0094) => "integer division by zero".into(),
        Some(0xC000_00FD) => "stack overflow".into(),
        _ => status.to_string(),
    }
}

/// An index out of range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadIndex {
    /// The language itself reports the error.
    Checked,
    /// Only the assertions in gridstep's C++ build catch it, so the judge may let it pass.
    Unchecked,
}

/// A call's outcome, with the lines that it printed.
pub struct ObservedCall {
    pub outcome: CallOutcome,
    pub prints: Vec<String>,
}

impl ObservedCall {
    /// The prints without the message that the C++ runtime adds on a crash.
    pub fn own_prints(&self) -> &[String] {
        const RUNTIME_MESSAGES: [&str; 3] =
            ["Assertion '", "terminate called", "uncaught exception of type"];
        let is_own = |line: &&String| !RUNTIME_MESSAGES.iter().any(|words| line.contains(words));
        &self.prints[..self.prints.iter().take_while(is_own).count()]
    }
}

/// The outcomes of the calls that one process made, with the lines that they all printed.
pub struct ObservedCalls {
    pub outcomes: Vec<CallOutcome>,
    pub prints: Vec<String>,
}
