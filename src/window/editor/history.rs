//! The earlier and later versions of each edited case, and whether it has been saved.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::edit::Cursor;
use crate::puzzle::{Case, Input};
use crate::scene::cases::{Entry, Serial};

#[derive(Clone, Copy, PartialEq)]
pub enum Travel {
    Undo,
    Redo,
}

struct Version {
    case: Case,
    cursor: Cursor,
}

struct Versions {
    earlier: Vec<Version>,
    later: Vec<Version>,
    /// What would still be there if the window closed now.
    kept: Input,
}

#[derive(Resource, Default)]
pub struct History(HashMap<Serial, Versions>);

impl History {
    /// From now on, edits change this entry itself and not a copy.
    pub fn adopt(&mut self, entry: &Entry) {
        self.0.insert(
            entry.id,
            Versions { earlier: Vec::new(), later: Vec::new(), kept: entry.case().input.clone() },
        );
    }

    pub fn has(&self, entry: &Entry) -> bool {
        self.0.contains_key(&entry.id)
    }

    pub fn is_unsaved(&self, entry: &Entry) -> bool {
        self.0.get(&entry.id).is_some_and(|versions| versions.kept != entry.case().input)
    }

    pub fn mark_saved(&mut self, entry: &Entry) {
        if let Some(versions) = self.0.get_mut(&entry.id) {
            versions.kept = entry.case().input.clone();
        }
    }

    /// `cursor` is where it was before the change.
    pub fn change(&mut self, entry: &mut Entry, case: Case, cursor: Cursor) {
        if let Some(versions) = self.0.get_mut(&entry.id) {
            versions.earlier.push(Version { case: entry.case().clone(), cursor });
            versions.later.clear();
        }
        entry.replace_case(case);
    }

    pub fn travel(&mut self, travel: Travel, entry: &mut Entry, cursor: &mut Cursor) {
        let Some(Versions { earlier, later, .. }) = self.0.get_mut(&entry.id) else { return };
        let (from, to) = if travel == Travel::Undo { (earlier, later) } else { (later, earlier) };
        if let Some(version) = from.pop() {
            to.push(Version {
                case: entry.case().clone(),
                cursor: std::mem::replace(cursor, version.cursor),
            });
            entry.replace_case(version.case);
        }
    }
}
