//! Inputs that are listed rather than drawn: every arrangement on the smallest boards.

use super::rules::{Board, Letter, Pair, Square, empty_cells};
use crate::model::{Cell, Grid};

/// Every way to add one more pair to a grid.
fn with_pair(grid: &Grid<Square>, letter: Letter) -> Vec<Grid<Square>> {
    let free = empty_cells(grid);
    let pairs =
        free.iter().enumerate().flat_map(|(at, a)| free[at + 1..].iter().map(move |b| [a, b]));
    let place = |[from, to]: [&Cell; 2]| {
        let mut grid = grid.clone();
        Pair { letter, from: *from, to: *to }.fill(&mut grid, Square::Tile(letter));
        grid
    };
    pairs.map(place).collect()
}

/// One pair among every set of walls on small boards, then every order of three pairs.
pub fn small_boards() -> Vec<Board> {
    let letters: Vec<_> = Letter::all().take(3).collect();
    let mut grids = Vec::new();
    for (rows, cols) in [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2)] {
        for walls in 0..1 << (rows * cols) {
            let is_wall = |at: Cell| walls >> (at.row * cols + at.col) & 1 == 1;
            let square = |at| if is_wall(at) { Square::Wall } else { Square::Empty };
            grids.extend(with_pair(&Grid::from_fn(rows, cols, square), letters[0]));
        }
    }
    for (rows, cols) in [(1, 6), (2, 3)] {
        let add = |grids: Vec<Grid<Square>>, letter: &Letter| {
            grids.iter().flat_map(|grid| with_pair(grid, *letter)).collect()
        };
        grids.extend(letters.iter().fold(vec![Grid::filled(rows, cols, Square::Empty)], add));
    }
    grids.into_iter().map(Board::new).collect()
}
