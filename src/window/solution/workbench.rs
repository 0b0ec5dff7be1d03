//! The student's own solution: what the window may run, and what it has found.

use std::path::Path;

use bevy::prelude::*;

use crate::check::{CheckRequest, CheckResult, CheckSummary, SolutionSource};
use crate::scene::cases::Serial;

/// What a new window is to do about a solution.
pub enum Work {
    /// Asks whether to run it.
    Offered(SolutionSource),
    /// It was named on the command line, and may have been checked there.
    Assigned(CheckRequest, Option<Box<CheckResult>>),
    /// Only a film runs it.
    InFilm(SolutionSource),
}

/// A solution has been dropped, opened or pasted.
#[derive(Event)]
pub struct Offer(pub SolutionSource);

/// None of it is remembered, so that a new window never starts a program by itself.
#[derive(Resource, Default)]
pub struct Workbench {
    /// It waits for the user to agree.
    pub offered: Option<SolutionSource>,
    /// Those that the user has agreed to.
    pub trusted: Vec<SolutionSource>,
    /// The latest of them.
    pub check_request: Option<CheckRequest>,
    /// The one that `yours` stands for. It is an earlier one if the latest does not compile.
    pub on_show: Option<SolutionSource>,
    pub named_for_film: Option<SolutionSource>,
    pub summary: Option<CheckSummary>,
    /// The entries that the latest check has added: its counterexample, and then its broken rules.
    pub entries: Vec<Serial>,
}

impl Workbench {
    pub fn watches(&self, path: &Path) -> bool {
        self.check_request.as_ref().is_some_and(|it| it.solution_source.file() == Some(path))
    }
}
