//! Rows and columns of cells.

use std::cmp::Ordering;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::locale::Msg;

/// A place on a grid. Row 0 is the top row and column 0 the left one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows from the top.
    pub row: i32,
    /// Columns from the left.
    pub col: i32,
}

impl Cell {
    pub(crate) const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    pub(crate) fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }

    pub(crate) fn next(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(self.row - 1, self.col),
            Direction::Left => Self::new(self.row, self.col - 1),
            Direction::Right => Self::new(self.row, self.col + 1),
            Direction::Down => Self::new(self.row + 1, self.col),
        }
    }

    /// The direction towards another cell of the same row or column.
    pub(crate) fn direction_to(self, other: Self) -> Direction {
        match other.row.cmp(&self.row) {
            Ordering::Less => Direction::Up,
            Ordering::Greater => Direction::Down,
            Ordering::Equal if other.col < self.col => Direction::Left,
            Ordering::Equal => Direction::Right,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

impl From<Cell> for Msg {
    fn from(cell: Cell) -> Self {
        Self::text(cell)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Direction {
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    /// Every direction, in the order in which the solvers try them.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }
}

/// A rectangle of at least one cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T> {
    cols: i32,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// `cells` holds whole rows of `cols` cells, in reading order.
    pub fn new(cols: usize, cells: Vec<T>) -> Self {
        debug_assert!(!cells.is_empty() && cells.len().is_multiple_of(cols));
        Self { cols: cols as i32, cells }
    }

    pub fn from_fn(rows: i32, cols: i32, content: impl FnMut(Cell) -> T) -> Self {
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
        Self::new(cols as usize, cells.map(content).collect())
    }

    /// Reads a bundled list of equally long strings. Such data is trusted, so a failure has no
    /// message.
    pub fn from_json(
        rows: &serde_json::Value,
        content: impl Fn(char) -> Option<T>,
    ) -> Option<Self> {
        let rows: Vec<String> = serde_json::from_value(rows.clone()).ok()?;
        let cells = rows.concat().chars().map(content).collect::<Option<_>>()?;
        Some(Self::new(rows.first()?.len(), cells))
    }

    pub fn filled(rows: i32, cols: i32, content: T) -> Self {
        Self::from_fn(rows, cols, |_| content)
    }

    pub fn rows(&self) -> i32 {
        self.cells.len() as i32 / self.cols
    }

    pub fn cols(&self) -> i32 {
        self.cols
    }

    /// The numbers of rows and columns, as the cell just past the last one.
    pub fn extent(&self) -> Cell {
        Cell::new(self.rows(), self.cols())
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// About how much memory the grid takes.
    pub fn bytes(&self) -> usize {
        const SMALLEST_ALLOCATION: usize = 32;
        size_of::<Self>() + size_of_val(&self.cells[..]).max(SMALLEST_ALLOCATION)
    }

    fn offset(&self, cell: Cell) -> Option<usize> {
        let in_columns = cell.row >= 0 && (0..self.cols).contains(&cell.col);
        in_columns.then(|| cell.row as usize * self.cols as usize + cell.col as usize)
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.cells.get(self.offset(cell)?).copied()
    }

    /// Changes a cell. A cell outside the grid is ignored.
    pub fn set(&mut self, cell: Cell, content: T) {
        if let Some(slot) = self.offset(cell).and_then(|offset| self.cells.get_mut(offset)) {
            *slot = content;
        }
    }

    /// Every cell with its content, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> + '_ {
        let cell = |index: i32| Cell::new(index / self.cols, index % self.cols);
        (0..).zip(&self.cells).map(move |(index, content)| (cell(index), *content))
    }

    /// A copy that is cut or padded at the bottom and on the right.
    pub fn resized(&self, rows: i32, cols: i32, padding: T) -> Self {
        Self::from_fn(rows, cols, |cell| self.get(cell).unwrap_or(padding))
    }

    /// A copy that is mirrored about the main diagonal.
    pub fn transposed(&self) -> Self {
        let cell = |at: Cell| self.cells[(at.col * self.cols() + at.row) as usize];
        Self::from_fn(self.cols(), self.rows(), cell)
    }

    /// A copy that is upside down.
    pub fn flipped(&self) -> Self {
        let cell =
            |at: Cell| self.cells[((self.rows() - 1 - at.row) * self.cols() + at.col) as usize];
        Self::from_fn(self.rows(), self.cols(), cell)
    }

    /// One of the grid's eight rotations and reflections. They repeat from 8 on.
    pub fn oriented(&self, orientation: usize) -> Self {
        let next = |grid: Self, step: usize| {
            if step.is_multiple_of(2) { grid.transposed() } else { grid.flipped() }
        };
        (0..orientation % 8).fold(self.clone(), next)
    }

    pub fn lines(&self, symbol: impl Fn(T) -> char) -> Vec<String> {
        let line = |row: &[T]| row.iter().map(|content| symbol(*content)).collect();
        self.cells.chunks(self.cols as usize).map(line).collect()
    }

    /// The cells of every `stride`th row and column.
    pub fn sample(&self, stride: usize) -> impl Iterator<Item = (Cell, T)> + '_ {
        let in_row = move |row| (0..self.cols).step_by(stride).map(move |col| Cell::new(row, col));
        (0..self.rows())
            .step_by(stride)
            .flat_map(in_row)
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub fn map<U: Copy>(&self, change: impl Fn(T) -> U) -> Grid<U> {
        Grid::new(self.cols as usize, self.cells.iter().copied().map(change).collect())
    }
}
