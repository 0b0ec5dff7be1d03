//! Seeded inputs within the judge's guarantees.

use std::ops::RangeInclusive;

use super::options::Rule;

/// Named, because the default generator may change between versions and platforms.
pub(crate) type Dice = rand::rngs::Xoshiro256PlusPlus;

/// What to deal.
#[derive(Clone, Copy, Default)]
pub(crate) struct Recipe {
    /// Within the judge's sizes. Small, and varying, if `None`.
    pub size: Option<i32>,
    pub rule: Rule,
    pub solvable: bool,
}

/// A seed's output is promised to stay, so the order in which dice are thrown must.
pub(crate) trait Dealing: Sized {
    /// The sides of the rooms, boards or walls that the judge sends.
    const JUDGE_SIZES: RangeInclusive<i32>;
    /// For a random case that is to be watched.
    const WATCHABLE_SIZE: Option<i32>;

    fn deal(dice: &mut Dice, recipe: Recipe) -> Self;
    /// Small inputs that between them use every rule.
    fn systematic() -> Vec<Self>;
    /// The largest, the emptiest and the oddest.
    fn edges(dice: &mut Dice) -> Vec<Self>;
}
