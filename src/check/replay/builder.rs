//! Collects a replay's steps and chapters.

use std::sync::Arc;

use crate::locale::Msg;
use crate::puzzles::replay::{BoardSnapshot, CallContext, Chapter, ReplayEvent, ReplayStep};

#[derive(Default)]
pub struct ReplayBuilder {
    pub steps: Vec<ReplayStep>,
    pub chapters: Vec<Chapter>,
    /// The picture that each step pushed from now on will show.
    pub picture: Arc<BoardSnapshot>,
    pub notes: Vec<Msg>,
}

impl ReplayBuilder {
    /// The number of the step that will be pushed next. Steps count from 1.
    pub fn next_step(&self) -> usize {
        self.steps.len() + 1
    }

    pub fn push(&mut self, event: ReplayEvent, call_context: CallContext) {
        self.steps.push(ReplayStep { event, call_context, picture: Arc::clone(&self.picture) });
    }

    /// Starts a chapter at the next step. It replaces a last chapter that has no steps.
    pub fn open_chapter(&mut self, names: Vec<Msg>) {
        let first_step = self.next_step();
        self.chapters.pop_if(|empty| empty.first_step == first_step);
        self.chapters.push(Chapter { first_step, names, named_from: 0 });
    }
}
