//! Which file each case was saved to, and whether it has been edited since.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::input::{Origin, read_limited};
use crate::locale::Lang;
use crate::puzzles::Input;
use crate::scene::cases::{CaseEntry, UniqueId};

/// A file that gridstep wrote, with a checksum to tell whether it has been changed since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedFile {
    pub path: PathBuf,
    crc32: u32,
}

impl SavedFile {
    pub fn new(path: &Path, text: &str) -> Self {
        Self { path: path.into(), crc32: crc32fast::hash(text.as_bytes()) }
    }

    /// For an entry that came from a file: that file, with the checksum that it would have if
    /// gridstep had saved it.
    pub fn presumed(entry: &CaseEntry) -> Option<Self> {
        let Origin::File(path) = &entry.origin else { return None };
        // A title that was read from a file is the same in every language.
        Some(Self::new(path, &entry.case().file_text(Lang::En)))
    }

    pub fn holds(&self, text: &str) -> bool {
        self.crc32 == crc32fast::hash(text.as_bytes())
    }

    /// Whether the file still has what gridstep wrote, so that replacing it loses nobody's work.
    pub fn is_unchanged(&self) -> bool {
        let bytes = || std::fs::File::open(&self.path).and_then(read_limited);
        self.path.is_file() && bytes().is_ok_and(|bytes| crc32fast::hash(&bytes) == self.crc32)
    }
}

#[derive(Clone, Default)]
pub struct Save {
    pub file: Option<SavedFile>,
    /// The input that quitting would not lose, because a file or the original has it.
    pub safe_input: Option<Input>,
}

#[derive(Resource, Default)]
pub struct Saves(HashMap<UniqueId, Save>);

impl Saves {
    pub fn note(&mut self, entry: &CaseEntry, save: Save) {
        self.0.insert(entry.id, save);
    }

    pub fn file_of(&self, entry: &CaseEntry) -> Option<&SavedFile> {
        self.0.get(&entry.id)?.file.as_ref()
    }

    pub fn is_unsaved(&self, entry: &CaseEntry) -> bool {
        let safe_input = self.0.get(&entry.id).and_then(|save| save.safe_input.as_ref());
        entry.origin == Origin::Edited && safe_input != Some(&entry.case().input)
    }
}
