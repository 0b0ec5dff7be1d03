//! A part of a board to frame, as users write it.

use std::fmt;
use std::str::FromStr;

use crate::locale::{Msg, msg};

/// How a puzzle's own coordinates lie on its board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Coordinates {
    /// (row, column) names a cell.
    Cells,
    /// (x, y) names a point, counted from the floor.
    Points,
}

impl Coordinates {
    /// A point in these coordinates, as x and y in board coordinates. A whole cell is its centre.
    pub fn to_board(self, [a, b]: [f32; 2]) -> [f32; 2] {
        match self {
            Self::Cells => [b + 0.5, a + 0.5],
            Self::Points => [a, -b],
        }
    }

    /// The reverse of `to_board`.
    pub fn of_board(self, [x, y]: [f32; 2]) -> [f32; 2] {
        match self {
            Self::Cells => [y - 0.5, x - 0.5],
            Self::Points => [x, -y],
        }
    }
}

/// A rectangle to frame: its first corner and its last, in the puzzle's own coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View(pub [f32; 4]);

/// A rectangle in board coordinates: cells, with y pointing down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// The margin round the outermost points, so that the parts on them are seen whole.
const POINT_MARGIN: f32 = 0.5;

impl View {
    /// A view from two corners. `None` unless the first comes before the last. A view may be
    /// smaller than a cell.
    pub fn new(numbers: [f32; 4]) -> Option<Self> {
        let [a, b, c, d] = numbers;
        let is_sound =
            numbers.iter().all(|number| number.abs() <= 10_000.0) && c - a > -0.9 && d - b > -0.9;
        is_sound.then_some(Self(numbers))
    }

    pub fn area(self, coordinates: Coordinates) -> Area {
        let [a, b, c, d] = self.0;
        match coordinates {
            Coordinates::Cells => Area { left: b, top: a, right: d + 1.0, bottom: c + 1.0 },
            Coordinates::Points => Area {
                left: a - POINT_MARGIN,
                top: -d - POINT_MARGIN,
                right: c + POINT_MARGIN,
                bottom: -b + POINT_MARGIN,
            },
        }
    }

    /// The view that frames an area, rounded to two decimals.
    pub fn of(Area { left, top, right, bottom }: Area, coordinates: Coordinates) -> Self {
        let numbers = match coordinates {
            Coordinates::Cells => [top, left, bottom - 1.0, right - 1.0],
            Coordinates::Points => [
                left + POINT_MARGIN,
                POINT_MARGIN - bottom,
                right - POINT_MARGIN,
                -top - POINT_MARGIN,
            ],
        };
        Self(numbers.map(|number| (number * 100.0).round() / 100.0))
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.map(|number| number.to_string()).join(","))
    }
}

impl FromStr for View {
    type Err = Msg;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers: Option<Vec<f32>> =
            text.split(',').map(|number| number.trim().parse().ok()).collect();
        let view = numbers.and_then(|numbers| Self::new(numbers.try_into().ok()?));
        view.ok_or(msg!("give-view"))
    }
}
