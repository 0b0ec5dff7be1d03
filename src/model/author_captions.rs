//! Captions that a film's author wrote, to be shown in place of the solver's sentences.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::cue::Cue;
use crate::locale::Msg;

#[derive(Clone)]
struct Sentence {
    last_step: usize,
    words: Msg,
}

/// An author's captions, keyed by the step at which each starts or resumes. None overlap.
#[derive(Clone, Default)]
pub(crate) struct AuthorCaptions(BTreeMap<usize, Sentence>);

impl AuthorCaptions {
    /// Where ranges overlap the narrower wins, and of two that are as wide, the later.
    pub fn new(mut captions: Vec<(RangeInclusive<usize>, Msg)>) -> Self {
        captions.sort_by_key(|(steps, _)| (Reverse(steps.end() - steps.start()), *steps.start()));
        let mut all = Self::default();
        for (steps, words) in captions {
            all.set(steps, words);
        }
        all
    }

    /// Replaces whatever these steps have. A caption that reaches past them resumes afterwards.
    pub fn set(&mut self, steps: RangeInclusive<usize>, words: Msg) {
        let (first_step, last_step) = steps.into_inner();
        self.split_at(first_step);
        self.split_at(last_step + 1);
        self.0.extract_if(first_step..=last_step, |_, _| true).for_each(drop);
        self.0.insert(first_step, Sentence { last_step, words });
    }

    fn split_at(&mut self, step: usize) {
        if let Some((_, earlier)) = self.0.range_mut(..step).next_back()
            && earlier.last_step >= step
        {
            let rest = earlier.clone();
            earlier.last_step = step - 1;
            self.0.insert(step, rest);
        }
    }

    pub fn at(&self, step: usize) -> Option<&Msg> {
        let (_, latest) = self.0.range(..=step).next_back()?;
        (step <= latest.last_step).then_some(&latest.words)
    }

    pub fn for_cue(&self, cue: Cue) -> Option<&Msg> {
        match cue {
            Cue::Step(step) => self.at(step),
            Cue::Range(steps) => self.at(steps.from.midpoint(steps.to) + 1),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn starts(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.keys().copied()
    }

    /// The last step of the caption that starts or resumes at `step`.
    pub fn end_of(&self, step: usize) -> Option<usize> {
        self.0.get(&step).map(|sentence| sentence.last_step)
    }

    pub fn all(&self) -> impl Iterator<Item = &Msg> {
        self.0.values().map(|sentence| &sentence.words)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Lang;

    /// The caption of each of the steps 0 to 9, with a dot where there is none.
    fn shown(captions: &[(RangeInclusive<usize>, &str)]) -> String {
        let captions = captions.iter().map(|(steps, words)| (steps.clone(), Msg::text(words)));
        let captions = AuthorCaptions::new(captions.collect());
        (0..10).map(|step| captions.at(step).map_or(".".into(), |it| Lang::En.say(it))).collect()
    }

    #[test]
    fn the_narrower_range_wins_and_the_wider_resumes() {
        assert_eq!(shown(&[(1..=8, "a"), (4..=4, "b")]), ".aaabaaaa.");
        assert_eq!(shown(&[(1..=1, "b"), (1..=8, "a"), (8..=8, "c")]), ".baaaaaac.");
        assert_eq!(shown(&[(4..=4, "c"), (3..=6, "b"), (0..=9, "a")]), "aaabcbbaaa");
        assert_eq!(shown(&[(3..=6, "b"), (1..=4, "a")]), ".aabbbb...");
    }
}
