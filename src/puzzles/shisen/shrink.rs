//! Shrinks a board: takes away pairs, rows, columns and walls, and renames the letters from A.

use super::rules::{Board, Letter, Square};
use crate::model::generate::Simplification;
use crate::model::shrink::{chunks, replacements};
use crate::model::{Cell, Grid};

pub fn simplifications(board: &Board) -> Vec<Simplification<'_, Board>> {
    let grid = board.grid();
    let mut simplifications: Vec<Simplification<Board>> = Vec::new();
    for chunk in chunks(board.pairs().len()) {
        simplifications.push(Box::new(move || {
            let mut grid = grid.clone();
            for pair in &board.pairs()[chunk.clone()] {
                pair.clear_from(&mut grid);
            }
            playable(grid)
        }));
    }
    for (count, cuts_rows) in [(grid.rows(), true), (grid.cols(), false)] {
        for chunk in chunks(count as usize).skip(1) {
            let start = chunk.start as i32;
            let length = chunk.len() as i32;
            let [rows, cols] = if cuts_rows { [length, 0] } else { [0, length] };
            let past = move |at: i32, gap: i32| if at >= start { at + gap } else { at };
            let square =
                move |at: Cell| grid.get(Cell::new(past(at.row, rows), past(at.col, cols)));
            let simplify = move || {
                Grid::from_fn(grid.rows() - rows, grid.cols() - cols, |at| {
                    square(at).unwrap_or(Square::Empty)
                })
            };
            simplifications.push(Box::new(move || playable(simplify())));
        }
    }
    let walls = replacements(grid, Square::Wall, Square::Empty);
    simplifications.extend(
        walls.map(|simplify| Box::new(move || playable(simplify())) as Simplification<Board>),
    );
    // A pair that only stands in the way may as well be walls, which can then go one by one.
    for pair in board.pairs() {
        simplifications.push(Box::new(move || {
            let mut grid = grid.clone();
            pair.fill(&mut grid, Square::Wall);
            playable(grid)
        }));
    }
    simplifications.push(Box::new(move || {
        let mut grid = grid.clone();
        for (pair, letter) in board.pairs().iter().zip(Letter::all()) {
            pair.fill(&mut grid, Square::Tile(letter));
        }
        playable(grid)
    }));
    simplifications
}

/// The board without the tiles that have lost their twin. `None` if no pair is left.
fn playable(mut grid: Grid<Square>) -> Option<Board> {
    for cell in Board::new(grid.clone()).unpaired().iter().flat_map(|unpaired| &unpaired.cells) {
        grid.set(*cell, Square::Empty);
    }
    let board = Board::new(grid);
    (!board.pairs().is_empty()).then_some(board)
}
