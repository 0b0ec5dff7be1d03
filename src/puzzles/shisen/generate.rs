//! The test inputs of Shisen-Sho.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::random::{Solvable, random};
use super::rules::{Board, Letter, Square};
use super::{boundary, shrink, systematic};
use crate::model::generate::{Generate, Recipe, Rng, Simplification};
use crate::model::{Grid, Rule};

impl Generate for Board {
    const JUDGE_SIZES: RangeInclusive<i32> = 2..=100;
    const WATCHABLE_SIZE: Option<i32> = Some(6);

    fn random_case(rng: &mut Rng, recipe: Recipe) -> Self {
        let [rows, cols] = [1, 2].map(|least| recipe.size.unwrap_or(rng.random_range(least..=7)));
        let must_clear = recipe.solvable || rng.random_bool(0.5);
        let solvable = if must_clear { Solvable::Always } else { Solvable::Maybe };
        random(rng, rows, cols, recipe.rule, solvable)
    }

    fn random_case_of_any_size(rng: &mut Rng) -> Self {
        // A large board is slow to try, so most have one short side.
        let long = if rng.random_bool(0.1) {
            rng.random_range(17..=*Self::JUDGE_SIZES.end())
        } else {
            rng.random_range(8..=16)
        };
        let short = rng.random_range(1..=13);
        let [rows, cols] = if rng.random_bool(0.5) { [long, short] } else { [short, long] };
        let solvable = if rng.random_bool(0.7) { Solvable::Always } else { Solvable::Maybe };
        random(rng, rows, cols, Rule::default(), solvable)
    }

    fn systematic_cases() -> Vec<Self> {
        systematic::small_boards()
    }

    fn boundary_cases() -> Vec<Self> {
        boundary::cases()
    }

    fn extreme_cases(rng: &mut Rng) -> Vec<Self> {
        extremes(rng)
    }

    fn simplifications(&self) -> Vec<Simplification<'_, Self>> {
        shrink::simplifications(self)
    }
}

fn extremes(rng: &mut Rng) -> Vec<Board> {
    let letters: Vec<_> = Letter::all().map(Square::Tile).collect();
    // Z in the middle and A at the ends: each pair frees the one before it.
    let nested = |at: i32| letters[at.min(51 - at) as usize];
    // Two pairs lock each other beside 24 free ones, which defeats a search of every order.
    let one_stuck = Grid::from_fn(2, 26, |at| match at.col {
        24 | 25 => letters[24 + (at.row + at.col) as usize % 2],
        col => letters[col as usize],
    });
    let corners = Grid::from_fn(100, 100, |at| match (at.row, at.col) {
        (0, 0) | (99, 99) => letters[25],
        (0, 99) | (99, 98) => letters[0],
        _ => Square::Empty,
    });
    let lines =
        [Grid::from_fn(1, 52, |at| nested(at.col)), Grid::from_fn(52, 1, |at| nested(at.row))];
    let mut boards: Vec<_> = lines.into_iter().chain([corners]).map(Board::new).collect();
    for (rows, cols) in [(1, 100), (100, 1), (8, 8), (12, 9), (20, 20), (100, 100)] {
        boards.push(random(rng, rows, cols, Rule::default(), Solvable::Always));
    }
    boards.push(Board::new(one_stuck));
    boards
}
