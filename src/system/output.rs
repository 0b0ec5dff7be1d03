//! Writes files so that they appear whole or not at all, and replace nothing unasked.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::locale::msg;
use crate::problem::Problem;

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IfExists {
    Keep,
    Replace,
}

impl IfExists {
    pub fn from_force(force: bool) -> Self {
        if force { Self::Replace } else { Self::Keep }
    }
}

pub fn write_failure(path: &Path, why: impl ToString) -> Problem {
    Problem::error(msg!("cannot-write", why = why.to_string())).in_file(path)
}

fn already_exists(path: &Path) -> Problem {
    Problem::error(msg!("file-exists")).with_hint(msg!("mend-force")).in_file(path)
}

/// Refuses a destination that could not be written, before any work is done for it.
pub fn check_destination(path: &Path, existing: IfExists) -> Result<(), Problem> {
    match path.symlink_metadata() {
        _ if !folder_of(path).is_dir() => {
            Err(Problem::error(msg!("no-such-folder", folder = folder_of(path))).in_file(path))
        }
        Ok(_) if path.exists() && !path.is_file() => {
            Err(Problem::error(msg!("not-a-file")).in_file(path))
        }
        Ok(_) if existing == IfExists::Keep => Err(already_exists(path)),
        _ => Ok(()),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file under a temporary name, which is removed unless it is committed.
pub struct PendingFile {
    temporary: NamedTempFile,
    path: PathBuf,
    existing: IfExists,
}

impl PendingFile {
    pub fn create(path: &Path, existing: IfExists) -> Result<Self, Problem> {
        check_destination(path, existing)?;
        // Opened by hand, because a temporary file's own permissions would make the result private.
        let open = |name: &Path| std::fs::File::create_new(name);
        let temporary =
            tempfile::Builder::new().prefix(".gridstep-").make_in(folder_of(path), open);
        let temporary = temporary.map_err(|error| write_failure(path, error))?;
        Ok(Self { temporary, path: path.into(), existing })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Opens a nameless temporary file on the same drive, which is deleted when it is closed.
    pub fn scratch(&self) -> Result<std::fs::File, Problem> {
        tempfile::tempfile_in(folder_of(&self.path))
            .map_err(|error| write_failure(&self.path, error))
    }

    /// Syncs and closes the file, so that many files can wait for their commit without staying
    /// open.
    pub fn finish(self) -> Result<FinishedFile, Problem> {
        if let Err(error) = self.temporary.as_file().sync_all()
            && !is_unsupported(&error)
        {
            return Err(write_failure(&self.path, error));
        }
        let Self { temporary, path, existing } = self;
        Ok(FinishedFile { temporary: temporary.into_temp_path(), path, existing })
    }

    pub fn finish_with(mut self, bytes: &[u8]) -> Result<FinishedFile, Problem> {
        self.write_all(bytes).map_err(|error| write_failure(&self.path, error))?;
        self.finish()
    }
}

impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.temporary.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.temporary.as_file_mut().flush()
    }
}

/// A complete file under its temporary name. `commit` renames it to its destination.
pub struct FinishedFile {
    temporary: tempfile::TempPath,
    path: PathBuf,
    existing: IfExists,
}

impl FinishedFile {
    pub fn commit(self) -> Result<(), Problem> {
        let Self { temporary, path, existing } = self;
        let renamed = match existing {
            IfExists::Keep => rename_unless_taken(temporary, &path),
            IfExists::Replace => temporary.persist(&path).map_err(|failure| failure.error),
        };
        renamed.map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => already_exists(&path),
            _ => write_failure(&path, error),
        })
    }
}

fn rename_unless_taken(temporary: tempfile::TempPath, path: &Path) -> io::Result<()> {
    let Err(failure) = temporary.persist_noclobber(path) else { return Ok(()) };
    if !is_unsupported(&failure.error) {
        return Err(failure.error);
    }
    // An empty file claims the name, so that the plain rename replaces nobody's work.
    std::fs::File::create_new(path)?;
    Ok(failure.path.persist(path)?)
}

/// Whether a drive lacks an operation, as a network share may.
fn is_unsupported(error: &io::Error) -> bool {
    /// The standard library has no kind for this code, which only macOS tells from `EOPNOTSUPP`.
    const ENOTSUP_ON_MACOS: i32 = 45;
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || cfg!(target_os = "macos") && error.raw_os_error() == Some(ENOTSUP_ON_MACOS)
}

pub fn write_whole(path: &Path, bytes: &[u8], existing: IfExists) -> Result<(), Problem> {
    PendingFile::create(path, existing)?.finish_with(bytes)?.commit()
}

/// Prints a line to standard error. Unlike `eprintln!`, this does not panic if the stream is
/// closed.
pub fn to_stderr(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

/// `stem.extension` in `folder`, or else the first of `stem-2`, `stem-3`, … that is free.
pub fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2.. {
        if path.symlink_metadata().is_err() {
            break;
        }
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    path
}
