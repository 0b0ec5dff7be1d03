//! A request to check or replay a solution. The window keeps it, and runs it again on each save.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::card::CardResults;
use super::languages::{Code, Purpose};
use super::replay::Solution;
use super::report::{CheckSummary, Report, replay_failure};
use super::runner::Program;
use super::search::{Search, SearchProgress};
use crate::locale::{Msg, msg};
use crate::model::{ProbeSet, PuzzleKind};
use crate::puzzles::Input;
use crate::source::Language;
use crate::system::interrupt::StopReason;

/// Where a solution comes from.
#[derive(Clone, PartialEq)]
pub enum SolutionSource {
    File(PathBuf),
    Pasted(Code),
    /// A command line, and the source file to watch for changes, if one was named.
    Command(String, Option<PathBuf>),
}

impl SolutionSource {
    pub fn name(&self) -> Msg {
        match self {
            Self::File(path) => Msg::text(path.file_name().unwrap_or_default().display()),
            Self::Pasted(_) => msg!("pasted-code"),
            Self::Command(line, _) => Msg::text(line),
        }
    }

    pub fn language(&self) -> Option<Language> {
        match self {
            Self::Pasted(code) => Some(code.language),
            _ => Language::of(self.file()?),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Command(_, Some(path)) => Some(path),
            Self::Pasted(_) | Self::Command(_, None) => None,
        }
    }

    /// Makes the solution ready to run. For [`Purpose::Trace`], a copy with probes is compiled at
    /// the same time.
    pub fn prepare(
        &self,
        puzzle: Option<PuzzleKind>,
        purpose: Purpose,
    ) -> Result<Solution, StopReason> {
        let code = match self {
            Self::File(path) => Code::read(path)?,
            Self::Pasted(code) => code.clone(),
            Self::Command(line, _) => {
                return Ok(Solution::new(
                    Program::command(line)?,
                    puzzle.ok_or(msg!("command-needs-puzzle"))?,
                ));
            }
        };
        if let Purpose::Trace(probes) = purpose {
            return Solution::with_tracer(&code, puzzle, probes);
        }
        let (program, puzzle) = Program::from_code(code, puzzle, purpose)?;
        Ok(Solution::new(program, puzzle))
    }
}

/// How hard to look for a counterexample.
#[derive(Clone)]
pub struct SearchOptions {
    /// The student's own inputs, which are tried first and do not count towards `cases`.
    pub own_inputs: Vec<Input>,
    pub seed: u64,
    pub cases: usize,
    pub timeout: Duration,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self { own_inputs: Vec::new(), seed: 1, cases: 2_000, timeout: Duration::from_secs(10) }
    }
}

impl SearchOptions {
    pub fn search<'p>(&self, solution: &'p Solution) -> Search<'p> {
        let Self { own_inputs, seed, cases, timeout } = self.clone();
        Search {
            program: &solution.program,
            puzzle: solution.puzzle,
            own_inputs,
            seed,
            cases,
            timeout,
        }
    }
}

pub type Reporter = Arc<dyn Fn(&Report) + Send + Sync>;

#[derive(Clone)]
pub struct CheckRequest {
    pub solution_source: SolutionSource,
    pub puzzle: Option<PuzzleKind>,
    /// `None` skips the search: the solution is only replayed, on whatever case is shown.
    pub search_options: Option<SearchOptions>,
    /// Called with the report of each check, so that the terminal can print it too.
    pub reporter: Option<Reporter>,
}

pub struct CheckResult {
    pub solution: Arc<Solution>,
    /// `None` if no search was asked for.
    pub summary: Option<CheckSummary>,
}

impl CheckRequest {
    pub fn with_default_search(solution_source: SolutionSource) -> Self {
        Self {
            solution_source,
            puzzle: None,
            search_options: Some(SearchOptions::default()),
            reporter: None,
        }
    }

    pub fn run(
        &self,
        earlier_card: Option<&CardResults>,
        progress: &(dyn Fn(SearchProgress) + Sync),
    ) -> Result<CheckResult, StopReason> {
        let Some(search_options) = &self.search_options else {
            let purpose = Purpose::Trace(ProbeSet::Decisions);
            let solution = Arc::new(self.solution_source.prepare(self.puzzle, purpose)?);
            return Ok(CheckResult { solution, summary: None });
        };
        let solution = Arc::new(self.solution_source.prepare(self.puzzle, Purpose::Check)?);
        let search = search_options.search(&solution);
        let findings = &search.run(progress)?;
        // The window makes its own replay.
        let printed_failure = findings.failure.as_ref().filter(|_| self.reporter.is_some());
        let replay = replay_failure(&solution, printed_failure)?;
        let report = Report { search: &search, findings, replay, earlier_card };
        if let Some(reporter) = &self.reporter {
            reporter(&report);
        }
        let summary = Some(report.summary());
        Ok(CheckResult { solution, summary })
    }
}
