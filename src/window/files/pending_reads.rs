//! Asks the clipboard or a file dialog what to open, which may take any time.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::check::Code;
use crate::input::LoadedCases;
use crate::locale::Msg;
use crate::problem::Problem;
use crate::scene::job::{Job, Waker};
use crate::scene::opening::OpenReason;

/// What the clipboard or the file dialog gave.
pub enum ReadResult {
    Paths(Vec<PathBuf>),
    Text(LoadedCases),
    /// A pasted program, with any test cases that its text holds.
    Solution(Code, LoadedCases),
    Refused(Msg),
}

/// The clipboard reads and file dialogs that have not finished yet.
#[derive(Resource, Default)]
pub struct PendingReads(Vec<(OpenReason, Job<ReadResult>)>);

impl PendingReads {
    pub fn start(
        &mut self,
        waker: &Waker,
        reason: OpenReason,
        read: impl FnOnce() -> ReadResult + Send + 'static,
    ) {
        self.0.push((reason, Job::spawn(waker, |_| read())));
    }

    pub fn is_reading(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether a paste is being read. Keys wait for it, because they are meant for the pasted case.
    pub fn awaits_paste(&self) -> bool {
        self.0.iter().any(|(reason, _)| *reason == OpenReason::Paste)
    }

    pub fn take_ended(&mut self) -> Vec<(OpenReason, Result<ReadResult, Problem>)> {
        let mut ended = Vec::new();
        self.0.retain_mut(|(reason, job)| {
            let Some(result) = job.poll() else { return true };
            ended.push((*reason, result));
            false
        });
        ended
    }
}
