//! Opens what is pasted, dropped or picked, and reloads open files when they are saved.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::action::Action;
use super::export::{SystemClipboard, shell_command};
use super::keyboard::Inbox;
use super::notices::{Notice, Problems};
use crate::check::Language;
use crate::input::{self, Loaded, Origin, Problem};
use crate::locale::msg;
use crate::puzzle::PuzzleKind;
use crate::scene::cases::Entry;
use crate::scene::job::{Job, Waker};
use crate::scene::{Cases, SceneSystems, Settings};
use crate::watch::{POLL_INTERVAL, Watch};

pub fn plugin(app: &mut App) {
    app.init_resource::<Readers>().add_message::<FileDragAndDrop>().add_observer(start_reading);
    app.add_systems(Startup, start_watching);
    app.add_systems(
        Update,
        (read_dropped_files, take_in_cases, watch_open_files).chain().in_set(SceneSystems::Input),
    );
}

#[derive(Resource)]
pub struct PuzzleFlag(pub Option<PuzzleKind>);

/// What a thread has read.
#[derive(Default)]
struct Reading {
    loaded: Vec<Loaded>,
    notice: Option<Notice>,
}

#[derive(Resource, Default)]
struct Readers(Vec<Job<Reading>>);

impl Readers {
    fn start(&mut self, waker: &Waker, read: impl FnOnce() -> Reading + Send + 'static) {
        self.0.push(Job::spawn(waker, |reporter| _ = reporter.send(read())));
    }
}

#[derive(Resource)]
struct Watcher {
    watches: Arc<Mutex<Vec<Watch>>>,
    /// `None` asks the app to quit.
    news: Job<Option<Loaded>>,
}

fn start_reading(
    action: On<Action>,
    waker: Res<Waker>,
    clipboard: Res<SystemClipboard>,
    settings: Res<Settings>,
    mut readers: ResMut<Readers>,
    mut inbox: ResMut<Inbox>,
) {
    match *action {
        Action::Paste => {
            inbox.awaits_paste = true;
            let clipboard = clipboard.clone();
            readers.start(&waker, move || read_clipboard(&clipboard));
        }
        Action::OpenFiles => {
            let title = settings.lang.say(&msg!("open-dialog-title"));
            readers.start(&waker, move || pick_files(&title));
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
    Reading { loaded: vec![Loaded { origin, found }], notice: None }
}

fn pick_files(title: &str) -> Reading {
    /// Nobody cancels a dialog this fast, so there was none.
    const NO_DIALOG: Duration = Duration::from_millis(400);
    let started = Instant::now();
    match bevy::tasks::block_on(rfd::AsyncFileDialog::new().set_title(title).pick_files()) {
        Some(files) => read_paths(files.iter().map(|file| file.path().to_owned()).collect()),
        None => Reading {
            notice: (started.elapsed() < NO_DIALOG)
                .then(|| Notice::refusal(msg!("no-file-dialog"))),
            ..default()
        },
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
        readers.start(&waker, move || read_paths(paths));
    }
}

fn start_watching(mut commands: Commands, waker: Res<Waker>, flag: Res<PuzzleFlag>) {
    let watches = Arc::<Mutex<Vec<Watch>>>::default();
    let (shared, puzzle) = (Arc::downgrade(&watches), flag.0);
    let news = Job::spawn(&waker, move |reporter| {
        while !crate::interrupt::is_requested() {
            std::thread::sleep(POLL_INTERVAL);
            let Some(watches) = shared.upgrade() else { return };
            let saved = |watch: &mut Watch| watch.was_saved().then(|| watch.path.clone());
            let saved: Vec<_> = watches
                .lock()
                .map(|mut it| it.iter_mut().filter_map(saved).collect())
                .unwrap_or_default();
            saved.iter().for_each(|path| _ = reporter.send(Some(input::load_file(path, puzzle))));
        }
        reporter.send(None);
    });
    commands.insert_resource(Watcher { watches, news });
}

impl Watcher {
    fn watch<'o>(&self, origins: impl Iterator<Item = &'o Origin>) {
        let Ok(mut watches) = self.watches.lock() else { return };
        for origin in origins {
            match origin {
                Origin::File(path) if watches.iter().rev().all(|watch| watch.path != *path) => {
                    watches.push(Watch::new(path.clone()))
                }
                _ => {}
            }
        }
    }
}

fn watch_open_files(cases: Res<Cases>, watcher: Res<Watcher>) {
    if watcher.is_added() {
        watcher.watch(cases.entries.iter().map(|entry| &entry.origin));
    }
}

fn take_in_cases(
    mut commands: Commands,
    mut readers: ResMut<Readers>,
    mut watcher: ResMut<Watcher>,
    mut cases: ResMut<Cases>,
    mut problems: ResMut<Problems>,
    mut inbox: ResMut<Inbox>,
) {
    let mut readings = Vec::new();
    readers.0.retain_mut(|job| job.poll().map(|reading| readings.push(reading)).is_none());
    for Reading { loaded, notice } in readings {
        inbox.awaits_paste = false;
        notice.into_iter().for_each(|notice| commands.trigger(notice));
        if !loaded.is_empty() {
            problems.0 = loaded.iter().flat_map(Loaded::problems).cloned().collect();
        }
        // A broken file is watched too, so that mending it opens it.
        watcher.watch(loaded.iter().map(|loaded| &loaded.origin));
        let firsts: Vec<_> = loaded.iter().map(|loaded| merge(&mut cases, loaded)).collect();
        firsts.into_iter().flatten().take(1).for_each(|index| cases.select(index));
    }
    while let Some(news) = watcher.news.poll() {
        let Some(loaded) = news else { return inbox.push(Action::QuitNow { save: true }) };
        problems.0 = loaded.problems().cloned().collect();
        let was_open = cases.entries.iter().any(|entry| entry.origin == loaded.origin);
        merge(&mut cases, &loaded)
            .filter(|_| !was_open)
            .into_iter()
            .for_each(|index| cases.select(index));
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
