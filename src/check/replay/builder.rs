//! Collects a replay's steps and chapters.

use std::collections::HashMap;
use std::sync::Arc;

use super::execution::Operation;
use crate::locale::Msg;
use crate::puzzles::replay::{BoardSnapshot, CallContext, Chapter, ReplayEvent, ReplayStep};

#[derive(Default)]
pub struct ReplayBuilder {
    pub steps: Vec<ReplayStep>,
    pub chapters: Vec<Chapter>,
    /// The picture that each step pushed from now on will show.
    pub picture: Arc<BoardSnapshot>,
    pub notes: Vec<Msg>,
    /// The step that shows an operation, by the operation's index.
    pub steps_of: HashMap<usize, usize>,
}

impl ReplayBuilder {
    /// The number of the step that will be pushed next. Steps count from 1.
    pub fn next_step(&self) -> usize {
        self.steps.len() + 1
    }

    pub fn push(&mut self, event: ReplayEvent, call_context: CallContext) {
        self.steps.push(ReplayStep { event, call_context, picture: Arc::clone(&self.picture) });
    }

    pub fn push_operation(&mut self, event: ReplayEvent, index: usize, operation: &Operation) {
        self.steps_of.insert(index, self.next_step());
        self.push(event, operation.call_context.clone());
    }

    pub fn step_of(&self, operation: usize) -> Option<&ReplayStep> {
        self.steps.get(self.steps_of.get(&operation)? - 1)
    }

    /// Starts a chapter at the next step. It replaces a last chapter that has no steps.
    pub fn open_chapter(&mut self, names: Vec<Msg>) {
        let first_step = self.next_step();
        self.chapters.pop_if(|empty| empty.first_step == first_step);
        self.chapters.push(Chapter { first_step, names, named_from: 0 });
    }
}
