//! A replay's steps and chapters while they are being gathered.

use std::sync::Arc;

use crate::locale::Msg;
use crate::puzzles::replay::{Chapter, Deed, Picture, ReplayStep, Whereabouts};

#[derive(Default)]
pub struct Draft {
    pub steps: Vec<ReplayStep>,
    pub chapters: Vec<Chapter>,
    /// For the steps that are pushed from now on.
    pub picture: Arc<Picture>,
    pub notes: Vec<Msg>,
}

impl Draft {
    pub fn next_step(&self) -> usize {
        self.steps.len() + 1
    }

    pub fn push(&mut self, deed: Deed, whereabouts: Whereabouts) {
        self.steps.push(ReplayStep { deed, whereabouts, picture: Arc::clone(&self.picture) });
    }

    /// It starts with the next step, in the place of a chapter that has had none.
    pub fn open_chapter(&mut self, names: Vec<Msg>) {
        let first_step = self.next_step();
        self.chapters.pop_if(|empty| empty.first_step == first_step);
        self.chapters.push(Chapter { first_step, names, named_from: 0 });
    }
}
