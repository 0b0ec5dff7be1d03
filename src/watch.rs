//! Notices when a file is saved.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub const POLL_INTERVAL: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    modified: Option<SystemTime>,
    bytes: u64,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata = std::fs::metadata(path).ok().filter(|it| it.is_file())?;
        Some(Self { modified: metadata.modified().ok(), bytes: metadata.len() })
    }
}

/// Polls by name, which sees a save by rename, and works on network and WSL drives too.
pub struct Watch {
    pub path: PathBuf,
    reported: Option<Stamp>,
    seen: Option<Stamp>,
}

impl Watch {
    pub fn new(path: PathBuf) -> Self {
        let stamp = Stamp::of(&path);
        Self { path, reported: stamp, seen: stamp }
    }

    /// True once for each change, as soon as the file is the same twice running.
    pub fn was_saved(&mut self) -> bool {
        let now = Stamp::of(&self.path);
        let is_settled = now.is_some() && std::mem::replace(&mut self.seen, now) == now;
        is_settled && std::mem::replace(&mut self.reported, now) != now
    }
}
