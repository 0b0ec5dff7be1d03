//! The cases that are loaded, and which of them is shown.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;

use crate::input::{Loaded, Origin};
use crate::locale::{Msg, msg};
use crate::puzzle::Turns;
use crate::puzzles::Case;

/// Tells entries, and versions of an entry, apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Serial(u64);

impl Serial {
    fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone)]
pub(crate) struct Entry {
    case: Case,
    pub id: Serial,
    pub version: Serial,
    pub origin: Origin,
    /// Its number among the cases of its origin, if there are several.
    pub number: Option<usize>,
    /// A rule chosen for this case alone.
    pub turns: Option<Turns>,
}

impl Entry {
    pub fn new(case: Case, origin: Origin) -> Self {
        let id = Serial::next();
        Self { case, id, version: id, origin, number: None, turns: None }
    }

    /// The cases of an origin that can be shown.
    pub fn all_of(loaded: &Loaded) -> impl Iterator<Item = Self> + '_ {
        (1..).zip(&loaded.found).filter_map(|(number, found)| {
            let entry = Self::new(found.openable()?.clone(), loaded.origin.clone());
            Some(Self { number: (loaded.found.len() > 1).then_some(number), ..entry })
        })
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn replace_case(&mut self, case: Case) {
        (self.case, self.version) = (case, Serial::next());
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
    pub(crate) entries: Vec<Entry>,
    pub(crate) index: usize,
}

impl Cases {
    /// Every case, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Case> {
        self.entries.iter().map(Entry::case)
    }

    /// The case that is shown, unless there are none.
    pub fn current(&self) -> Option<&Case> {
        self.entry().map(Entry::case)
    }

    /// Shows the case at `index`, if there is one.
    pub fn select(&mut self, index: usize) {
        if index < self.entries.len() {
            self.index = index;
        }
    }

    /// Adds a case at the end and shows it.
    pub fn open(&mut self, case: Case) {
        self.insert(self.entries.len(), [Entry::new(case, Origin::Made)]);
    }

    pub(crate) fn entry(&self) -> Option<&Entry> {
        self.entries.get(self.index)
    }

    pub(crate) fn position(&self, id: Serial) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }

    pub(crate) fn entry_mut(&mut self) -> Option<&mut Entry> {
        self.entries.get_mut(self.index)
    }

    /// Shows the first of the new entries.
    pub(crate) fn insert(&mut self, at: usize, entries: impl IntoIterator<Item = Entry>) {
        let before = self.entries.len();
        self.entries.splice(at..at, entries);
        if self.entries.len() > before {
            self.index = at;
        }
    }
}
