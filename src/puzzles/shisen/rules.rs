//! A Shisen-Sho board and its pairs.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::locale::Msg;
use crate::model::{Cell, Grid};

/// The face of a tile, `A` to `Z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    pub(crate) const COUNT: usize = 26;

    pub(crate) fn new(symbol: char) -> Option<Self> {
        symbol.is_ascii_uppercase().then_some(Self(symbol as u8))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (b'A'..=b'Z').map(Self)
    }

    /// The letter as a character.
    pub fn symbol(self) -> char {
        self.0.into()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

impl Serialize for Letter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.symbol().serialize(serializer)
    }
}

impl From<Letter> for Msg {
    fn from(letter: Letter) -> Self {
        Self::text(letter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Square {
    Empty,
    Wall,
    Tile(Letter),
}

impl Square {
    pub fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Wall => '*',
            Self::Tile(letter) => letter.symbol(),
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Empty),
            '*' => Some(Self::Wall),
            _ => Letter::new(symbol).map(Self::Tile),
        }
    }
}

/// The empty cells of a grid, in reading order.
pub fn empty_cells(grid: &Grid<Square>) -> Vec<Cell> {
    grid.iter().filter(|(_, square)| *square == Square::Empty).map(|(cell, _)| cell).collect()
}

/// The two tiles of a letter, in reading order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pair {
    pub letter: Letter,
    pub from: Cell,
    pub to: Cell,
}

impl Pair {
    pub fn clear_from(self, grid: &mut Grid<Square>) {
        self.fill(grid, Square::Empty);
    }

    /// Puts `square` in both of the pair's cells.
    pub fn fill(self, grid: &mut Grid<Square>, square: Square) {
        grid.set(self.from, square);
        grid.set(self.to, square);
    }
}

/// The tiles of a letter that is not on the board exactly twice.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unpaired {
    pub letter: Letter,
    pub cells: Vec<Cell>,
}

/// The input of Shisen-Sho. The reader refuses unpaired tiles, but a board that is being edited may
/// have them, and there they only block.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    grid: Grid<Square>,
    pairs: Vec<Pair>,
    unpaired: Vec<Unpaired>,
}

impl Board {
    pub fn new(grid: Grid<Square>) -> Self {
        let mut tiles: BTreeMap<Letter, Vec<Cell>> = BTreeMap::new();
        for (cell, square) in grid.iter() {
            if let Square::Tile(letter) = square {
                tiles.entry(letter).or_default().push(cell);
            }
        }
        let mut pairs = Vec::new();
        let mut unpaired = Vec::new();
        for (letter, cells) in tiles {
            match cells[..] {
                [from, to] => pairs.push(Pair { letter, from, to }),
                _ => unpaired.push(Unpaired { letter, cells }),
            }
        }
        Self { grid, pairs, unpaired }
    }

    pub fn grid(&self) -> &Grid<Square> {
        &self.grid
    }

    /// The pairs, in alphabetical order.
    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    pub fn pair(&self, letter: Letter) -> Option<Pair> {
        self.pairs.iter().find(|pair| pair.letter == letter).copied()
    }

    pub fn unpaired(&self) -> &[Unpaired] {
        &self.unpaired
    }
}
