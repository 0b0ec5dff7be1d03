//! Chooses unused names for the files that the window writes.

use std::path::{Path, PathBuf};

use crate::input::Origin;
use crate::scene::cases::CaseEntry;
use crate::system::output::unused_path;

/// A free name for a file about this case, in the working folder if that can be written to.
pub fn output_path(entry: &CaseEntry, suffix: &str, extension: &str) -> PathBuf {
    let stem = match &entry.origin {
        Origin::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        Origin::Example(name) => (*name).to_owned(),
        _ => entry.case().puzzle().to_string(),
    };
    named_output(&format!("{stem}{suffix}"), extension)
}

/// A free name beside a file, with its stem if that is free.
pub fn path_beside(file: &Path, extension: &str) -> PathBuf {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    unused_path(file.parent().unwrap_or(file), &stem, extension)
}

pub fn named_output(stem: &str, extension: &str) -> PathBuf {
    // An app started from a file manager may be in a system folder.
    let folder =
        std::env::current_dir().ok().filter(|folder| tempfile::tempfile_in(folder).is_ok());
    let folder = folder.or_else(std::env::home_dir).unwrap_or_default();
    unused_path(&folder, stem, extension)
}
