//! A rectangle of a board.

use std::fmt::Debug;

use super::grid::Cell;

/// Between two corners, in cells, with rows counting down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Region {
    pub min: Cell,
    pub max: Cell,
}

impl Region {
    /// A whole grid of this many rows and columns.
    pub fn of_extent(extent: Cell) -> Self {
        Self { min: Cell::default(), max: extent }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: Cell::new(self.min.row.min(other.min.row), self.min.col.min(other.min.col)),
            max: Cell::new(self.max.row.max(other.max.row), self.max.col.max(other.max.col)),
        }
    }
}
