//! Takes the case out of the window: its text for the clipboard, and names for its files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use crate::input::Origin;
use crate::locale::{Msg, msg};
use crate::puzzles::Case;
use crate::scene::cases::Entry;
use crate::scene::{Cases, Settings};
use crate::system::output::unused_path;
use crate::window::action::Action;
use crate::window::ui::notices::{Notice, Notices};

pub fn plugin(app: &mut App) {
    app.init_resource::<SystemClipboard>().add_observer(copy);
}

/// The system's clipboard. It is kept open, because on Linux copied text lasts only as long as its
/// owner.
#[derive(Resource, Clone, Default)]
pub struct SystemClipboard(Arc<Mutex<Option<arboard::Clipboard>>>);

impl SystemClipboard {
    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, arboard::Error> {
        let mut slot = self.0.lock().map_err(|_| arboard::Error::ClipboardOccupied)?;
        let clipboard = slot.take().map_or_else(arboard::Clipboard::new, Ok)?;
        work(slot.insert(clipboard))
    }
}

/// `gridstep` with these arguments, as it would be typed.
pub fn shell_command(arguments: &[OsString]) -> String {
    let quote = |argument: &OsString| {
        let word = argument.to_string_lossy();
        if word.chars().all(|c| c.is_alphanumeric() || "-_./:,".contains(c)) {
            word.into_owned()
        } else if cfg!(windows) {
            format!("\"{word}\"")
        } else {
            shlex::try_quote(&word).unwrap_or_default().into_owned()
        }
    };
    [&program()].into_iter().chain(arguments).map(quote).collect::<Vec<_>>().join(" ")
}

/// How to name this program in a shell: `gridstep` if `PATH` finds this very file, or else its
/// path.
fn program() -> OsString {
    let Ok(own) = std::env::current_exe().and_then(std::fs::canonicalize) else {
        return "gridstep".into();
    };
    let name = format!("gridstep{}", std::env::consts::EXE_SUFFIX);
    let paths = std::env::var_os("PATH").unwrap_or_default();
    let found =
        std::env::split_paths(&paths).find_map(|folder| folder.join(&name).canonicalize().ok());
    if found == Some(own) {
        "gridstep".into()
    } else {
        std::env::current_exe().unwrap_or_default().into()
    }
}

/// A free name for a file about this case, in the working folder if that can be written to.
pub fn output_path(entry: &Entry, suffix: &str, extension: &str) -> PathBuf {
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

/// The case under the rule that is on screen, unless it is unfinished.
pub fn finished_case(entry: &Entry, settings: &Settings) -> Result<Case, Msg> {
    let case = entry.case();
    case.input.missing().map_or_else(|| Ok(case.under(settings.variant_for(entry).rule)), Err)
}

fn copy(
    action: On<Action>,
    mut commands: Commands,
    cases: Res<Cases>,
    settings: Res<Settings>,
    notices: Res<Notices>,
    clipboard: Res<SystemClipboard>,
) {
    let text = match (
        *action,
        cases.entry(),
        notices.current.as_ref().and_then(|it| it.command.clone()),
    ) {
        (Action::Copy, Some(entry), _) => finished_case(entry, &settings)
            .map(|case| (case.input.judge_text(), msg!("copied-case"))),
        (Action::CopyCommand, _, Some(command)) => Ok((command, msg!("copied-command"))),
        _ => return,
    };
    let copied =
        text.and_then(|(text, done)| match clipboard.with(|clipboard| clipboard.set_text(text)) {
            Ok(()) => Ok(done),
            Err(error) => Err(msg!("clipboard-failed", why = error.to_string())),
        });
    commands.trigger(copied.map_or_else(Notice::refusal, Notice::done));
}
