//! Random boards whose pairs block each other.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::route::TileRoute;
use super::rules::{Board, Letter, Pair, Square, empty_cells};
use crate::model::generate::Rng;
use crate::model::{Grid, Rule};

/// Whether a random board must be one that can be cleared.
#[derive(Clone, Copy, PartialEq)]
pub enum Solvable {
    Always,
    Maybe,
}

/// A random board. A solvable one is built backwards: each new pair can be joined before all those
/// that are already there.
pub fn random(rng: &mut Rng, rows: i32, cols: i32, rule: Rule, solvable: Solvable) -> Board {
    const TRIES: usize = 40;
    let walls = rng.random_range(0.0..0.25);
    let wall = |_| if rng.random_bool(walls) { Square::Wall } else { Square::Empty };
    let mut grid = Grid::from_fn(rows, cols, wall);
    let most = (grid.area() / 2).min(Letter::COUNT);
    let mut letters: Vec<_> = Letter::all().collect();
    letters.shuffle(rng);
    letters.truncate(rng.random_range(most.div_ceil(3)..=most));
    let mut placed = false;
    for letter in letters {
        let free = empty_cells(&grid);
        // Mostly joinable even when it need not be, so that a dead end comes late.
        let must_join = solvable == Solvable::Always || rng.random_bool(0.7);
        let is_joined = |pair: &Pair| {
            let routes = TileRoute::candidates(*pair, &grid, rule);
            !must_join || routes.iter().any(|route| route.blockers(&grid).next().is_none())
        };
        let pick = |_| {
            let from = *free.choose(rng)?;
            let reach = rng.random_range(2..=rows + cols);
            let near: Vec<_> =
                free.iter().filter(|to| (1..=reach).contains(&from.distance(**to))).collect();
            Some(Pair { letter, from, to: **near.choose(rng)? })
        };
        if let Some(pair) = (0..TRIES).filter_map(pick).find(is_joined) {
            pair.fill(&mut grid, Square::Tile(letter));
            placed = true;
        }
    }
    if placed { Board::new(grid) } else { random(rng, rows, cols, rule, solvable) }
}
