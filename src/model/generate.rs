//! Generates and shrinks test inputs, always within the judge's guarantees.

use std::ops::RangeInclusive;

use super::options::Rule;

/// A named algorithm, because `rand`'s default may change between versions and platforms.
pub(crate) type Rng = rand::rngs::Xoshiro256PlusPlus;

/// What kind of random input to generate.
#[derive(Clone, Copy, Default)]
pub(crate) struct Recipe {
    /// The side of the board, within the judge's sizes. `None` picks a small one for each input.
    pub size: Option<i32>,
    pub rule: Rule,
    pub solvable: bool,
}

/// One way to make an input simpler, which may turn out not to apply.
pub(crate) type Simplification<'a, P> = Box<dyn Fn() -> Option<P> + 'a>;

/// Makes the inputs that a solution is tested on, and shrinks one that it fails.
pub(crate) trait Generate: Sized {
    /// The sides of the rooms, boards or walls that the judge sends.
    const JUDGE_SIZES: RangeInclusive<i32>;
    /// The size of a random case that is opened in the window. `None` leaves it to chance.
    const WATCHABLE_SIZE: Option<i32>;

    /// A random input. Releases promise what each seed gives, so the order of draws must stay.
    fn random_case(rng: &mut Rng, recipe: Recipe) -> Self;
    /// A random input of any size that the judge sends. Only `check` uses it, so what a seed gives
    /// here may change between releases.
    fn random_case_of_any_size(rng: &mut Rng) -> Self;
    /// Small inputs that between them use every rule.
    fn systematic_cases() -> Vec<Self>;
    /// Rule cases moved to edges and large coordinates, to catch indexing bugs.
    fn boundary_cases() -> Vec<Self>;
    /// The largest, the emptiest and the oddest inputs.
    fn extreme_cases(rng: &mut Rng) -> Vec<Self>;

    /// The ways to make this input simpler, the boldest first.
    fn simplifications(&self) -> Vec<Simplification<'_, Self>>;
}
