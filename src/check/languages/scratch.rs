//! The temporary folder in which a solution is built and run.

use std::path::PathBuf;

use tempfile::TempDir;

use crate::problem::Problem;
use crate::source::Language;
use crate::system::output::write_failure;

/// A new folder, which is deleted when it is dropped.
pub fn folder_for(language: Language) -> Result<TempDir, Problem> {
    let create =
        |parent: &PathBuf| tempfile::Builder::new().prefix("gridstep-check-").tempdir_in(parent);
    let usual = std::env::temp_dir();
    // MinGW and older JDKs read paths in the system's code page, and trip over a Hangul user name.
    let is_compiled = matches!(language, Language::Cpp | Language::Java);
    if cfg!(windows)
        && is_compiled
        && !usual.as_os_str().is_ascii()
        && let Some(folder) = shared_folders().find_map(|parent| create(&parent).ok())
    {
        return Ok(folder);
    }
    create(&usual).map_err(|error| write_failure(&usual, error))
}

/// Folders with ASCII paths that any Windows user may write in. The first keeps other users from
/// looking inside.
fn shared_folders() -> impl Iterator<Item = PathBuf> {
    let named = |variable| std::env::var_os(variable).map(PathBuf::from);
    let folders = [named("SystemRoot").map(|root| root.join("Temp")), named("ProgramData")];
    folders.into_iter().flatten().filter(|folder| folder.as_os_str().is_ascii())
}
