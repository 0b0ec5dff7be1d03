//! Still pictures of a board.

use super::removals::Blockage;
use super::route::TileRoute;
use super::rules::{Letter, Pair, Square};
use crate::model::{Cell, Grid, Region, Rule};

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Square(Square),
    /// The number on a corner of a route, or on a state of the search.
    Turns,
}

/// A route of a pair, and what blocks it if anything does.
#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    pub letter: Letter,
    pub route: TileRoute,
    pub blocker: Option<Cell>,
}

pub(crate) struct Figure {
    pub grid: Grid<Square>,
    /// The board before any tile left, so that the others keep their colours.
    pub colours_from: Option<Grid<Square>>,
    /// The part of the board that is shown.
    pub frame: Region,
    /// Whether the ring of cells outside the board is shown.
    pub has_ring: bool,
    pub attempts: Vec<Attempt>,
    /// The ends and corners of a route that nothing blocks, but that the rule forbids.
    pub forbidden: Vec<Cell>,
    /// The letters whose tiles are numbered, in the order of their removal.
    pub order: Vec<Letter>,
}

impl Figure {
    pub fn plain(grid: Grid<Square>) -> Self {
        Self {
            frame: Region::of_extent(grid.extent()),
            grid,
            colours_from: None,
            has_ring: false,
            attempts: Vec::new(),
            forbidden: Vec::new(),
            order: Vec::new(),
        }
    }

    /// Adds the route that joins a pair, or else those that are blocked. True if it is joined.
    pub fn add_routes(&mut self, pair: Pair, rule: Rule) -> bool {
        let letter = pair.letter;
        let clear = TileRoute::first_clear(pair, &self.grid, rule);
        match clear {
            Some(route) => self.attempts.push(Attempt { letter, route, blocker: None }),
            None => {
                for Blockage { route, blocker } in Blockage::all(pair, &self.grid, rule) {
                    self.attempts.push(Attempt { letter, route, blocker: Some(blocker) });
                }
            }
        }
        let mut corners = self.attempts.iter().flat_map(|attempt| attempt.route.corners());
        self.has_ring = corners.any(|corner| self.grid.get(*corner).is_none());
        clear.is_some()
    }
}
