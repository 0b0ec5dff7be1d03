//! When each pair left the board, and why the rest never did.

use super::route::Route;
use super::rules::{Board, Letter, Pair, Square};
use super::solve::{Method, solve};
use super::step::ShisenStep;
use crate::puzzle::{Answer, Cancellation, Cell, IMPOSSIBLE, Rule, Turns};

pub(crate) struct Removals {
    /// In the order of the answer.
    pub matches: Vec<Removal>,
    pub deadlock: Vec<Blockage>,
    pub two_turns_would_clear: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Removal {
    pub letter: Letter,
    pub step: usize,
}

/// The most promising route of a pair that never goes, and what stands on it.
#[derive(Clone, Copy)]
pub(crate) struct Blockage {
    pub letter: Letter,
    pub route: Route,
    pub blocker: Cell,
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
fn deadlock(board: &Board, rule: Rule, matches: &[Removal]) -> Vec<Blockage> {
    let mut grid = board.grid().clone();
    let (gone, stuck): (Vec<Pair>, Vec<Pair>) = (board.pairs().iter())
        .partition(|pair| matches.iter().any(|removal| removal.letter == pair.letter));
    for pair in gone {
        pair.clear_from(&mut grid);
    }
    let blockage = |pair: Pair| {
        let is_wall = |cell: &_| grid.get(*cell) == Some(Square::Wall);
        // A tile could in principle leave and a wall cannot, so a route without walls tells more.
        let route = Route::candidates(pair, &grid, rule).into_iter().min_by_key(|route| {
            (route.blockers(&grid).any(|cell| is_wall(&cell)), route.blockers(&grid).count())
        })?;
        let blocker = route.blockers(&grid).find(is_wall).or(route.blockers(&grid).next())?;
        Some(Blockage { letter: pair.letter, route, blocker })
    };
    stuck.into_iter().filter_map(blockage).collect()
}
