//! Solvers that are wrong on purpose, in the ways that students' solutions are.
//!
//! They share no logic with the true solvers. They name a likely cause, and prove the generators.

mod distancing;
mod pillars;
mod shisen;

use crate::locale::Msg;
use crate::puzzle::{Answer, Input, PuzzleKind};

/// One mistake. Several may share a name: leaving out either diagonal, say.
pub struct Mistake {
    /// That of the bundled example that shows it, without `mistake-`.
    pub name: &'static str,
    /// More than the example's lesson says.
    pub detail: Option<Msg>,
    solver: Solver,
}

enum Solver {
    Distancing(distancing::Slip),
    Shisen(shisen::Slip),
    Pillars(pillars::Slip),
}

impl Mistake {
    pub fn all(puzzle: PuzzleKind) -> Vec<Self> {
        match puzzle {
            PuzzleKind::Distancing => distancing::mistakes(),
            PuzzleKind::Shisen => shisen::mistakes(),
            PuzzleKind::Pillars => pillars::mistakes(),
        }
    }

    /// Whether a solution with this mistake might give this answer. `None` is no answer at all.
    pub fn allows(&self, input: &Input, answer: Option<&Answer>) -> bool {
        let is_alike = |own: Answer| match self.solver {
            // Which of two parts at one point comes first depends on the solution's collection.
            Solver::Pillars(pillars::Slip::SortWithoutKind) => {
                pillars::by_point(&own) == answer.and_then(pillars::by_point)
            }
            _ => Some(&own) == answer,
        };
        self.answer(input).is_none_or(is_alike)
    }

    fn new(name: &'static str, solver: Solver) -> Self {
        Self { name, detail: None, solver }
    }

    /// What a solution with this mistake answers, if that can be told.
    pub fn answer(&self, input: &Input) -> Option<Answer> {
        match (&self.solver, input) {
            (Solver::Distancing(slip), Input::Distancing(places)) => {
                Some(distancing::solve(places, *slip))
            }
            (Solver::Shisen(slip), Input::Shisen(board)) => Some(shisen::solve(board, *slip)),
            (Solver::Pillars(slip), Input::Pillars(plan)) => pillars::solve(plan, *slip),
            _ => None,
        }
    }
}
