//! Opens what is pasted, dropped or picked, and reloads open files when they are saved.

use std::path::PathBuf;

use bevy::prelude::*;

use super::clipboard::SystemClipboard;
use super::pending_reads::{PendingReads, ReadResult};
use super::recent::RecentFiles;
use super::system_dialog::ask_for_files;
use crate::check::{Code, SolutionSource};
use crate::film::Script;
use crate::input::{self, CaseSource, LoadedCases, Origin};
use crate::locale::msg;
use crate::problem::Problem;
use crate::scene::job::Waker;
use crate::scene::opening::{OpenReason, OpenReport, Opener};
use crate::scene::{OpenFile, SceneSystems, Settings};
use crate::source::Language;
use crate::window::action::Action;
use crate::window::preview::ShowFilm;
use crate::window::solution::session::{OfferSolution, SolutionSession};
use crate::window::ui::notices::{Notice, Problems};
use crate::window::watcher::Watcher;

pub fn plugin(app: &mut App) {
    app.init_resource::<PendingReads>().init_resource::<Watcher>();
    app.add_message::<FileDragAndDrop>().add_observer(start_reading);
    let requests = (open_dropped_files, reload_saved_files, open_finished_reads);
    app.add_systems(Update, requests.in_set(SceneSystems::Input));
    app.add_systems(Update, handle_open_reports.in_set(SceneSystems::Load));
}

fn start_reading(
    action: On<Action>,
    waker: Res<Waker>,
    clipboard: Res<SystemClipboard>,
    settings: Res<Settings>,
    recent: Res<RecentFiles>,
    mut pending_reads: ResMut<PendingReads>,
    mut requests: MessageWriter<OpenFile>,
) {
    match *action {
        Action::OpenRecent(index) => {
            if let Some(source) = recent.0.get(index) {
                requests.write(OpenFile::of(source.clone(), OpenReason::Open));
            }
        }
        Action::Paste => {
            let clipboard = clipboard.clone();
            pending_reads.start(&waker, OpenReason::Paste, move || read_clipboard(&clipboard));
        }
        Action::PasteCode => {
            let clipboard = clipboard.clone();
            let read = move || match read_clipboard(&clipboard) {
                ReadResult::Text(_) => ReadResult::Refused(msg!("code-not-on-clipboard")),
                found => found,
            };
            pending_reads.start(&waker, OpenReason::Paste, read);
        }
        Action::OpenFiles => {
            let title = settings.lang.say(&msg!("open-dialog-title"));
            let ask =
                move || ask_for_files(&title).map_or_else(ReadResult::Refused, ReadResult::Paths);
            pending_reads.start(&waker, OpenReason::Open, ask);
        }
        _ => {}
    }
}

fn read_clipboard(clipboard: &SystemClipboard) -> ReadResult {
    // Files copied in a file manager are on the clipboard as text too, so look for files first.
    let files = clipboard.with(|clipboard| clipboard.get().file_list()).unwrap_or_default();
    if !files.is_empty() && files.iter().all(|path| path.exists()) {
        return ReadResult::Paths(files);
    }
    let origin = Origin::Clipboard;
    let Ok(text) = clipboard.with(arboard::Clipboard::get_text) else {
        let found =
            vec![Problem::error(msg!("clipboard-empty")).with_hint(msg!("mend-no-puzzle")).into()];
        return ReadResult::Text(LoadedCases { origin, puzzle: None, found });
    };
    let loaded = LoadedCases {
        found: input::read(&origin.name(), text.as_bytes(), None),
        origin,
        puzzle: None,
    };
    match Code::pasted(&text) {
        Some(code) => ReadResult::Solution(code, loaded),
        None => ReadResult::Text(loaded),
    }
}

/// Returns requests for the puzzle files among `paths`. A film is shown at once, and a program is
/// only offered: it is not run until the user agrees.
fn requests_for(paths: Vec<PathBuf>, reason: OpenReason, commands: &mut Commands) -> Vec<OpenFile> {
    let (programs, others): (Vec<_>, Vec<_>) =
        paths.into_iter().partition(|path| Language::of(path).is_some());
    if let Some(program) = programs.first() {
        commands.trigger(OfferSolution(SolutionSource::File(program.clone())));
    }
    let mut requests = Vec::new();
    for path in others {
        match Script::find(&path) {
            Some(script) => commands.trigger(ShowFilm { script, flags: default() }),
            None => requests.push(OpenFile::of(CaseSource { path, puzzle: None }, reason)),
        }
    }
    requests
}

fn open_dropped_files(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    mut requests: MessageWriter<OpenFile>,
) {
    let dropped = |drop: &FileDragAndDrop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    };
    let paths = drops.read().filter_map(dropped).collect();
    requests.write_batch(requests_for(paths, OpenReason::Open, &mut commands));
}

fn reload_saved_files(
    mut commands: Commands,
    session: Res<SolutionSession>,
    mut watcher: ResMut<Watcher>,
    mut requests: MessageWriter<OpenFile>,
    mut problems: ResMut<Problems>,
) {
    match watcher.take_saved() {
        Ok(saved) => {
            for source in saved {
                if session.watches(&source.path) {
                    commands.trigger(Action::CheckAgain);
                } else {
                    requests.write(OpenFile::of(source, OpenReason::Reload));
                }
            }
        }
        Err(problem) => problems.0 = vec![problem],
    }
}

/// Hands what the clipboard or the file dialog gave to the `Opener`. It calls it directly, because
/// a message would leave a gap in which a queued key could apply to the old case.
fn open_finished_reads(
    mut commands: Commands,
    waker: Res<Waker>,
    mut pending_reads: ResMut<PendingReads>,
    mut opener: ResMut<Opener>,
    mut problems: ResMut<Problems>,
) {
    for (reason, result) in pending_reads.take_ended() {
        match result {
            Ok(ReadResult::Paths(paths)) => {
                opener.open(&waker, &requests_for(paths, reason, &mut commands))
            }
            Ok(ReadResult::Text(loaded)) => opener.add_pasted(loaded),
            Ok(ReadResult::Solution(code, loaded)) => {
                if loaded.found.iter().any(|found| found.case.is_ok()) {
                    opener.add_pasted(loaded);
                }
                commands.trigger(OfferSolution(SolutionSource::Pasted(code)));
            }
            Ok(ReadResult::Refused(why)) => commands.trigger(Notice::refusal(why)),
            Err(problem) => problems.0 = vec![problem],
        }
    }
}

fn handle_open_reports(
    mut reports: MessageReader<OpenReport>,
    watcher: Res<Watcher>,
    mut recent: ResMut<RecentFiles>,
    mut problems: ResMut<Problems>,
) {
    for report in reports.read() {
        problems.0.clone_from(&report.problems);
        for file in &report.files {
            if file.has_cases {
                recent.touch(file.source.clone());
            }
            // A broken file is watched too, so that it opens once it is fixed.
            if report.reason != OpenReason::Reload {
                watcher.watch(file.source.clone());
            }
        }
    }
}
