//! The greedy removal order, and the `routes` way of joining a pair.

use super::search::search;
use super::{Blockage, Board, IMPOSSIBLE, Pair, Removal, Route, ShisenStep, Square};
use crate::puzzle::{Answer, Grid, Rule, Sink, Strategy, Variant};

/// Removing a pair only opens cells, so always taking the first letter that can go is exact.
pub fn solve<S: Sink<ShisenStep>>(
    board: &Board,
    variant: Variant,
    sink: &mut S,
) -> Result<Answer, S::Full> {
    let mut grid = board.grid().clone();
    let mut left = board.pairs().to_vec();
    let mut order = String::new();
    let mut next = 0;
    while let Some(&pair) = left.get(next) {
        sink.emit(ShisenStep::Try { letter: pair.letter, first: next == 0 })?;
        let joined = match variant.strategy {
            Strategy::Bfs => search(pair, &grid, variant.rule, sink)?,
            _ => try_routes(pair, &grid, variant.rule, sink)?,
        };
        match joined {
            Some(route) => {
                sink.emit(ShisenStep::Match { letter: pair.letter, route })?;
                left.remove(next).clear_from(&mut grid);
                order.push(pair.letter.symbol());
                next = 0;
            }
            None => next += 1,
        }
    }
    sink.emit(ShisenStep::Answer { cleared: left.is_empty() })?;
    Ok(Answer::new(if left.is_empty() { &order } else { IMPOSSIBLE }))
}

fn try_routes<S: Sink<ShisenStep>>(
    pair: Pair,
    grid: &Grid<Square>,
    rule: Rule,
    sink: &mut S,
) -> Result<Option<Route>, S::Full> {
    let routes = Route::candidates(pair, grid, rule);
    let of = routes.len() as u32;
    for (number, route) in (1..).zip(routes) {
        let blocker = route.blockers(grid).next();
        sink.emit(ShisenStep::Route { letter: pair.letter, number, of, route, blocker })?;
        if blocker.is_none() {
            return Ok(Some(route));
        }
    }
    Ok(None)
}

/// Who blocks whom among the pairs that are never removed.
pub fn deadlock(board: &Board, rule: Rule, matches: &[Removal]) -> Vec<Blockage> {
    let mut grid = board.grid().clone();
    let (gone, stuck): (Vec<Pair>, Vec<Pair>) = (board.pairs().iter())
        .partition(|pair| matches.iter().any(|removal| removal.letter == pair.letter));
    gone.into_iter().for_each(|pair| pair.clear_from(&mut grid));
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
