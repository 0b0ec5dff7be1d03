//! Which of the open cases are drafts, and which of those there is room to keep.

use std::collections::HashMap;

use bevy::prelude::*;

use super::remembered::{Draft, DraftId, DraftKind};
use crate::input::Origin;
use crate::locale::{Msg, msg};
use crate::puzzles::Case;
use crate::scene::Cases;
use crate::scene::cases::{CaseEntry, UniqueId};
use crate::window::files::saved_files::Saves;

pub const MOST_DRAFTS: usize = 200;
const MOST_BYTES: usize = 16 << 20;
/// The most drafts kept from one text, so that one long paste does not push out all the others.
pub const MOST_OF_ONE_TEXT: usize = 50;

impl DraftKind {
    pub fn of(origin: &Origin) -> Option<Self> {
        match origin {
            Origin::Clipboard => Some(Self::Pasted),
            Origin::StandardInput => Some(Self::Piped),
            Origin::Edited => Some(Self::Edited),
            Origin::Generated => Some(Self::Dealt),
            Origin::Programmatic => Some(Self::Found),
            Origin::File(_) | Origin::Example(_) => None,
        }
    }

    pub fn origin(self) -> Origin {
        match self {
            Self::Pasted => Origin::Clipboard,
            Self::Piped => Origin::StandardInput,
            Self::Edited => Origin::Edited,
            Self::Dealt => Origin::Generated,
            Self::Found => Origin::Programmatic,
        }
    }
}

struct Tracked {
    version: UniqueId,
    draft: Draft<Case>,
    bytes: usize,
    /// Greater for a draft that changed later.
    recency: usize,
    is_kept: bool,
}

#[derive(Resource, Default)]
pub struct Drafts {
    tracked: HashMap<UniqueId, Tracked>,
    changes: usize,
    /// How many of the open drafts there is no room for.
    left_out: usize,
    was_nearly_full: bool,
}

impl Drafts {
    pub fn adopt(&mut self, entry: &CaseEntry, draft: Draft<Case>) {
        self.changes += 1;
        let version = entry.version;
        let bytes = draft.case.bytes();
        let recency = self.changes;
        self.tracked.insert(entry.id, Tracked { version, draft, bytes, recency, is_kept: true });
    }

    /// The id of the entry's draft. `None` unless the entry will be there in the next run.
    pub fn id_of(&self, entry: &CaseEntry) -> Option<&DraftId> {
        self.tracked.get(&entry.id).filter(|it| it.is_kept).map(|it| &it.draft.id)
    }

    /// The drafts that there is room for, with the latest last.
    pub fn kept(&self) -> Vec<Draft<Case>> {
        let mut kept: Vec<_> = self.tracked.values().filter(|it| it.is_kept).collect();
        kept.sort_by_key(|tracked| tracked.recency);
        kept.into_iter().map(|tracked| tracked.draft.clone()).collect()
    }

    /// Brings the drafts in line with the open cases. Returns a warning if room is running out.
    pub fn update(&mut self, cases: &Cases, saves: &Saves) -> Option<Msg> {
        let mut earlier = std::mem::take(&mut self.tracked);
        let mut beyond_one_text = 0;
        for (index, entry) in cases.entries.iter().enumerate() {
            let Some(kind) = DraftKind::of(&entry.origin) else { continue };
            // A random case took no effort, so it is kept only while it is on screen, to resume on.
            if kind == DraftKind::Dealt && index != cases.index {
                continue;
            }
            if entry.number > Some(MOST_OF_ONE_TEXT) {
                beyond_one_text += 1;
                continue;
            }
            let turns = entry.turns;
            let saved = saves.file_of(entry).cloned();
            match earlier.remove(&entry.id) {
                Some(old)
                    if old.version == entry.version
                        && old.draft.turns == turns
                        && old.draft.saved == saved =>
                {
                    self.tracked.insert(entry.id, old);
                }
                _ => {
                    let id = DraftId::new();
                    let number = entry.number;
                    let case = entry.case().clone();
                    self.adopt(entry, Draft { id, kind, number, turns, saved, case });
                }
            }
        }
        self.apply_limits(beyond_one_text)
    }

    /// Keeps the latest drafts that fit the limits. Returns a warning if room is running out.
    fn apply_limits(&mut self, beyond_one_text: usize) -> Option<Msg> {
        let mut latest_first: Vec<_> = self.tracked.values_mut().collect();
        latest_first.sort_by_key(|tracked| std::cmp::Reverse(tracked.recency));
        let mut count = 0;
        let mut bytes = 0;
        let mut left_out = beyond_one_text;
        for tracked in latest_first {
            tracked.is_kept = count < MOST_DRAFTS && bytes + tracked.bytes <= MOST_BYTES;
            if tracked.is_kept {
                count += 1;
                bytes += tracked.bytes;
            } else {
                left_out += 1;
            }
        }
        let is_nearly_full = count * 10 >= MOST_DRAFTS * 9 || bytes * 10 >= MOST_BYTES * 8;
        let warning = if left_out > self.left_out {
            Some(msg!("drafts-full", count = left_out))
        } else if is_nearly_full && !self.was_nearly_full {
            Some(msg!("drafts-nearly-full"))
        } else {
            None
        };
        self.left_out = left_out;
        self.was_nearly_full = is_nearly_full;
        warning
    }
}
