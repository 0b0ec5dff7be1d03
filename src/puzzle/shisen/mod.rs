//! Shisen-Sho: remove pairs that a path with few turns can join, alphabetically first.

mod board;
mod narrate;
mod route;
mod search;
mod solve;
mod step;

use serde_json::{Value, json};

pub use self::board::Letter;
pub(crate) use self::board::{Board, Pair, Square, Unpaired};
pub(crate) use self::route::Route;
pub(crate) use self::step::ShisenStep;
use super::{
    Answer, Cancellation, Cell, Dispute, Narration, Puzzle, Readout, Rule, Sink, Strategy, Trace,
    Turns, Variant,
};
use crate::locale::Msg;

pub(crate) const IMPOSSIBLE: &str = "IMPOSSIBLE";

/// When each pair left the board, and why the rest never did.
pub(crate) struct Removals {
    /// In the order of the answer.
    pub matches: Vec<Removal>,
    pub deadlock: Vec<Blockage>,
    pub two_turns_would_clear: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Removal {
    pub letter: Letter,
    pub step: usize,
}

/// The most promising route of a pair that never goes, and what stands on it.
#[derive(Clone, Copy)]
pub(crate) struct Blockage {
    pub letter: Letter,
    pub route: Route,
    pub blocker: Cell,
}

impl Puzzle for Board {
    type Step = ShisenStep;
    type Index = Removals;

    fn arguments(&self) -> Vec<(&'static str, Value)> {
        let grid = self.grid();
        let rows = json!(grid.lines(Square::symbol));
        vec![("m", json!(grid.rows())), ("n", json!(grid.cols())), ("board", rows)]
    }

    fn bytes(&self) -> usize {
        self.grid().bytes() + size_of_val(self.pairs())
    }

    fn code(strategy: Strategy) -> &'static [&'static str] {
        narrate::code(strategy)
    }

    fn solve<S: Sink<Self::Step>>(
        &self,
        variant: Variant,
        sink: &mut S,
    ) -> Result<Answer, S::Full> {
        solve::solve(self, variant, sink)
    }

    fn index(
        &self,
        variant: Variant,
        steps: &[ShisenStep],
        mut cancellation: &Cancellation,
    ) -> Removals {
        let matches: Vec<_> = (1..)
            .zip(steps)
            .filter_map(|(step, facts)| match *facts {
                ShisenStep::Match { letter, .. } => Some(Removal { letter, step }),
                _ => None,
            })
            .collect();
        let deadlock = solve::deadlock(self, variant.rule, &matches);
        let rule = Rule { turns: Turns::Two, ..variant.rule };
        let two_turns_would_clear = !deadlock.is_empty()
            && rule != variant.rule
            && self
                .solve(Variant { strategy: Strategy::Routes, rule }, &mut cancellation)
                .is_ok_and(|answer| answer != Answer::new(IMPOSSIBLE));
        Removals { matches, deadlock, two_turns_would_clear }
    }

    fn dispute(&self, right: &Answer, yours: &Answer) -> Option<Dispute> {
        let (right, yours): (String, String) = (right.parse()?, yours.parse()?);
        if right == IMPOSSIBLE || yours == IMPOSSIBLE {
            return Some(Dispute::Clearable(yours == IMPOSSIBLE));
        }
        let letters = |order: &str| order.chars().map(Letter::new).collect::<Option<Vec<_>>>();
        let (right, yours) = (letters(&right)?, letters(&yours)?);
        let position = right.iter().zip(&yours).take_while(|(a, b)| a == b).count();
        let (right, yours) = (right.get(position).copied(), yours.get(position).copied());
        Some(Dispute::Letter { position, right, yours })
    }

    fn narrate(trace: &Trace<Self>, step: usize) -> Narration {
        narrate::narrate(trace, step)
    }

    fn readout(trace: &Trace<Self>, step: usize) -> Readout {
        narrate::readout(trace, step)
    }

    fn chapter_names(trace: &Trace<Self>, chapter: usize, step: usize) -> Vec<Msg> {
        trace.removed(step).nth(chapter).map(Msg::from).into_iter().collect()
    }

    fn deciding_step(trace: &Trace<Self>, dispute: Dispute) -> Option<usize> {
        let position = match dispute {
            Dispute::Letter { position, .. } => position,
            Dispute::Clearable(true) => 0,
            _ => return None,
        };
        // The step before a match still shows the pair, joined by its route.
        trace.index.matches.get(position).map(|removal| removal.step - 1)
    }
}

impl Trace<Board> {
    /// The answer so far.
    pub fn removed(&self, step: usize) -> impl Iterator<Item = Letter> + '_ {
        let so_far = self.index.matches.iter().take_while(move |removal| removal.step <= step);
        so_far.map(|removal| removal.letter)
    }

    /// In alphabetical order.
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
