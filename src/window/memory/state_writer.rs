//! Writes the window's remembered state to disk, on a thread of its own.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::remembered::Remembered;
use super::store::Store;
use crate::locale::msg;
use crate::problem::Problem;
use crate::puzzles::Case;
use crate::scene::job::{Job, Waker};

/// Changes that come within this time share one write.
const WRITE_DELAY: Duration = Duration::from_millis(600);
const RETRY_AFTER: Duration = Duration::from_secs(5);
/// How long quitting waits for the write, which a slow drive may hold up.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(3);

enum WriterCommand {
    Write(Box<Remembered<Case>>),
    /// Write now, and say whether all is on disk.
    Flush(Sender<bool>),
}

/// The main thread's handle to the writing thread.
#[derive(Resource)]
pub struct StateWriter {
    commands: Sender<WriterCommand>,
    notices: Mutex<Receiver<Problem>>,
    writing: Option<Job<()>>,
    latest: Option<Remembered<Case>>,
}

impl StateWriter {
    /// Starts the writing thread. `loaded_state` is what the window found in the store.
    pub fn start(store: Store, loaded_state: Remembered<Case>, waker: &Waker) -> Self {
        let (commands, command_receiver) = mpsc::channel();
        let (notice_sender, notices) = mpsc::channel();
        let writer = WriterThread {
            store,
            written: loaded_state,
            waiting: None,
            has_reported_failure: false,
            notice_sender,
            waker: waker.clone(),
        };
        let writing = Some(Job::spawn(waker, move |_| writer.run(&command_receiver)));
        Self { commands, notices: Mutex::new(notices), writing, latest: None }
    }

    /// Queues `now` to be written soon, unless it is what was queued last.
    pub fn queue_write(&mut self, now: Remembered<Case>) {
        if !self.latest.as_ref().is_some_and(|latest| latest.is_same_as(&now)) {
            // If the thread has failed, `take_notices` says so.
            let _ = self.commands.send(WriterCommand::Write(Box::new(now.clone())));
            self.latest = Some(now);
        }
    }

    /// Writes at once, and returns whether everything that was queued is on disk.
    pub fn flush(&self) -> bool {
        let (reply, replies) = mpsc::channel();
        self.commands.send(WriterCommand::Flush(reply)).is_ok()
            && replies.recv_timeout(FLUSH_TIMEOUT).unwrap_or(false)
    }

    pub fn take_notices(&mut self) -> Vec<Problem> {
        let receiver = self.notices.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut notices: Vec<_> = receiver.try_iter().collect();
        if let Some(result) = self.writing.as_mut().and_then(Job::poll) {
            self.writing = None;
            if let Err(problem) = result {
                notices.push(problem);
            }
        }
        notices
    }
}

struct WriterThread {
    store: Store,
    written: Remembered<Case>,
    waiting: Option<Remembered<Case>>,
    has_reported_failure: bool,
    notice_sender: Sender<Problem>,
    waker: Waker,
}

impl WriterThread {
    fn run(mut self, commands: &Receiver<WriterCommand>) {
        let mut due: Option<Instant> = None;
        loop {
            let timeout =
                due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            match commands.recv_timeout(timeout) {
                Ok(WriterCommand::Write(now)) => {
                    self.waiting = Some(*now);
                    let soon = Instant::now() + WRITE_DELAY;
                    due = Some(due.map_or(soon, |due| due.min(soon)));
                }
                Ok(WriterCommand::Flush(reply)) => _ = reply.send(self.write()),
                Err(RecvTimeoutError::Timeout) => {
                    let is_written = self.write();
                    due = (!is_written).then(|| Instant::now() + RETRY_AFTER);
                }
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Writes the waiting state, if there is one. Returns whether nothing is left to write.
    fn write(&mut self) -> bool {
        let Some(now) = self.waiting.take() else { return true };
        match self.store.update(&self.written, &now) {
            Ok(notice) => {
                self.written = now;
                if let Some(notice) = notice {
                    self.send_notice(notice);
                }
                true
            }
            Err(problem) => {
                self.waiting = Some(now);
                if !self.has_reported_failure {
                    self.has_reported_failure = true;
                    self.send_notice(cannot_remember(&problem));
                }
                false
            }
        }
    }

    fn send_notice(&self, notice: Problem) {
        if self.notice_sender.send(notice).is_ok() {
            self.waker.wake();
        }
    }
}

fn cannot_remember(why: &Problem) -> Problem {
    let notice = Problem::warning(msg!("memory-unwritable")).with_hint(why.cause().clone());
    match why.file() {
        Some(file) => notice.in_file(file.clone()),
        None => notice,
    }
}
