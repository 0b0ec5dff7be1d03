//! Runs the stages of reading, which are the same for every input, JSON included:
//!
//! bytes → `encoding` → a tree of literals → `stream` → `choose` → `assemble` → `validate`.

use std::sync::Arc;

use super::encoding::decode;
use super::found::{CaseCollector, FoundCase};
use super::{assemble, choose, stream, validate};
use crate::locale::{Msg, msg};
use crate::model::{PuzzleKind, limits};
use crate::problem::Problem;
use crate::puzzles::Case;
use crate::syntax::lexer::Comments;
use crate::syntax::raw_case::RawCase;
use crate::syntax::read_problem::{Limit, ReadProblem};
use crate::syntax::span::Span;
use crate::syntax::tree;

/// Reads every case in a puzzle file, or in any other text that holds some.
///
/// `name` stands for the text in an error. Warnings are dropped.
///
/// # Errors
/// The first problem, if the text has no case or a broken one.
pub fn read_cases(name: &str, bytes: &[u8]) -> Result<Vec<Case>, Problem> {
    read(&Msg::text(name), bytes, None).into_iter().map(|found| found.case).collect()
}

/// Reads every case in a text. The result is never empty: a text without cases gives one error.
pub(crate) fn read(name: &Msg, bytes: &[u8], puzzle: Option<PuzzleKind>) -> Vec<FoundCase> {
    if bytes.len() > limits::FILE_BYTES {
        let cause = msg!("limit-file", limit = limits::FILE_BYTES >> 20);
        return vec![Problem::error(cause).in_file(name.clone()).into()];
    }
    let text: Arc<str> = decode(bytes).into();
    let mut collector = CaseCollector::new(name, &text);
    let has_comments = ["#", "/", "<!--"].iter().any(|marker| text.contains(marker));
    let mut outcome = find_cases(&text, Comments::AsComments, puzzle, &mut collector);
    // Commented-out cases are read only if the text has no others.
    if outcome == Ok(0) && has_comments {
        outcome = find_cases(&text, Comments::AsText, puzzle, &mut collector);
    }
    match outcome {
        Ok(0) => collector
            .add(Err(ReadProblem::anywhere(msg!("no-puzzle")).with_hint(msg!("mend-no-puzzle")))),
        Ok(_) => {}
        Err(problem) => collector.add(Err(problem)),
    }
    collector.into_found()
}

/// Adds the text's cases to `collector`, and returns their number, broken ones included. An error
/// is about the text as a whole.
fn find_cases(
    text: &str,
    comments: Comments,
    puzzle: Option<PuzzleKind>,
    collector: &mut CaseCollector,
) -> Result<usize, ReadProblem> {
    let nodes = tree::parse(text, Span::new(0, text.len()), comments)?;
    let mut entries = stream::stream(&nodes, text);
    choose::choose(&mut entries, text);
    let cases = || entries.iter().filter(|entry| entry.is_case());
    if let Some(extra) = cases().nth(limits::CASES) {
        return Err(ReadProblem::at(extra.node.span, Limit::Cases.into()));
    }
    for raw_case in assemble::raw_cases(&entries, text) {
        let validated = raw_case.and_then(|mut raw_case| {
            let case = validate::validate(&mut raw_case, text, puzzle)?;
            Ok((case, raw_case))
        });
        match validated {
            Ok((case, RawCase { why_unfinished: Some(why_unfinished), .. })) => {
                collector.add_unfinished(case, why_unfinished)
            }
            Ok((case, raw_case)) => {
                collector.add(Ok(case));
                collector.warn(raw_case.warnings);
            }
            Err(problem) => collector.add(Err(problem)),
        }
        if collector.has_too_many_errors() {
            break;
        }
    }
    collector.warn(assemble::unnamed_case_warnings(&entries, text));
    Ok(cases().count())
}
