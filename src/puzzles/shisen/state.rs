//! The solver's state at any step.

use super::rules::{Board, Letter, Pair};
use super::step::ShisenStep;
use crate::model::Trace;

impl Trace<Board> {
    /// The letters removed by a step, which are the answer so far.
    pub fn removed(&self, step: usize) -> impl Iterator<Item = Letter> + '_ {
        let so_far = self.index.matches.iter().take_while(move |removal| removal.step <= step);
        so_far.map(|removal| removal.letter)
    }

    /// The letters still on the board at a step, in alphabetical order.
    pub fn letters_left(&self, step: usize) -> impl Iterator<Item = Letter> + '_ {
        let letters = self.input.pairs().iter().map(|pair| pair.letter);
        letters.filter(move |letter| self.removed(step).all(|gone| gone != *letter))
    }

    /// The steps so far about the pair in focus.
    pub fn attempt(&self, step: usize) -> &[ShisenStep] {
        self.trail(step, |step| matches!(step, ShisenStep::Try { .. } | ShisenStep::Answer { .. }))
    }

    pub fn pair_at(&self, step: usize) -> Option<Pair> {
        self.input.pair(self.step(step)?.letter()?)
    }
}
