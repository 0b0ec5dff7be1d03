//! Opens what is pasted, dropped or picked, and reloads open files when they are saved.

use std::path::PathBuf;

use bevy::prelude::*;

use super::action::Action;
use super::export::{SystemClipboard, shell_command};
use super::file_dialog::ask_for_files;
use super::notices::{Notice, Problems};
use super::readers::{Errand, Readers, Reading};
use super::recent::RecentFiles;
use super::watcher::Watcher;
use crate::check::Language;
use crate::input::{self, Loaded, Origin};
use crate::locale::msg;
use crate::problem::Problem;
use crate::scene::cases::Entry;
use crate::scene::job::Waker;
use crate::scene::{Cases, SceneSystems, Settings};

pub fn plugin(app: &mut App) {
    app.init_resource::<Readers>().init_resource::<Watcher>();
    app.add_message::<FileDragAndDrop>().add_observer(start_reading);
    app.add_systems(
        Update,
        (read_dropped_files, reload_saved_files, take_in_cases).chain().in_set(SceneSystems::Input),
    );
}

fn start_reading(
    action: On<Action>,
    waker: Res<Waker>,
    clipboard: Res<SystemClipboard>,
    settings: Res<Settings>,
    recent: Res<RecentFiles>,
    mut readers: ResMut<Readers>,
) {
    match *action {
        Action::OpenRecent(index) => {
            let Some(source) = recent.0.get(index).cloned() else { return };
            readers.start(&waker, Errand::Open, move || Reading {
                loaded: vec![source.load()],
                notice: None,
            });
        }
        Action::Paste => {
            let clipboard = clipboard.clone();
            readers.start(&waker, Errand::Paste, move || read_clipboard(&clipboard));
        }
        Action::OpenFiles => {
            let title = settings.lang.say(&msg!("open-dialog-title"));
            readers.start(&waker, Errand::Open, move || pick_files(&title));
        }
        _ => {}
    }
}

fn read_clipboard(clipboard: &SystemClipboard) -> Reading {
    // Files copied in a file manager come as their names, too.
    let files = clipboard.with(|clipboard| clipboard.get().file_list()).unwrap_or_default();
    if !files.is_empty() && files.iter().all(|path| path.exists()) {
        return read_paths(files);
    }
    let origin = Origin::Clipboard;
    let found = match clipboard.with(arboard::Clipboard::get_text) {
        Ok(text) => input::read(&origin.name(), text.as_bytes(), None),
        Err(_) => vec![Problem::error(msg!("clipboard-empty")).mend(msg!("mend-no-puzzle")).into()],
    };
    Reading { loaded: vec![Loaded { origin, puzzle: None, found }], notice: None }
}

fn pick_files(title: &str) -> Reading {
    match ask_for_files(title) {
        Ok(paths) => read_paths(paths),
        Err(why) => Reading { notice: Some(Notice::refusal(why)), ..default() },
    }
}

/// A program is never run or read from here: the notice gives the command that would check it.
fn read_paths(paths: Vec<PathBuf>) -> Reading {
    let (programs, others): (Vec<_>, Vec<_>) =
        paths.into_iter().partition(|path| Language::of(path).is_some());
    let check = |path: &PathBuf| shell_command(&["check".into(), path.into(), "--open".into()]);
    Reading {
        loaded: others.iter().flat_map(|path| input::load(path, None)).collect(),
        notice: programs
            .first()
            .map(|path| Notice::info(msg!("dropped-solution")).with_command(check(path))),
    }
}

fn read_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    waker: Res<Waker>,
    mut readers: ResMut<Readers>,
) {
    let dropped = |drop: &FileDragAndDrop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    };
    let paths: Vec<_> = drops.read().filter_map(dropped).collect();
    if !paths.is_empty() {
        readers.start(&waker, Errand::Open, move || read_paths(paths));
    }
}

fn reload_saved_files(
    waker: Res<Waker>,
    mut watcher: ResMut<Watcher>,
    mut readers: ResMut<Readers>,
    mut problems: ResMut<Problems>,
) {
    match watcher.take_saved() {
        Ok(saved) => {
            for source in saved {
                let errand = Errand::Reload(source.clone());
                readers.start(&waker, errand, move || Reading {
                    loaded: vec![source.load()],
                    notice: None,
                });
            }
        }
        Err(problem) => problems.0 = vec![problem],
    }
}

fn take_in_cases(
    mut commands: Commands,
    mut readers: ResMut<Readers>,
    watcher: Res<Watcher>,
    mut recent: ResMut<RecentFiles>,
    mut cases: ResMut<Cases>,
    mut problems: ResMut<Problems>,
) {
    for (errand, ending) in readers.take_ended() {
        let Reading { loaded, notice } = match ending {
            Ok(reading) => reading,
            Err(problem) => {
                problems.0 = vec![problem];
                continue;
            }
        };
        if let Some(notice) = notice {
            commands.trigger(notice);
        }
        if !loaded.is_empty() {
            problems.0 = loaded.iter().flat_map(Loaded::problems).cloned().collect();
        }
        let is_reload = matches!(errand, Errand::Reload(_));
        let mut first_new = None;
        for loaded in &loaded {
            let was_open = cases.entries.iter().any(|entry| entry.origin == loaded.origin);
            let first = merge(&mut cases, loaded).map(|index| cases.entries[index].id);
            if !(is_reload && was_open) {
                first_new = first_new.or(first);
            }
            let Some(source) = loaded.source() else { continue };
            if first.is_some() {
                recent.touch(source.clone());
            }
            // A broken file is watched too, so that mending it opens it.
            if !is_reload {
                watcher.watch(source);
            }
        }
        if let Some(index) = first_new.and_then(|id| cases.position(id)) {
            cases.select(index);
        }
    }
}

/// Adds an origin's cases, or updates those of a file that is open. Returns where the first is.
///
/// An entry keeps its identity, and so its playhead. One whose new text is broken stays as it was.
fn merge(cases: &mut Cases, loaded: &Loaded) -> Option<usize> {
    let mut fresh: Vec<_> = Entry::all_of(loaded).collect();
    if fresh.is_empty() {
        return None;
    }
    let is_whole = fresh.len() == loaded.found.len();
    let is_old =
        |entry: &Entry| entry.origin == loaded.origin && matches!(entry.origin, Origin::File(_));
    let start = cases.entries.iter().position(is_old).unwrap_or(cases.entries.len());
    let shown = cases.entry().map(|entry| entry.id);
    let place = |entry: &Entry| entry.number.unwrap_or(1);
    for mut old in cases.entries.extract_if(.., |entry| is_old(entry)) {
        match fresh.binary_search_by_key(&place(&old), place) {
            Ok(at) => {
                if old.case() != fresh[at].case() {
                    old.replace_case(fresh[at].case().clone());
                }
                old.number = fresh[at].number;
                fresh[at] = old;
            }
            Err(at) if !is_whole => fresh.insert(at, old),
            Err(_) => {}
        }
    }
    let last = start + fresh.len() - 1;
    cases.entries.splice(start..start, fresh);
    cases.index = cases.entries.iter().position(|entry| Some(entry.id) == shown).unwrap_or(last);
    Some(start)
}
