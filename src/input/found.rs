//! The result of reading a text: a case or an error for each case in it, with warnings.

use std::sync::Arc;

use crate::locale::{Msg, msg};
use crate::problem::{Problem, Severity};
use crate::puzzles::Case;
use crate::syntax::read_problem::ReadProblem;

/// One case of a text, or the reason why it cannot be read.
#[derive(Clone, Debug)]
pub(crate) struct FoundCase {
    pub case: Result<Case, Problem>,
    pub warnings: Vec<Problem>,
    /// The case, if its only error is something missing that the editor can add.
    pub unfinished: Option<Box<Case>>,
}

impl FoundCase {
    /// The case that the window can open, which may be an unfinished one.
    pub fn openable(&self) -> Option<&Case> {
        self.case.as_ref().ok().or(self.unfinished.as_deref())
    }
}

impl From<Problem> for FoundCase {
    fn from(problem: Problem) -> Self {
        Self { case: Err(problem), warnings: Vec::new(), unfinished: None }
    }
}

/// Collects the cases of one text, adds the file's name to their problems, and caps the number of
/// problems.
pub(super) struct CaseCollector<'a> {
    name: &'a Msg,
    text: &'a Arc<str>,
    found: Vec<FoundCase>,
    errors: usize,
    warnings: usize,
}

impl<'a> CaseCollector<'a> {
    pub fn new(name: &'a Msg, text: &'a Arc<str>) -> Self {
        Self { name, text, found: Vec::new(), errors: 0, warnings: 0 }
    }

    /// True once so many cases are broken that the text is hardly a puzzle file.
    pub fn has_too_many_errors(&self) -> bool {
        const MOST_ERRORS: usize = 1_000;
        self.errors >= MOST_ERRORS
    }

    pub fn add(&mut self, case: Result<Case, ReadProblem>) {
        self.errors += usize::from(case.is_err());
        let case = case.map_err(|it| it.into_problem(Severity::Error, self.name, self.text));
        self.found.push(FoundCase { case, warnings: Vec::new(), unfinished: None });
    }

    pub fn add_unfinished(&mut self, case: Case, why_unfinished: ReadProblem) {
        let problem = why_unfinished.into_problem(Severity::Error, self.name, self.text);
        self.errors += 1;
        self.found.push(FoundCase { unfinished: Some(Box::new(case)), ..problem.into() });
    }

    /// Adds warnings to the case that was added last.
    pub fn warn(&mut self, problems: Vec<ReadProblem>) {
        const MOST_WARNINGS: usize = 10_000;
        let Some(last) = self.found.last_mut() else { return };
        for mut problem in problems.into_iter().take(MOST_WARNINGS - self.warnings) {
            self.warnings += 1;
            if self.warnings == MOST_WARNINGS {
                problem = ReadProblem { cause: msg!("more-warnings"), hint: None, ..problem };
            }
            last.warnings.push(problem.into_problem(Severity::Warning, self.name, self.text));
        }
    }

    pub fn into_found(self) -> Vec<FoundCase> {
        self.found
    }
}
