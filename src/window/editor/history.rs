//! Undo and redo for the editor: the earlier and later versions of each edited case.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::model::edit::Cursor;
use crate::puzzles::Case;
use crate::scene::cases::{CaseEntry, UniqueId};

/// The memory limit for the versions of all cases together. The oldest are dropped first.
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum HistoryDirection {
    Undo,
    Redo,
}

struct Version {
    entry: UniqueId,
    /// Whether undo or redo leads from the entry's current case to this version.
    reached_by: HistoryDirection,
    case: Case,
    cursor: Cursor,
    bytes: usize,
}

#[derive(Resource, Default)]
pub struct History {
    /// The stored versions of all entries, with the most recently stored last.
    versions: VecDeque<Version>,
}

impl History {
    /// Replaces the entry's case as one undoable edit. `cursor` is its position before the edit.
    pub fn change(&mut self, entry: &mut CaseEntry, case: Case, cursor: Cursor) {
        self.versions.retain(|it| it.entry != entry.id || it.reached_by != HistoryDirection::Redo);
        self.store_version(entry, cursor, HistoryDirection::Undo);
        entry.replace_case(case);
    }

    pub fn step(
        &mut self,
        direction: HistoryDirection,
        entry: &mut CaseEntry,
        cursor: &mut Cursor,
    ) {
        let is_next = |it: &Version| it.entry == entry.id && it.reached_by == direction;
        let position = self.versions.iter().rposition(is_next);
        let Some(version) = position.and_then(|at| self.versions.remove(at)) else { return };
        let opposite = if direction == HistoryDirection::Undo {
            HistoryDirection::Redo
        } else {
            HistoryDirection::Undo
        };
        self.store_version(entry, *cursor, opposite);
        *cursor = version.cursor;
        entry.replace_case(version.case);
    }

    fn store_version(&mut self, entry: &CaseEntry, cursor: Cursor, reached_by: HistoryDirection) {
        let case = entry.case().clone();
        let bytes = case.bytes();
        self.versions.push_back(Version { entry: entry.id, reached_by, case, cursor, bytes });
        let mut total: usize = self.versions.iter().map(|version| version.bytes).sum();
        while total > MOST_BYTES && self.versions.len() > 1 {
            total -= self.versions.pop_front().map_or(0, |oldest| oldest.bytes);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Origin;
    use crate::puzzles::pillars::{BuildCommand, Part, Plan};

    /// Makes a hundred edits, and says how many can be undone.
    fn undoable_edits(commands: usize) -> i32 {
        let commands = vec![BuildCommand::install(Part::pillar(0, 0)); commands];
        let case = |size| Case::new(Plan { size, commands: commands.clone() });
        let mut history = History::default();
        let mut entry = CaseEntry::new(case(0), Origin::Programmatic);
        for size in 1..=100 {
            history.change(&mut entry, case(size), default());
        }
        for _ in 0..100 {
            history.step(HistoryDirection::Undo, &mut entry, &mut default());
        }
        let undone = (0..=100).rev().position(|size| *entry.case() == case(size)).unwrap();
        for _ in 0..100 {
            history.step(HistoryDirection::Redo, &mut entry, &mut default());
        }
        assert!(*entry.case() == case(100));
        undone as i32
    }

    #[test]
    fn undo_goes_back_as_far_as_its_memory_allows() {
        assert_eq!(undoable_edits(10), 100);
        assert_eq!(undoable_edits(100_000), 41);
    }
}
