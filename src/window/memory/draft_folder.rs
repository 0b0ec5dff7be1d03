//! The folder of drafts. Each has a file that is written once and never changed, so an edit writes
//! only that draft, and two windows never write the same file.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::remembered::{Draft, DraftId};
use crate::problem::Problem;
use crate::system::output::{IfExists, write_failure, write_whole};

pub struct DraftFolder(pub PathBuf);

/// A file named `ORDER-ID.json`.
pub struct DraftFile {
    pub path: PathBuf,
    /// Greater for a draft that was written later.
    order: u32,
    id: String,
}

impl DraftFile {
    fn at(path: PathBuf) -> Option<Self> {
        let (order, id) = path.file_name()?.to_str()?.strip_suffix(".json")?.split_once('-')?;
        let (order, id) = (order.parse().ok()?, id.to_owned());
        Some(Self { path, order, id })
    }

    /// `None` if the file is damaged.
    pub fn read(&self) -> Option<Draft<String>> {
        serde_json::from_slice(&std::fs::read(&self.path).ok()?).ok()
    }
}

impl DraftFolder {
    /// The files, with the latest last.
    pub fn list(&self) -> io::Result<Vec<DraftFile>> {
        let mut files = Vec::new();
        if self.0.exists() {
            for entry in std::fs::read_dir(&self.0)? {
                files.extend(DraftFile::at(entry?.path()));
            }
        }
        files.sort_by_key(|file| file.order);
        Ok(files)
    }

    /// Writes those of the drafts that have no file yet.
    pub fn add<C>(
        &self,
        drafts: &[&Draft<C>],
        text_of: impl Fn(&C) -> String,
    ) -> Result<(), Problem> {
        if drafts.is_empty() {
            return Ok(());
        }
        let failure = |error| write_failure(&self.0, error);
        std::fs::create_dir_all(&self.0).map_err(failure)?;
        let files = self.list().map_err(failure)?;
        let mut order = files.last().map_or(0, |file| file.order);
        let written: HashSet<_> = files.into_iter().map(|file| file.id).collect();
        for draft in drafts.iter().filter(|draft| !written.contains(&draft.id.in_file_name())) {
            order = order.saturating_add(1);
            let path = self.0.join(format!("{order:06}-{}.json", draft.id.in_file_name()));
            let text = serde_json::to_vec_pretty(&draft.with_case(text_of(&draft.case)));
            write_whole(&path, &text.map_err(|it| write_failure(&path, it))?, IfExists::Keep)?;
        }
        Ok(())
    }

    pub fn remove(&self, ids: &[&DraftId]) -> Result<(), Problem> {
        if ids.is_empty() {
            return Ok(());
        }
        let ids: HashSet<_> = ids.iter().map(|id| id.in_file_name()).collect();
        let files = self.list().map_err(|error| write_failure(&self.0, error))?;
        files.iter().filter(|file| ids.contains(&file.id)).try_for_each(|it| remove_file(&it.path))
    }
}

/// A file that is gone already is no failure.
pub fn remove_file(path: &Path) -> Result<(), Problem> {
    match std::fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(write_failure(path, error)),
        _ => Ok(()),
    }
}
