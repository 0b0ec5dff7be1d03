//! Watches the open files, and says which have been saved.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use crate::input::CaseSource;
use crate::model::PuzzleKind;
use crate::problem::Problem;
use crate::scene::job::{Job, Waker};
use crate::system::watch::{FileStamp, FileWatch, POLL_INTERVAL};

struct Watched {
    watch: FileWatch,
    puzzle: Option<PuzzleKind>,
}

#[derive(Default)]
struct Shared {
    files: Vec<Watched>,
    saved: Vec<CaseSource>,
}

/// Polls the watched files on a thread. That never opens a file, so a pipe cannot block it.
#[derive(Resource)]
pub struct Watcher {
    shared: Arc<Mutex<Shared>>,
    polling: Option<Job<()>>,
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl FromWorld for Watcher {
    fn from_world(world: &mut World) -> Self {
        Self::new(world.resource(), Vec::new())
    }
}

/// Checks each file once, and returns whether any was saved. The lock is not held while a drive
/// answers, which may take long.
fn poll(shared: &Mutex<Shared>) -> bool {
    let paths: Vec<_> = lock(shared).files.iter().map(|file| file.watch.path.clone()).collect();
    let stamps: Vec<_> = paths.iter().map(|path| FileStamp::of(path)).collect();
    let Shared { files, saved } = &mut *lock(shared);
    for ((file, path), stamp) in files.iter_mut().zip(paths).zip(stamps) {
        if file.watch.path == path && file.watch.is_new_save(stamp) {
            saved.push(CaseSource { path, puzzle: file.puzzle });
        }
    }
    !saved.is_empty()
}

impl Watcher {
    pub fn new(waker: &Waker, watches: Vec<FileWatch>) -> Self {
        let files = watches.into_iter().map(|watch| Watched { watch, puzzle: None }).collect();
        let shared = Arc::new(Mutex::new(Shared { files, saved: Vec::new() }));
        let polled = Arc::clone(&shared);
        let on_save = waker.clone();
        let polling = Job::spawn(waker, move |cancellation| {
            while !cancellation.is_requested() {
                std::thread::sleep(POLL_INTERVAL);
                if poll(&polled) {
                    on_save.wake();
                }
            }
        });
        Self { shared, polling: Some(polling) }
    }

    pub fn watch(&self, CaseSource { path, puzzle }: CaseSource) {
        let watched = Watched { watch: FileWatch::new(path), puzzle };
        self.unwatch(&watched.watch.path);
        lock(&self.shared).files.push(watched);
    }

    pub fn unwatch(&self, path: &Path) {
        lock(&self.shared).files.retain(|file| file.watch.path != path);
    }

    /// The files that were saved since the last call, or why no more will be noticed.
    pub fn take_saved(&mut self) -> Result<Vec<CaseSource>, Problem> {
        if let Some(result) = self.polling.as_mut().and_then(Job::poll) {
            self.polling = None;
            result?;
        }
        Ok(std::mem::take(&mut lock(&self.shared).saved))
    }
}
