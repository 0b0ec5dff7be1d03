//! `--solution` and `--command`, which make a student's program one more strategy.

use std::sync::Arc;

use super::args::{CaseArgs, SolutionArgs};
use super::select::Selected;
use crate::check::{Purpose, Solution, SolutionSource};
use crate::locale::msg;
use crate::model::{Comparison, Detail, Options, ProbeSet, PuzzleKind, Strategy};
use crate::problem::Problem;
use crate::system::interrupt::{self, StopReason};

impl SolutionArgs {
    pub fn solution_source(&self) -> Option<SolutionSource> {
        let command = self.command_line.clone().map(|line| SolutionSource::Command(line, None));
        self.solution.clone().map(SolutionSource::File).or(command)
    }

    /// The options to solve with. Naming a program makes `yours` the default strategy, and asking
    /// for `yours` without one is refused.
    pub fn options(
        &self,
        select: CaseArgs,
        comparison: Option<Comparison>,
    ) -> Result<Options, Problem> {
        let mut options = select.options();
        let has_program = self.solution_source().is_some();
        let is_wanted = select.strategy == Some(Strategy::Yours)
            || comparison.is_some_and(Comparison::has_yours);
        if is_wanted && !has_program {
            return Err(Problem::error(msg!("yours-needs-solution")));
        }
        if has_program && options.strategy.is_none() {
            options.strategy = Some(Strategy::Yours);
        }
        options.detail = Detail::every_line(self.every_line);
        options.probes = self.probes();
        Ok(options)
    }

    pub fn probes(&self) -> ProbeSet {
        ProbeSet::with_decisions(self.decisions)
    }

    /// Gets the named program ready to run, if there is one. A `--command` has no source to tell
    /// its puzzle from, so it falls back on `first_case_puzzle`.
    pub fn prepare(
        &self,
        asked: Option<PuzzleKind>,
        first_case_puzzle: Option<PuzzleKind>,
        purpose: Purpose,
    ) -> Result<Option<Arc<Solution>>, StopReason> {
        let Some(solution_source) = self.solution_source() else { return Ok(None) };
        interrupt::catch();
        let puzzle = if self.command_line.is_some() { asked.or(first_case_puzzle) } else { asked };
        Ok(Some(Arc::new(solution_source.prepare(puzzle, purpose)?)))
    }

    /// Like `prepare`, and also drops the cases of puzzles that the program does not solve.
    pub fn prepare_for(
        &self,
        cases: &mut Vec<Selected>,
        asked: Option<PuzzleKind>,
        purpose: Purpose,
    ) -> Result<Option<Arc<Solution>>, StopReason> {
        let Some(first) = cases.first() else { return Ok(None) };
        let Some(solution) = self.prepare(asked, Some(first.case.puzzle()), purpose)? else {
            return Ok(None);
        };
        cases.retain(|selected| selected.case.puzzle() == solution.puzzle);
        if cases.is_empty() {
            return Err(no_case_for(solution.puzzle).into());
        }
        Ok(Some(solution))
    }
}

pub fn no_case_for(puzzle: PuzzleKind) -> Problem {
    Problem::error(msg!("yours-elsewhere", puzzle = puzzle.title()))
}
