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
    /// The smallest that holds the cells. `None` if there are none.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let square = |min: Cell| Self { min, max: Cell::new(min.row + 1, min.col + 1) };
        cells.into_iter().map(square).reduce(Self::union)
    }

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

    pub fn inflated(self, by: i32) -> Self {
        Self {
            min: Cell::new(self.min.row - by, self.min.col - by),
            max: Cell::new(self.max.row + by, self.max.col + by),
        }
    }

    /// Whether it has no more rows and columns than these.
    pub fn is_within(self, extent: Cell) -> bool {
        self.max.row - self.min.row <= extent.row && self.max.col - self.min.col <= extent.col
    }
}
