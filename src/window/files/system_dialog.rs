//! The system's own file dialogs. They block, so they belong in a job.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rfd::AsyncFileDialog;

use crate::locale::{Msg, msg};

/// Asks which files to open. The list is empty if the user cancels.
pub fn ask_for_files(title: &str) -> Result<Vec<PathBuf>, Msg> {
    let files = answer(AsyncFileDialog::new().set_title(title).pick_files())?;
    Ok(files.iter().flatten().map(|file| file.path().to_owned()).collect())
}

/// Asks where to save. `None` if the user cancels.
pub fn ask_for_name(title: &str, suggestion: &Path) -> Result<Option<PathBuf>, Msg> {
    let dialog = AsyncFileDialog::new()
        .set_title(title)
        .add_filter("JSON", &["json"])
        .set_directory(suggestion.parent().unwrap_or(suggestion))
        .set_file_name(suggestion.file_name().unwrap_or_default().to_string_lossy());
    Ok(answer(dialog.save_file())?.map(|file| file.path().to_owned()))
}

fn answer<T>(dialog: impl Future<Output = Option<T>>) -> Result<Option<T>, Msg> {
    /// Nobody cancels a dialog this fast, so an earlier `None` means that no dialog opened.
    const NO_DIALOG: Duration = Duration::from_millis(400);
    let started = Instant::now();
    match bevy::tasks::block_on(dialog) {
        None if started.elapsed() < NO_DIALOG => Err(msg!("no-file-dialog")),
        answer => Ok(answer),
    }
}
