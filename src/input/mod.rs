//! Text to cases. Every input, JSON included, takes the same road:
//!
//! bytes → `source` → `lexer` and `bare` → `tree` → `stream` → `choose` → `context` → `draft` →
//! `validate`.

mod bare;
mod census;
mod choose;
mod commands;
mod context;
mod draft;
pub mod examples;
mod files;
mod grids;
mod label;
mod lexer;
mod likeness;
mod literal;
mod loose;
mod markup;
mod node;
mod object;
mod problem;
mod repeats;
mod shape;
mod source;
mod standing;
mod stream;
#[cfg(test)]
mod tests;
mod tree;
mod validate;

use std::sync::Arc;

pub(crate) use self::files::{Loaded, Origin, load, load_file};
use self::lexer::Comments;
use self::problem::Fault;
pub use self::problem::Problem;
pub(crate) use self::problem::{Excerpt, Severity};
use self::source::Span;
pub(crate) use self::source::{decode, read_limited};
use crate::locale::{Msg, msg};
use crate::puzzle::{Case, PuzzleKind, limits};

/// Reads every case in a puzzle file, or in any other text that holds some.
///
/// `name` stands for the text in an error. Warnings are dropped.
///
/// # Errors
/// The first problem, if the text has no case or a broken one.
pub fn read_cases(name: &str, bytes: &[u8]) -> Result<Vec<Case>, Problem> {
    read(&Msg::text(name), bytes, None).into_iter().map(|found| found.case).collect()
}

/// What stands at one place in a text.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub case: Result<Case, Problem>,
    pub warnings: Vec<Problem>,
}

impl From<Problem> for Found {
    fn from(problem: Problem) -> Self {
        Self { case: Err(problem), warnings: Vec::new() }
    }
}

/// Never empty: a text without cases gives one error.
pub(crate) fn read(name: &Msg, bytes: &[u8], puzzle: Option<PuzzleKind>) -> Vec<Found> {
    /// Past this many broken cases, the text is hardly a puzzle file.
    const MOST_ERRORS: usize = 1_000;

    if bytes.len() > limits::FILE_BYTES {
        let cause = msg!("limit-file", limit = limits::FILE_BYTES >> 20);
        return vec![Problem::error(cause).in_file(name.clone()).into()];
    }
    let text: Arc<str> = decode(bytes).into();
    let problem = |severity, fault| Problem::found(severity, fault, name, &text);
    // What is commented out counts only if nothing else does.
    for comments in [Comments::SetAside, Comments::Read] {
        let nodes = match tree::parse(&text, Span::new(0, text.len()), comments) {
            Ok(nodes) => nodes,
            Err(fault) => return vec![problem(Severity::Error, fault).into()],
        };
        let mut entries = stream::stream(&nodes, &text);
        choose::choose(&mut entries, &text);
        let (mut found, mut errors) = (Vec::new(), 0);
        for draft in context::drafts(&entries, &text) {
            let mut warnings = Vec::new();
            let case = draft.and_then(|mut draft| {
                let case = validate::validate(&mut draft, &text, puzzle)?;
                warnings
                    .extend(draft.warnings.into_iter().map(|it| problem(Severity::Warning, it)));
                Ok(case)
            });
            errors += usize::from(case.is_err());
            found.push(Found { case: case.map_err(|it| problem(Severity::Error, it)), warnings });
            if errors == MOST_ERRORS {
                break;
            }
        }
        if let Some(first) = found.first_mut() {
            let unnamed = context::unnamed_cases(&entries, &text);
            first.warnings.extend(unnamed.into_iter().map(|it| problem(Severity::Warning, it)));
            return found;
        }
        if !["#", "/", "<!--"].iter().any(|marker| text.contains(marker)) {
            break;
        }
    }
    let fault =
        Fault { span: None, cause: msg!("no-puzzle"), remedy: Some(msg!("mend-no-puzzle")) };
    vec![problem(Severity::Error, fault).into()]
}
