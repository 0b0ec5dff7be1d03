//! The `bfs` way of joining a pair: a search over cell, heading and turns used.

use super::route::{TileRoute, margin};
use super::rules::{Pair, Square};
use super::step::{ShisenStep, Visit};
use crate::model::{Cell, Direction, Grid, Rule, Sink};

/// A state of the search, with the way that led to it.
#[derive(Clone, Copy)]
struct Walker {
    visit: Visit,
    /// Where the path turned. Only the first `visit.turns` of these count.
    corners: [Cell; 2],
}

impl Walker {
    /// Goes one cell further, if that takes no more than `max_turns` turns in all.
    fn walk(mut self, heading: Direction, max_turns: u8) -> Option<Self> {
        let Visit { at, mut turns, .. } = self.visit;
        if heading != self.visit.heading {
            if heading == self.visit.heading.opposite() || turns == max_turns {
                return None;
            }
            self.corners[usize::from(turns)] = at;
            turns += 1;
        }
        self.visit = Visit { at: at.next(heading), heading, turns };
        Some(self)
    }

    fn route(self, pair: Pair) -> TileRoute {
        let corners = &self.corners[..usize::from(self.visit.turns)];
        TileRoute::through(&[&[pair.from], corners, &[pair.to]].concat())
    }
}

pub fn search<S: Sink<ShisenStep>>(
    pair: Pair,
    grid: &Grid<Square>,
    rule: Rule,
    sink: &mut S,
) -> Result<Option<TileRoute>, S::Full> {
    let letter = pair.letter;
    let margin = margin(rule);
    // For each cell, the outside ring included, and each heading: the fewest turns seen so far.
    let mut fewest = Grid::filled(grid.rows() + 2 * margin, grid.cols() + 2 * margin, [u8::MAX; 4]);
    let first_move = |heading| Walker {
        visit: Visit { at: pair.from.next(heading), heading, turns: 0 },
        corners: [pair.from; 2],
    };
    let mut moves = Direction::ALL.map(first_move).to_vec();
    for distance in 1.. {
        // Sorted so that, of two arrivals in one wave, the one with fewer turns is kept.
        moves.sort_by_key(|walker| walker.visit.turns);
        let mut frontier = Vec::new();
        let mut cells_read = 0;
        for walker in moves {
            let Visit { at, heading, turns } = walker.visit;
            let slot = Cell::new(at.row + margin, at.col + margin);
            let Some(mut seen) = fewest.get(slot) else { continue };
            cells_read += 1;
            if at == pair.to {
                let route = walker.route(pair);
                sink.emit(ShisenStep::Reach { letter, route, cells_read })?;
                return Ok(Some(route));
            }
            if grid.get(at).is_none_or(|it| it == Square::Empty) && turns < seen[heading as usize] {
                seen[heading as usize] = turns;
                fewest.set(slot, seen);
                frontier.push(walker);
            }
        }
        let visits = frontier.iter().map(|walker| walker.visit).collect();
        sink.emit(ShisenStep::Spread { letter, distance, frontier: visits, cells_read })?;
        if frontier.is_empty() {
            break;
        }
        let onwards = |walker: Walker| Direction::ALL.map(|way| walker.walk(way, rule.turns as u8));
        moves = frontier.into_iter().flat_map(onwards).flatten().collect();
    }
    Ok(None)
}
