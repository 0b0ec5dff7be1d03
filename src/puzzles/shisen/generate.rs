//! Generates boards whose pairs block each other.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::route::Route;
use super::rules::{Board, Letter, Pair, Square};
use crate::puzzle::dealing::{Dealing, Dice, Recipe};
use crate::puzzle::{Cell, Grid, Rule};

impl Dealing for Board {
    const JUDGE_SIZES: RangeInclusive<i32> = 2..=100;
    const WATCHABLE_SIZE: Option<i32> = Some(6);

    fn deal(dice: &mut Dice, recipe: Recipe) -> Self {
        let [rows, cols] = [1, 2].map(|least| recipe.size.unwrap_or(dice.random_range(least..=7)));
        let must_clear = recipe.solvable || dice.random_bool(0.5);
        let solvable = if must_clear { Solvable::Always } else { Solvable::Maybe };
        random(dice, rows, cols, recipe.rule, solvable)
    }

    fn systematic() -> Vec<Self> {
        small_boards()
    }

    fn edges(dice: &mut Dice) -> Vec<Self> {
        extremes(dice)
    }
}

fn cells(grid: &Grid<Square>, wanted: Square) -> Vec<Cell> {
    grid.iter().filter(|(_, square)| *square == wanted).map(|(cell, _)| cell).collect()
}

/// Every way to add one more pair to a grid.
fn with_pair(grid: &Grid<Square>, letter: Letter) -> Vec<Grid<Square>> {
    let free = cells(grid, Square::Empty);
    let pairs =
        free.iter().enumerate().flat_map(|(at, a)| free[at + 1..].iter().map(move |b| [a, b]));
    let place = |[from, to]: [&Cell; 2]| {
        let mut grid = grid.clone();
        Pair { letter, from: *from, to: *to }.fill(&mut grid, Square::Tile(letter));
        grid
    };
    pairs.map(place).collect()
}

/// One pair among every set of walls on small boards, then every order of three pairs.
fn small_boards() -> Vec<Board> {
    let letters: Vec<_> = Letter::all().take(3).collect();
    let mut grids = Vec::new();
    for (rows, cols) in [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2)] {
        for walls in 0..1 << (rows * cols) {
            let is_wall = |at: Cell| walls >> (at.row * cols + at.col) & 1 == 1;
            let square = |at| if is_wall(at) { Square::Wall } else { Square::Empty };
            grids.extend(with_pair(&Grid::from_fn(rows, cols, square), letters[0]));
        }
    }
    for (rows, cols) in [(1, 6), (2, 3)] {
        let add = |grids: Vec<Grid<Square>>, letter: &Letter| {
            grids.iter().flat_map(|grid| with_pair(grid, *letter)).collect()
        };
        grids.extend(letters.iter().fold(vec![Grid::filled(rows, cols, Square::Empty)], add));
    }
    grids.into_iter().map(Board::new).collect()
}

fn extremes(dice: &mut Dice) -> Vec<Board> {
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
        boards.push(random(dice, rows, cols, Rule::default(), Solvable::Always));
    }
    boards.push(Board::new(one_stuck));
    boards
}

/// Whether a random board must be one that can be cleared.
#[derive(Clone, Copy, PartialEq)]
pub enum Solvable {
    Always,
    Maybe,
}

/// A random board. A solvable one is built backwards: each new pair can be joined before all those
/// that are already there.
pub fn random(dice: &mut Dice, rows: i32, cols: i32, rule: Rule, solvable: Solvable) -> Board {
    const TRIES: usize = 40;
    let walls = dice.random_range(0.0..0.25);
    let wall = |_| if dice.random_bool(walls) { Square::Wall } else { Square::Empty };
    let mut grid = Grid::from_fn(rows, cols, wall);
    let most = (grid.area() / 2).min(Letter::COUNT);
    let mut letters: Vec<_> = Letter::all().collect();
    letters.shuffle(dice);
    letters.truncate(dice.random_range(most.div_ceil(3)..=most));
    let mut placed = false;
    for letter in letters {
        let free = cells(&grid, Square::Empty);
        // Mostly joinable even when it need not be, so that a dead end comes late.
        let must_join = solvable == Solvable::Always || dice.random_bool(0.7);
        let is_joined = |pair: &Pair| {
            let routes = Route::candidates(*pair, &grid, rule);
            !must_join || routes.iter().any(|route| route.blockers(&grid).next().is_none())
        };
        let pick = |_| {
            let from = *free.choose(dice)?;
            let reach = dice.random_range(2..=rows + cols);
            let near: Vec<_> =
                free.iter().filter(|to| (1..=reach).contains(&from.distance(**to))).collect();
            Some(Pair { letter, from, to: **near.choose(dice)? })
        };
        if let Some(pair) = (0..TRIES).filter_map(pick).find(is_joined) {
            pair.fill(&mut grid, Square::Tile(letter));
            placed = true;
        }
    }
    if placed { Board::new(grid) } else { random(dice, rows, cols, rule, solvable) }
}
