//! When each pair left the board, and why the rest never did.

use super::route::TileRoute;
use super::rules::{Board, Letter, Pair, Square};
use super::solve::{Method, solve};
use super::step::ShisenStep;
use crate::model::{Answer, Cancellation, Cell, Grid, IMPOSSIBLE, Rule, Turns};

pub(crate) struct Removals {
    /// In the order of the answer.
    pub matches: Vec<Removal>,
    pub deadlock: Vec<StuckPair>,
    pub two_turns_would_clear: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Removal {
    pub letter: Letter,
    pub step: usize,
}

/// A route, and what stands on it.
#[derive(Clone, Copy)]
pub(crate) struct Blockage {
    pub route: TileRoute,
    pub blocker: Cell,
}

impl Blockage {
    /// The blocked routes of a pair, the most promising first.
    pub fn all(pair: Pair, grid: &Grid<Square>, rule: Rule) -> Vec<Self> {
        /// Two turns give a large board hundreds of routes.
        const MOST_SHOWN: usize = 6;
        let is_wall = |cell: &Cell| grid.get(*cell) == Some(Square::Wall);
        let mut routes = TileRoute::candidates(pair, grid, rule);
        // A tile could in principle leave and a wall cannot, so a route without walls tells more.
        routes.sort_by_cached_key(|route| {
            (route.blockers(grid).any(|cell| is_wall(&cell)), route.blockers(grid).count())
        });
        let blockage = |route: TileRoute| {
            let blocker = route.blockers(grid).find(is_wall).or(route.blockers(grid).next())?;
            Some(Self { route, blocker })
        };
        routes.into_iter().filter_map(blockage).take(MOST_SHOWN).collect()
    }
}

/// A pair that never goes.
pub(crate) struct StuckPair {
    pub letter: Letter,
    /// The pair's blocked routes. There is at least one.
    pub blockages: Vec<Blockage>,
}

impl Removals {
    pub fn of(
        board: &Board,
        rule: Rule,
        steps: &[ShisenStep],
        mut cancellation: &Cancellation,
    ) -> Self {
        let matches: Vec<_> = (1..)
            .zip(steps)
            .filter_map(|(step, facts)| match *facts {
                ShisenStep::Match { letter, .. } => Some(Removal { letter, step }),
                _ => None,
            })
            .collect();
        let deadlock = deadlock(board, rule, &matches);
        let two_turns = Rule { turns: Turns::Two, ..rule };
        let two_turns_would_clear = !deadlock.is_empty()
            && rule != two_turns
            && solve(board, Method::Routes, two_turns, &mut cancellation)
                .is_ok_and(|answer| answer != Answer::new(IMPOSSIBLE));
        Self { matches, deadlock, two_turns_would_clear }
    }
}

/// Who blocks whom among the pairs that are never removed.
fn deadlock(board: &Board, rule: Rule, matches: &[Removal]) -> Vec<StuckPair> {
    let mut grid = board.grid().clone();
    let (gone, stuck): (Vec<Pair>, Vec<Pair>) = (board.pairs().iter())
        .partition(|pair| matches.iter().any(|removal| removal.letter == pair.letter));
    for pair in gone {
        pair.clear_from(&mut grid);
    }
    let blocked =
        |pair: Pair| StuckPair { letter: pair.letter, blockages: Blockage::all(pair, &grid, rule) };
    stuck.into_iter().map(blocked).filter(|pair| !pair.blockages.is_empty()).collect()
}
