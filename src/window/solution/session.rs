//! The student's own solution: what the window may run, and what it has found.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::check::{CardResults, CheckRequest, CheckResult, CheckSummary, Code, SolutionSource};
use crate::model::PuzzleKind;
use crate::scene::cases::UniqueId;
use crate::source::Language;

/// What a new window is to do about a solution.
pub enum SolutionTask {
    /// The solution was given as an input, so the window asks whether to run it.
    Offered(SolutionSource),
    /// The solution was named on the command line, and may have been checked there.
    Named(CheckRequest, Option<Box<CheckResult>>),
    /// The solution was named for a film, and only the film runs it.
    InFilm(SolutionSource),
}

/// A solution has been dropped, opened or pasted.
#[derive(Event)]
pub struct OfferSolution(pub SolutionSource);

/// Pasted code has been written to a file, which takes its place.
#[derive(Event)]
pub struct PasteSaved {
    pub code: Code,
    pub file: PathBuf,
}

/// What a check found, for the next one to be compared with.
pub struct EarlierCheck {
    pub solution_source: SolutionSource,
    pub card: CardResults,
}

/// What the window knows about solutions. None of it is remembered, so that a new window never
/// starts a program by itself.
#[derive(Resource, Default)]
pub struct SolutionSession {
    /// The solution that waits for the user's consent.
    pub offered: Option<SolutionSource>,
    /// The solutions that the user has agreed to run.
    pub trusted: Vec<SolutionSource>,
    /// The check of the latest trusted solution.
    pub check_request: Option<CheckRequest>,
    /// The solution that `yours` runs. It is an earlier one if the latest does not compile.
    pub shown: Option<SolutionSource>,
    /// The language that was last chosen for the model solutions.
    pub chosen_language: Option<Language>,
    pub named_for_film: Option<SolutionSource>,
    pub summary: Option<CheckSummary>,
    /// The entries that the latest check has added: its counterexample, and then its broken rules.
    pub entries: Vec<UniqueId>,
    /// The latest check of each puzzle.
    pub earlier_checks: HashMap<PuzzleKind, EarlierCheck>,
}

impl SolutionSession {
    /// Unless one was chosen, a model solution is in the student's own language.
    pub fn model_language(&self) -> Language {
        let own = self.shown.as_ref().and_then(SolutionSource::language);
        self.chosen_language.or(own).unwrap_or(Language::Python)
    }

    /// The card that tells what a solution has mended or broken: that of the same file, or for a
    /// paste, that of the same puzzle.
    pub fn earlier_card(&self, solution_source: &SolutionSource) -> Option<&CardResults> {
        let earlier = match solution_source {
            SolutionSource::Pasted(code) => self.earlier_checks.get(&code.puzzle(None).ok()?),
            _ => self.earlier_checks.values().find(|it| it.solution_source == *solution_source),
        };
        earlier.map(|it| &it.card)
    }

    pub fn watches(&self, path: &Path) -> bool {
        self.check_request.as_ref().is_some_and(|it| it.solution_source.file() == Some(path))
    }
}
