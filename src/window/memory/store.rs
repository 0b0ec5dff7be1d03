//! Reads and writes `state.json` and the files beside it, which all of a user's windows share.

use std::fs::{File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::draft_folder::DraftFolder;
use super::pasted_folder::PastedFolder;
use super::remembered::{Draft, Remembered};
use crate::input;
use crate::locale::{Lang, Msg, msg};
use crate::problem::Problem;
use crate::puzzles::Case;
use crate::system::output::{IfExists, unused_path, write_failure, write_whole};

const VERSION: u32 = 2;

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize)]
struct StateFile<'a> {
    version: u32,
    #[serde(flatten)]
    remembered: &'a Remembered<String>,
}

/// Why the file cannot be used as it is.
#[derive(Clone, Copy)]
enum FileFault {
    Damaged,
    Newer,
}

/// The state that a new window found in the file.
#[derive(Default)]
pub struct LoadedState {
    pub remembered: Remembered<Case>,
    /// A warning for each file that could not be used.
    pub notices: Vec<Problem>,
}

#[derive(Clone, Default)]
pub struct Store {
    /// The folder of the state file. `None` if the user has no home.
    pub folder: Option<PathBuf>,
}

impl Store {
    pub fn usual() -> Self {
        let folders = directories::ProjectDirs::from("", "", "gridstep");
        Self { folder: folders.map(|it| it.state_dir().unwrap_or(it.data_local_dir()).into()) }
    }

    fn path(&self) -> Result<PathBuf, Problem> {
        let folder = self.folder.as_ref().ok_or_else(|| Problem::error(msg!("no-home")))?;
        Ok(folder.join("state.json"))
    }

    /// Reads the state. An unreadable file gives the defaults, and the first write then says why.
    pub fn load(&self) -> LoadedState {
        let Ok(path) = self.path() else { return LoadedState::default() };
        let lock = lock(&path);
        let mut faults = Vec::new();
        let stored = match read(&path) {
            Ok(Some(Ok(stored))) => stored,
            Ok(Some(Err(fault))) => {
                faults.push((path.clone(), fault));
                Remembered::default()
            }
            Ok(None) | Err(_) => Remembered::default(),
        };
        let mut drafts = Vec::new();
        for file in drafts_beside(&path).list().unwrap_or_default() {
            match file.read().as_ref().and_then(open_draft) {
                Some(draft) => drafts.push(draft),
                None => faults.push((file.path, FileFault::Damaged)),
            }
        }
        let of_version_1: Vec<_> = stored.drafts.iter().filter_map(open_draft).collect();
        if of_version_1.len() < stored.drafts.len() {
            faults.push((path.clone(), FileFault::Damaged));
        }
        for draft in of_version_1 {
            // A migration that was cut short has left some in both places.
            if drafts.iter().all(|it| it.id != draft.id) {
                drafts.push(draft);
            }
        }
        let movable = faults.iter().filter(|_| lock.is_ok());
        let notices = movable.filter_map(|(file, fault)| set_aside(file, *fault, &path).ok());
        let mut notices = notices.collect();
        let pasted = pasted_beside(&path).read(&mut notices);
        LoadedState { remembered: Remembered { pasted, ..stored.with_drafts(drafts) }, notices }
    }

    /// Writes what changed between `before` and `now`. Returns a notice if it set a file aside.
    pub fn update(
        &self,
        before: &Remembered<Case>,
        now: &Remembered<Case>,
    ) -> Result<Option<Problem>, Problem> {
        let path = self.path()?;
        let failure = |error| write_failure(&path, error);
        let _lock = lock(&path).map_err(failure)?;
        let (stored, notice) = match read(&path).map_err(failure)? {
            Some(Ok(stored)) => (Some(stored), None),
            Some(Err(fault)) => (None, Some(set_aside(&path, fault, &path).map_err(failure)?)),
            None => (None, None),
        };
        // A new file also lacks what this window wrote earlier, so all of `now` counts as changed.
        let written = if stored.is_some() { before } else { &Remembered::default() };
        let mut remembered = stored.unwrap_or_default();

        // Files are added first and removed last, so that a crash in between loses no draft.
        let folder = drafts_beside(&path);
        let of_version_1: Vec<_> = remembered.drafts.iter().collect();
        folder.add(&of_version_1, String::clone)?;
        let lang = now.preferences.lang.unwrap_or_else(Lang::system);
        folder.add(&now.drafts_beyond(written), |case| case.file_text(lang))?;
        pasted_beside(&path).update(&before.pasted, &now.pasted)?;

        remembered.merge(written, now);
        let contents = StateFile { version: VERSION, remembered: &remembered };
        let text = serde_json::to_vec_pretty(&contents).map_err(|it| write_failure(&path, it))?;
        write_whole(&path, &text, IfExists::Replace)?;

        let dropped: Vec<_> = before.drafts_beyond(now).iter().map(|draft| &draft.id).collect();
        folder.remove(&dropped)?;
        Ok(notice)
    }
}

fn drafts_beside(state_file: &Path) -> DraftFolder {
    DraftFolder(state_file.with_file_name("drafts"))
}

fn pasted_beside(state_file: &Path) -> PastedFolder {
    PastedFolder(state_file.with_file_name("pasted"))
}

/// Reads and parses the state file. `None` if there is no file.
fn read(path: &Path) -> io::Result<Option<Result<Remembered<String>, FileFault>>> {
    /// Far more than gridstep ever writes. A longer file counts as damaged.
    const MOST_BYTES: u64 = 256 << 20;
    let mut bytes = Vec::new();
    match File::open(path) {
        Ok(file) => file.take(MOST_BYTES).read_to_end(&mut bytes)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
    };
    Ok(Some(match serde_json::from_slice(&bytes) {
        Ok(Header { version: 1..=VERSION }) => {
            serde_json::from_slice(&bytes).map_err(|_| FileFault::Damaged)
        }
        Ok(Header { version }) if version > VERSION => Err(FileFault::Newer),
        _ => Err(FileFault::Damaged),
    }))
}

fn open_draft(draft: &Draft<String>) -> Option<Draft<Case>> {
    let found = input::read(&Msg::text(""), draft.case.as_bytes(), None);
    Some(draft.with_case(found.first()?.openable()?.clone()))
}

/// Takes a lock that keeps other windows from writing, until it is dropped or this process dies.
fn lock(path: &Path) -> io::Result<File> {
    const TIMEOUT: Duration = Duration::from_secs(2);
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    let file = File::create(path.with_extension("lock"))?;
    let deadline = Instant::now() + TIMEOUT;
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                std::thread::sleep(Duration::from_millis(10));
            }
            Err(TryLockError::WouldBlock) => return Err(io::ErrorKind::ResourceBusy.into()),
            // Some network drives have no locks, and one window is still safe there.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
        }
    }
}

/// Moves `path`, which is the state file or a draft's, to an unused name beside the state file.
fn set_aside(path: &Path, fault: FileFault, state_file: &Path) -> io::Result<Problem> {
    let stem = match fault {
        FileFault::Damaged if path != state_file => "draft-damaged",
        FileFault::Damaged => "state-damaged",
        FileFault::Newer => "state-newer",
    };
    let aside = unused_path(state_file.parent().unwrap_or(state_file), stem, "json");
    std::fs::rename(path, &aside)?;
    let cause = match fault {
        FileFault::Damaged => msg!("memory-damaged"),
        FileFault::Newer => msg!("memory-newer"),
    };
    Ok(Problem::warning(cause).with_hint(msg!("memory-set-aside", path = &*aside)))
}
