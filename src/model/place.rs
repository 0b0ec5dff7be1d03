//! A place on a board, as a script writes it.

use std::fmt;

use serde::{Serialize, Serializer};

use super::grid::Cell;
use super::view::{Area, Coordinates};
use crate::locale::{Msg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Cell(Cell),
    Point {
        x: i32,
        y: i32,
    },
    /// The edge that runs from a point upwards, or else to the right.
    Edge {
        x: i32,
        y: i32,
        is_upright: bool,
    },
}

/// The least and the greatest pair of numbers that name a cell or a point of a board.
#[derive(Clone, Copy)]
pub(crate) struct PlaceRange {
    pub first: [i32; 2],
    pub last: [i32; 2],
}

impl PlaceRange {
    /// The cells of a grid, and of a margin round it.
    pub fn of_cells(extent: Cell, margin: i32) -> Self {
        Self { first: [-margin; 2], last: [extent.row, extent.col].map(|side| side - 1 + margin) }
    }

    pub fn contains(self, place: Place) -> bool {
        let has =
            |pair: [i32; 2]| (0..2).all(|it| (self.first[it]..=self.last[it]).contains(&pair[it]));
        match place {
            Place::Cell(Cell { row, col }) => has([row, col]),
            Place::Point { x, y } => has([x, y]),
            Place::Edge { x, y, is_upright: true } => has([x, y]) && has([x, y + 1]),
            Place::Edge { x, y, is_upright: false } => has([x, y]) && has([x + 1, y]),
        }
    }
}

impl Place {
    pub fn new(coordinates: Coordinates, numbers: &[i32]) -> Option<Self> {
        match (coordinates, numbers) {
            (Coordinates::Cells, &[row, col]) => Some(Self::Cell(Cell::new(row, col))),
            (Coordinates::Points, &[x, y]) => Some(Self::Point { x, y }),
            (Coordinates::Points, &[x, y, kind @ (0 | 1)]) => {
                Some(Self::Edge { x, y, is_upright: kind == 0 })
            }
            _ => None,
        }
    }

    /// Whether it is `other`, or the point that `other` starts from.
    pub fn covers(self, other: Self) -> bool {
        self == other || matches!(other, Self::Edge { x, y, .. } if self == Self::Point { x, y })
    }

    /// A point has no size, and an edge no thickness.
    pub fn area(self) -> Area {
        let [left, top, right, bottom] = match self {
            Self::Cell(Cell { row, col }) => [col, row, col + 1, row + 1],
            Self::Point { x, y } => [x, -y, x, -y],
            Self::Edge { x, y, is_upright: true } => [x, -y - 1, x, -y],
            Self::Edge { x, y, is_upright: false } => [x, -y, x + 1, -y],
        }
        .map(|number| number as f32);
        Area { left, top, right, bottom }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Cell(Cell { row, col }) => write!(f, "[{row}, {col}]"),
            Self::Point { x, y } => write!(f, "[{x}, {y}]"),
            Self::Edge { x, y, is_upright } => write!(f, "[{x}, {y}, {}]", u8::from(!is_upright)),
        }
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Cell(cell) => cell.serialize(serializer),
            Self::Point { x, y } => [x, y].serialize(serializer),
            Self::Edge { x, y, is_upright } => [x, y, i32::from(!is_upright)].serialize(serializer),
        }
    }
}

impl From<Place> for Msg {
    fn from(place: Place) -> Self {
        match place {
            Place::Cell(cell) => cell.into(),
            Place::Point { x, y } => msg!("place-point", x = x, y = y),
            Place::Edge { x, y, is_upright: true } => msg!("place-upright", x = x, y = y),
            Place::Edge { x, y, is_upright: false } => msg!("place-flat", x = x, y = y),
        }
    }
}
