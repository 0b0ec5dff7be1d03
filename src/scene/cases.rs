//! The cases that are loaded, and which of them is shown.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;

use crate::input::{LoadedCases, Origin};
use crate::locale::{Msg, msg};
use crate::model::Turns;
use crate::puzzles::Case;

/// An id that is unique in this process. It tells entries apart, and versions of one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UniqueId(u64);

impl UniqueId {
    pub fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A case in the list of loaded cases, with where it came from.
#[derive(Clone)]
pub(crate) struct CaseEntry {
    case: Case,
    pub id: UniqueId,
    /// Changes whenever the case is replaced.
    pub version: UniqueId,
    pub origin: Origin,
    /// Its number among the cases of its origin, if there are several.
    pub number: Option<usize>,
    /// A rule chosen for this case alone.
    pub turns: Option<Turns>,
}

impl CaseEntry {
    pub fn new(case: Case, origin: Origin) -> Self {
        let id = UniqueId::next();
        Self { case, id, version: id, origin, number: None, turns: None }
    }

    /// An entry for each of the loaded cases that can be shown.
    pub fn all_of(loaded: &LoadedCases) -> impl Iterator<Item = Self> + '_ {
        (1..).zip(&loaded.found).filter_map(|(number, found)| {
            let entry = Self::new(found.openable()?.clone(), loaded.origin.clone());
            Some(Self { number: (loaded.found.len() > 1).then_some(number), ..entry })
        })
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn replace_case(&mut self, case: Case) {
        self.case = case;
        self.version = UniqueId::next();
    }

    /// Whether the case has been replaced since the entry was made.
    pub fn has_changed(&self) -> bool {
        self.version != self.id
    }

    pub fn name(&self) -> Msg {
        match (&self.case.title, self.number) {
            (Some(title), _) => title.clone(),
            (None, Some(number)) => {
                msg!("numbered-case", name = self.origin.name(), number = number)
            }
            (None, None) => self.origin.name(),
        }
    }
}

/// The loaded cases. Showing another one respawns the [`Stage`](super::Stage).
#[derive(Resource, Clone, Default)]
pub struct Cases {
    pub(crate) entries: Vec<CaseEntry>,
    pub(crate) index: usize,
}

impl Cases {
    /// Every case, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Case> {
        self.entries.iter().map(CaseEntry::case)
    }

    /// The case that is shown, unless there are none.
    pub fn current(&self) -> Option<&Case> {
        self.entry().map(CaseEntry::case)
    }

    /// Shows the case at `index`, if there is one.
    pub fn select(&mut self, index: usize) {
        if index < self.entries.len() {
            self.index = index;
        }
    }

    /// Adds a case at the end and shows it.
    pub fn open(&mut self, case: Case) {
        self.insert(self.entries.len(), [CaseEntry::new(case, Origin::Programmatic)]);
    }

    pub(crate) fn entry(&self) -> Option<&CaseEntry> {
        self.entries.get(self.index)
    }

    pub(crate) fn position(&self, id: UniqueId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }

    pub(crate) fn entry_mut(&mut self) -> Option<&mut CaseEntry> {
        self.entries.get_mut(self.index)
    }

    /// Adds an origin's cases, or updates those of a file that is open. Returns where the first is.
    ///
    /// An entry keeps its identity, and so its playhead. One whose new text is broken stays as it was.
    pub(crate) fn merge(&mut self, loaded: &LoadedCases) -> Option<usize> {
        let mut fresh: Vec<_> = CaseEntry::all_of(loaded).collect();
        if fresh.is_empty() {
            return None;
        }
        let is_whole = fresh.len() == loaded.found.len();
        let is_old = |entry: &CaseEntry| {
            entry.origin == loaded.origin && matches!(entry.origin, Origin::File(_))
        };
        let start = self.entries.iter().position(is_old).unwrap_or(self.entries.len());
        let shown = self.entry().map(|entry| entry.id);
        let place = |entry: &CaseEntry| entry.number.unwrap_or(1);
        for mut old in self.entries.extract_if(.., |entry| is_old(entry)) {
            match fresh.binary_search_by_key(&place(&old), place) {
                Ok(at) => {
                    if old.case() != fresh[at].case() {
                        old.replace_case(fresh[at].case().clone());
                    }
                    old.number = fresh[at].number;
                    fresh[at] = old;
                }
                Err(at) if !is_whole => fresh.insert(at, old),
                Err(_) => {}
            }
        }
        let last = start + fresh.len() - 1;
        self.entries.splice(start..start, fresh);
        self.index = self.entries.iter().position(|entry| Some(entry.id) == shown).unwrap_or(last);
        Some(start)
    }

    /// Inserts entries at index `at`, and shows the first of them.
    pub(crate) fn insert(&mut self, at: usize, entries: impl IntoIterator<Item = CaseEntry>) {
        let before = self.entries.len();
        self.entries.splice(at..at, entries);
        if self.entries.len() > before {
            self.index = at;
        }
    }
}
