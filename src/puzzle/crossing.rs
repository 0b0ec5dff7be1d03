//! Inputs that try the rules where the way that a solution stores things may fail it.

use super::dealing::Dice;

pub(crate) trait Crossing: Sized {
    /// Each rule at the edges and corners, at two-digit coordinates, and late in a long input.
    fn crossed() -> Vec<Self>;

    /// A random input of any size that the judge sends. Unlike a dealt one, it is free to change.
    fn roam(dice: &mut Dice) -> Self;
}
