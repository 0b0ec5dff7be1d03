//! How an array lies on the board: turned, mirrored or with a margin.

use std::collections::HashMap;

use serde_json::Value;

use super::values::element;
use crate::model::{Cell, Grid};
use crate::puzzles::replay::BoardPosition;

pub const WIDEST_MARGIN: i64 = 3;

/// How one of the board's two coordinates is found among an array's subscripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Axis {
    subscript: usize,
    margin: i64,
    is_reversed: bool,
}

impl Axis {
    fn index(self, coordinate: i32, length: i32) -> i64 {
        self.margin + i64::from(if self.is_reversed { length - 1 - coordinate } else { coordinate })
    }

    fn coordinate(self, indices: &[i64], length: i32) -> Option<i32> {
        let along = i32::try_from(indices.get(self.subscript)?.checked_sub(self.margin)?).ok()?;
        if self.is_reversed { (length - 1).checked_sub(along) } else { Some(along) }
    }
}

/// Which subscripts give the row and the column. A third one, if there is any, picks a layer: a
/// room, say, or a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mapping {
    row: Axis,
    col: Axis,
}

/// An array's value for each cell of the board, in reading order. It is null where there is none.
#[derive(Clone, PartialEq)]
pub struct Plane {
    pub extent: Cell,
    pub values: Vec<Value>,
}

/// What an array holds for each of the input's symbols.
pub type Encoding = HashMap<char, Value>;

impl Mapping {
    /// Every mapping that an array with this many subscripts could have.
    pub fn all(subscripts: usize) -> Vec<Self> {
        let mut axes = Vec::new();
        for subscript in 0..subscripts {
            for margin in 0..=WIDEST_MARGIN {
                axes.extend([false, true].map(|is_reversed| Axis {
                    subscript,
                    margin,
                    is_reversed,
                }));
            }
        }
        let pairs =
            axes.iter().flat_map(|row| axes.iter().map(|col| Self { row: *row, col: *col }));
        pairs.filter(|it| it.row.subscript != it.col.subscript).collect()
    }

    pub fn place(self, indices: &[i64], extent: Cell) -> BoardPosition {
        BoardPosition {
            row: self.row.coordinate(indices, extent.row),
            col: self.col.coordinate(indices, extent.col),
        }
    }

    pub fn is_layer(self, subscript: usize) -> bool {
        ![self.row.subscript, self.col.subscript].contains(&subscript)
    }

    /// The array's value for a cell, in the layer that `indices` are in.
    pub fn value_at(
        self,
        array: &Value,
        indices: &[i64],
        cell: Cell,
        extent: Cell,
    ) -> Option<Value> {
        let mut indices = indices.to_vec();
        *indices.get_mut(self.row.subscript)? = self.row.index(cell.row, extent.row);
        *indices.get_mut(self.col.subscript)? = self.col.index(cell.col, extent.col);
        element(array, &indices)
    }

    pub fn plane(self, array: &Value, indices: &[i64], extent: Cell) -> Plane {
        let values = cells_of(extent)
            .map(|cell| self.value_at(array, indices, cell, extent).unwrap_or_default());
        Plane { extent, values: values.collect() }
    }
}

fn cells_of(extent: Cell) -> impl Iterator<Item = Cell> {
    (0..extent.row).flat_map(move |row| (0..extent.col).map(move |col| Cell::new(row, col)))
}

impl Plane {
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &Value)> {
        cells_of(self.extent).zip(&self.values)
    }

    pub fn get(&self, cell: Cell) -> Option<Value> {
        let value =
            self.values.get(usize::try_from(cell.row * self.extent.col + cell.col).ok()?)?;
        (!value.is_null()).then(|| value.clone())
    }
}

/// The value that stands for each of the board's symbols. `None` unless symbols and values match
/// one to one.
pub fn encoding_of(
    board: &Grid<char>,
    value_at: impl Fn(Cell) -> Option<Value>,
) -> Option<Encoding> {
    let mut encoding = Encoding::new();
    for (cell, symbol) in board.iter() {
        let value = value_at(cell).filter(|value| !value.is_null())?;
        match encoding.get(&symbol) {
            Some(known) if *known == value => {}
            None if encoding.values().all(|other| *other != value) => {
                encoding.insert(symbol, value);
            }
            _ => return None,
        }
    }
    Some(encoding)
}

/// The largest number of rows, and of columns, among the boards.
pub fn extent_of(boards: &[Grid<char>]) -> Cell {
    let most = |length: fn(&Grid<char>) -> i32| boards.iter().map(length).max().unwrap_or(0);
    Cell::new(most(Grid::rows), most(Grid::cols))
}
