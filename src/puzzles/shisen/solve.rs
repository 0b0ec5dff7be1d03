//! The greedy removal order, and the `routes` way of joining a pair.

use super::route::TileRoute;
use super::rules::{Board, Pair, Square};
use super::search::search;
use super::step::ShisenStep;
use crate::model::{Answer, Grid, IMPOSSIBLE, Rule, Sink};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    Routes,
    Bfs,
}

/// Removing a pair only opens cells, so always taking the first letter that can go is exact.
pub fn solve<S: Sink<ShisenStep>>(
    board: &Board,
    method: Method,
    rule: Rule,
    sink: &mut S,
) -> Result<Answer, S::Full> {
    let mut grid = board.grid().clone();
    let mut left = board.pairs().to_vec();
    let mut order = String::new();
    let mut next = 0;
    while let Some(&pair) = left.get(next) {
        sink.emit(ShisenStep::Try { letter: pair.letter, first: next == 0 })?;
        let joined = match method {
            Method::Bfs => search(pair, &grid, rule, sink)?,
            Method::Routes => try_routes(pair, &grid, rule, sink)?,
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
) -> Result<Option<TileRoute>, S::Full> {
    let routes = TileRoute::candidates(pair, grid, rule);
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
