//! Generates inputs within the judge's guarantees, from a seed.

use std::ops::RangeInclusive;

use super::options::Rule;

/// A named algorithm, because `rand`'s default may change between versions and platforms.
pub(crate) type Dice = rand::rngs::Xoshiro256PlusPlus;

/// What kind of random input to generate.
#[derive(Clone, Copy, Default)]
pub(crate) struct Recipe {
    /// The side of the board, within the judge's sizes. `None` picks a small one for each input.
    pub size: Option<i32>,
    pub rule: Rule,
    pub solvable: bool,
}

/// Generates test inputs for a puzzle.
pub(crate) trait Dealing: Sized {
    /// The sides of the rooms, boards or walls that the judge sends.
    const JUDGE_SIZES: RangeInclusive<i32>;
    /// The size of a random case that is opened in the window. `None` leaves it to chance.
    const WATCHABLE_SIZE: Option<i32>;

    /// A random input. Releases promise what each seed gives, so the order of draws must not
    /// change.
    fn deal(dice: &mut Dice, recipe: Recipe) -> Self;
    /// Small inputs that between them use every rule.
    fn systematic() -> Vec<Self>;
    /// The largest, the emptiest and the oddest inputs.
    fn edges(dice: &mut Dice) -> Vec<Self>;
}
