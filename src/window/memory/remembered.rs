//! The contents of the state file, and how one window's changes are merged into them.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::input::CaseSource;
use crate::locale::Lang;
use crate::model::{Comparison, PuzzleKind, Strategy, Turns};
use crate::style::{Motion, Theme};
use crate::window::choices::{ClipChoice, Muting, WindowSize};
use crate::window::files::recent::RecentFiles;
use crate::window::files::saved_files::SavedFile;
use crate::window::quiz::scores::BestScores;
use crate::window::solution::pasted::PastedSolutions;

/// All that is kept between runs. `C` is the type of a draft's case: its text in the file, and a
/// `Case` in a window.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Remembered<C> {
    #[serde(flatten)]
    pub preferences: Preferences,
    pub place: Option<Bookmark>,
    /// The puzzles whose rules have been shown.
    #[serde(default)]
    pub introduced: BTreeSet<PuzzleKind>,
    #[serde(default)]
    pub best_scores: BestScores,
    /// The recent files, with the latest first.
    pub recent: Vec<CaseSource>,
    /// The drafts, with the latest last. Only version 1 has them in the state file.
    #[serde(default = "Vec::new", skip_serializing)]
    pub drafts: Vec<Draft<C>>,
    #[serde(skip)]
    pub pasted: PastedSolutions,
}

impl<C> Default for Remembered<C> {
    fn default() -> Self {
        Self {
            preferences: Preferences::default(),
            place: None,
            introduced: BTreeSet::new(),
            best_scores: BestScores::default(),
            recent: Vec::new(),
            drafts: Vec::new(),
            pasted: PastedSolutions::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` follows the system.
    pub lang: Option<Lang>,
    pub theme: Theme,
    pub motion: Motion,
    pub speed: f64,
    pub window: WindowSize,
    pub clip: ClipChoice,
    pub muting: Muting,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            lang: None,
            theme: Theme::default(),
            motion: Motion::default(),
            speed: 1.0,
            window: WindowSize::default(),
            clip: ClipChoice::default(),
            muting: Muting::default(),
        }
    }
}

/// The case and the step on screen, with the options that the step's number depends on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub case: CaseName,
    pub step: usize,
    pub strategy: Option<Strategy>,
    pub turns: Option<Turns>,
    pub comparison: Option<Comparison>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CaseName {
    Example(String),
    File { path: PathBuf, number: Option<usize> },
    Draft(DraftId),
}

/// Identifies one version of a draft, so two windows that change the same draft make two new ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DraftId(String);

impl DraftId {
    pub fn new() -> Self {
        use std::hash::{BuildHasher, RandomState};
        // Each `RandomState` has keys of its own, which start from the system's randomness.
        Self(format!("{:016x}", RandomState::new().hash_one(())))
    }

    /// An id comes from a file, so it is not trusted to be a harmless name.
    pub fn in_file_name(&self) -> String {
        self.0.chars().filter(char::is_ascii_alphanumeric).take(64).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DraftKind {
    Pasted,
    Piped,
    Edited,
    /// Generated at random. The name is part of the state file's format.
    Dealt,
    /// Added by a program, as a check's counterexample is.
    Found,
}

/// A case that is in no file or example, such as a pasted or an edited one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Draft<C> {
    pub id: DraftId,
    pub kind: DraftKind,
    /// The case's number in the text that it came from, if that had several.
    pub number: Option<usize>,
    pub turns: Option<Turns>,
    pub saved: Option<SavedFile>,
    pub case: C,
}

impl<C> Draft<C> {
    pub fn with_case<D>(&self, case: D) -> Draft<D> {
        let Self { id, kind, number, turns, saved, .. } = self;
        Draft {
            id: id.clone(),
            kind: *kind,
            number: *number,
            turns: *turns,
            saved: saved.clone(),
            case,
        }
    }
}

impl<C> Remembered<C> {
    pub fn with_drafts<D>(self, drafts: Vec<Draft<D>>) -> Remembered<D> {
        let Self { preferences, place, introduced, best_scores, recent, pasted, .. } = self;
        Remembered { preferences, place, introduced, best_scores, recent, drafts, pasted }
    }

    fn ids(&self) -> impl Iterator<Item = &DraftId> {
        self.drafts.iter().map(|draft| &draft.id)
    }

    /// The drafts that `other` lacks.
    pub fn drafts_beyond(&self, other: &Self) -> Vec<&Draft<C>> {
        let known: HashSet<_> = other.ids().collect();
        self.drafts.iter().filter(|draft| !known.contains(&draft.id)).collect()
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.preferences == other.preferences
            && self.place == other.place
            && self.introduced == other.introduced
            && self.best_scores == other.best_scores
            && self.recent == other.recent
            && self.pasted == other.pasted
            && self.ids().eq(other.ids())
    }

    /// Applies what one window changed between `before` and `now`, and keeps other windows'
    /// changes. Drafts and pasted code are left alone, since they have files of their own.
    pub fn merge<D>(&mut self, before: &Remembered<D>, now: &Remembered<D>) {
        let own = &mut self.preferences;
        let old = &before.preferences;
        let new = &now.preferences;
        take_change(&mut own.lang, &old.lang, &new.lang);
        take_change(&mut own.theme, &old.theme, &new.theme);
        take_change(&mut own.motion, &old.motion, &new.motion);
        take_change(&mut own.speed, &old.speed, &new.speed);
        take_change(&mut own.window, &old.window, &new.window);
        take_change(&mut own.clip, &old.clip, &new.clip);
        take_change(&mut own.muting, &old.muting, &new.muting);
        take_change(&mut self.place, &before.place, &now.place);
        self.introduced.extend(&now.introduced);
        for (puzzle, score) in &now.best_scores.0 {
            self.best_scores.offer(*puzzle, *score);
        }

        if now.recent != before.recent {
            let is_ours = |file: &CaseSource| {
                before.recent.iter().chain(&now.recent).any(|it| it.path == file.path)
            };
            self.recent.retain(|file| !is_ours(file));
            self.recent.splice(..0, now.recent.iter().cloned());
            self.recent.truncate(RecentFiles::MOST);
        }
    }
}

fn take_change<T: Clone + PartialEq>(own: &mut T, before: &T, now: &T) {
    if now != before {
        own.clone_from(now);
    }
}
