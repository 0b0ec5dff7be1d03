//! Notices when a file is saved.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const POLL_INTERVAL: Duration = Duration::from_millis(120);

/// A file's modification time and size, which tell whether it has changed.
#[derive(Clone, Copy, PartialEq)]
pub struct FileStamp {
    modified: Option<SystemTime>,
    bytes: u64,
}

impl FileStamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = std::fs::metadata(path).ok().filter(|it| it.is_file())?;
        Some(Self { modified: metadata.modified().ok(), bytes: metadata.len() })
    }
}

/// Watches a file by polling its path, which notices a save by rename, and works on network and WSL
/// drives too.
pub struct FileWatch {
    pub path: PathBuf,
    reported: Option<FileStamp>,
    seen: Option<FileStamp>,
}

impl FileWatch {
    pub fn new(path: PathBuf) -> Self {
        let stamp = FileStamp::of(&path);
        Self { path, reported: stamp, seen: stamp }
    }

    pub fn was_saved(&mut self) -> bool {
        self.is_new_save(FileStamp::of(&self.path))
    }

    /// Takes the file's latest stamp. True once for each change, as soon as two polls in a row
    /// agree.
    pub fn is_new_save(&mut self, now: Option<FileStamp>) -> bool {
        let is_settled = now.is_some() && now == self.seen;
        let is_new = is_settled && now != self.reported;
        self.seen = now;
        if is_new {
            self.reported = now;
        }
        is_new
    }
}
