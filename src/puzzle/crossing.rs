//! Rule cases moved to edges and large coordinates, to catch indexing bugs.

use super::dealing::Dice;

pub(crate) trait Crossing: Sized {
    /// Each rule case at the edges and corners, at two-digit coordinates, and late in a long input.
    fn crossed() -> Vec<Self>;

    /// A random input of any size that the judge sends. Only `check` uses it, so what a seed gives
    /// here may change between releases.
    fn roam(dice: &mut Dice) -> Self;
}
