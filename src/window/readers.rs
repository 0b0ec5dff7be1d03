//! The reads that are under way: of files, of the clipboard, or of what a dialog will name.

use bevy::prelude::*;

use super::notices::Notice;
use crate::input::{Loaded, Source};
use crate::problem::Problem;
use crate::scene::job::{Job, Waker};

/// What a thread has read.
#[derive(Default)]
pub struct Reading {
    pub loaded: Vec<Loaded>,
    pub notice: Option<Notice>,
}

#[derive(Clone, PartialEq)]
pub enum Errand {
    Paste,
    Open,
    /// A file that is open was saved.
    Reload(Source),
}

#[derive(Resource, Default)]
pub struct Readers(Vec<(Errand, Job<Reading>)>);

impl Readers {
    pub fn start(
        &mut self,
        waker: &Waker,
        errand: Errand,
        read: impl FnOnce() -> Reading + Send + 'static,
    ) {
        // An older read of the same file might end later, and undo this one.
        if matches!(errand, Errand::Reload(_)) {
            self.0.retain(|(other, _)| *other != errand);
        }
        self.0.push((errand, Job::spawn(waker, |_| read())));
    }

    /// Keys that follow a paste are meant for the pasted case.
    pub fn awaits_paste(&self) -> bool {
        self.0.iter().any(|(errand, _)| *errand == Errand::Paste)
    }

    pub fn take_ended(&mut self) -> Vec<(Errand, Result<Reading, Problem>)> {
        let mut ended = Vec::new();
        self.0.retain_mut(|(errand, job)| {
            let Some(ending) = job.poll() else { return true };
            ended.push((errand.clone(), ending));
            false
        });
        ended
    }
}
