//! A rectangle of a board.

use std::fmt::Debug;

use super::grid::Cell;

/// A rectangle between two corners, in cells, with rows counting down. `max` is exclusive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Region {
    pub min: Cell,
    pub max: Cell,
}

impl Region {
    /// The smallest region that holds the cells. `None` if there are none.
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

    /// Whether the region has no more rows and columns than `extent`.
    pub fn is_within(self, extent: Cell) -> bool {
        self.max.row - self.min.row <= extent.row && self.max.col - self.min.col <= extent.col
    }

    /// As much of the region round `focus` as a small picture can show.
    pub fn cropped_around(self, focus: Self) -> Self {
        /// A picture shows this many cells a side, or more if the focus needs them.
        const USUAL_SIDE: i32 = 16;
        const LONGEST_SIDE: i32 = 100;
        let side = |own: [i32; 2], focus: [i32; 2]| {
            let wanted = USUAL_SIDE.max(focus[1] - focus[0]).min(LONGEST_SIDE);
            let length = (own[1] - own[0]).min(wanted);
            let start = (focus[0].midpoint(focus[1]) - length / 2).clamp(own[0], own[1] - length);
            [start, start + length]
        };
        let rows = side([self.min.row, self.max.row], [focus.min.row, focus.max.row]);
        let cols = side([self.min.col, self.max.col], [focus.min.col, focus.max.col]);
        Self { min: Cell::new(rows[0], cols[0]), max: Cell::new(rows[1], cols[1]) }
    }
}
