//! Captions that a film's author wrote, to be shown in place of the solver's sentences.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::locale::Msg;

#[derive(Clone)]
struct Sentence {
    last_step: usize,
    words: Msg,
}

/// An author's captions, keyed by the step at which each starts.
#[derive(Clone, Default)]
pub(crate) struct AuthorCaptions(BTreeMap<usize, Sentence>);

impl AuthorCaptions {
    pub fn add(&mut self, steps: RangeInclusive<usize>, words: Msg) {
        self.0.insert(*steps.start(), Sentence { last_step: *steps.end(), words });
    }

    pub fn at(&self, step: usize) -> Option<&Msg> {
        let (_, latest) = self.0.range(..=step).next_back()?;
        (step <= latest.last_step).then_some(&latest.words)
    }

    pub fn starts(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.keys().copied()
    }

    pub fn all(&self) -> impl Iterator<Item = &Msg> {
        self.0.values().map(|sentence| &sentence.words)
    }
}
