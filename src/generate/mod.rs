//! Seeded cases within the judge's guarantees, for `generate`, `check` and the window.

mod distancing;
mod pillars;
mod shisen;
#[cfg(test)]
pub mod tests;

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};

pub use self::pillars::systematic as small_plans;
use crate::input::examples::{self, Group};
use crate::puzzle::{Case, Input, PuzzleKind, Rule};

/// Named, because the default generator may change between versions and platforms.
type Dice = rand::rngs::Xoshiro256PlusPlus;

/// The sides of the rooms, boards or walls that the judge sends.
pub fn judge_sizes(puzzle: PuzzleKind) -> RangeInclusive<i32> {
    match puzzle {
        PuzzleKind::Distancing => distancing::SIDE..=distancing::SIDE,
        PuzzleKind::Shisen => 2..=100,
        PuzzleKind::Pillars => 5..=100,
    }
}

/// What to deal.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub puzzle: PuzzleKind,
    /// Within [`judge_sizes`]. Small, and varying, if `None`.
    pub size: Option<i32>,
    pub rule: Rule,
    pub solvable: bool,
}

impl Recipe {
    pub fn any(puzzle: PuzzleKind) -> Self {
        Self { puzzle, size: None, rule: Rule::default(), solvable: false }
    }

    pub fn cases(self, seed: u64) -> impl Iterator<Item = Case> {
        let mut dice = Dice::seed_from_u64(seed);
        std::iter::repeat_with(move || Case { rule: self.rule, ..Case::new(self.deal(&mut dice)) })
    }

    fn deal(self, dice: &mut Dice) -> Input {
        match self.puzzle {
            PuzzleKind::Distancing => distancing::random(dice).into(),
            PuzzleKind::Shisen => {
                let [rows, cols] =
                    [1, 2].map(|least| self.size.unwrap_or(dice.random_range(least..=7)));
                let solvable = self.solvable || dice.random_bool(0.5);
                shisen::random(dice, rows, cols, self.rule, solvable).into()
            }
            PuzzleKind::Pillars => {
                let size = self.size.unwrap_or(dice.random_range(5..=8));
                let commands = dice.random_range(size..=size * 6);
                pillars::random(dice, size, commands as usize).into()
            }
        }
    }
}

/// The stages of a search for a counterexample, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Official,
    Systematic,
    Random,
    Edge,
}

pub struct Trial {
    pub input: Input,
    pub family: Family,
}

/// `count` inputs under the judge's rule. Small ones come first, since they explain best.
pub fn campaign(puzzle: PuzzleKind, seed: u64, count: usize) -> Vec<Trial> {
    let dice = &mut Dice::seed_from_u64(seed);
    let official = examples::of(puzzle).filter(|example| example.group == Group::Official);
    let official: Vec<_> = official.map(|example| example.case().input).collect();
    let (systematic, edges) = match puzzle {
        PuzzleKind::Distancing => (inputs(distancing::systematic()), inputs(distancing::edges())),
        PuzzleKind::Shisen => (inputs(shisen::systematic()), inputs(shisen::edges(dice))),
        PuzzleKind::Pillars => (inputs(pillars::systematic()), inputs(pillars::edges(dice))),
    };
    let random = count.saturating_sub(official.len() + systematic.len() + edges.len());
    let random = Recipe::any(puzzle).cases(seed).take(random).map(|case| case.input).collect();
    let families = [
        (Family::Official, official),
        (Family::Systematic, systematic),
        (Family::Random, random),
        (Family::Edge, edges),
    ];
    let trials = |(family, inputs): (_, Vec<_>)| {
        inputs.into_iter().map(move |input| Trial { input, family })
    };
    families.into_iter().flat_map(trials).take(count).collect()
}

fn inputs(puzzles: Vec<impl Into<Input>>) -> Vec<Input> {
    puzzles.into_iter().map(Into::into).collect()
}
