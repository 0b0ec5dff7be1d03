//! The test inputs of Distancing.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::random::random_room;
use super::rules::{JUDGE_ROOMS, JUDGE_SIDE, Places};
use super::{boundary, shrink, systematic};
use crate::model::generate::{Generate, Recipe, Rng, Simplification};

impl Generate for Places {
    const JUDGE_SIZES: RangeInclusive<i32> = JUDGE_SIDE..=JUDGE_SIDE;
    const WATCHABLE_SIZE: Option<i32> = None;

    fn random_case(rng: &mut Rng, _: Recipe) -> Self {
        Self { rooms: (0..JUDGE_ROOMS).map(|_| random_room(rng)).collect() }
    }

    /// Some rooms repeat, to catch a solution that finds a room's index by its content.
    fn random_case_of_any_size(rng: &mut Rng) -> Self {
        let mut rooms: Vec<_> = (0..JUDGE_ROOMS).map(|_| random_room(rng)).collect();
        let from = rng.random_range(0..JUDGE_ROOMS);
        let to = rng.random_range(0..JUDGE_ROOMS);
        rooms[to] = rooms[from].clone();
        Self { rooms }
    }

    fn systematic_cases() -> Vec<Self> {
        systematic::every_pair()
    }

    fn boundary_cases() -> Vec<Self> {
        boundary::cases()
    }

    fn extreme_cases(_: &mut Rng) -> Vec<Self> {
        systematic::extremes()
    }

    fn simplifications(&self) -> Vec<Simplification<'_, Self>> {
        shrink::simplifications(self)
    }
}
