//! The rule cases in the corners of larger boards, and long routes, to catch indexing bugs.

use super::rules::{Board, Letter, Square};
use crate::model::diagnose::Diagnose;
use crate::model::generate::Generate;
use crate::model::{Cell, Grid};

const LARGEST: i32 = *Board::JUDGE_SIZES.end();

pub fn cases() -> Vec<Board> {
    let mut grids = Vec::new();
    for (index, case) in Board::rule_cases(None).iter().enumerate() {
        let late = with_last_letters(case);
        let case = case.grid().clone();
        // Unequal sides tell rows from columns.
        let extent = if index % 2 == 0 { Cell::new(12, 14) } else { Cell::new(14, 12) };
        let far_corner =
            |extent: Cell| Cell::new(extent.row - case.rows(), extent.col - case.cols());
        let far = far_corner(extent);
        grids.push(embed(&late, extent, Cell::new(0, far.col), Square::Wall));
        grids.push(embed(&case, extent, Cell::new(far.row, 0), Square::Wall));
        grids.push(embed(&late, extent, far, Square::Empty));
        grids.push(embed(&case, Cell::new(18, 18), Cell::new(9, 9), Square::Wall));
        let longest = [Cell::new(LARGEST, 9), Cell::new(9, LARGEST)][index % 2];
        grids.push(embed(&case, longest, far_corner(longest), Square::Wall));
    }
    grids.extend(long_routes());
    grids.extend(key_collisions());
    grids.into_iter().map(Board::new).collect()
}

/// The same board with its letters moved up to end in Z.
fn with_last_letters(board: &Board) -> Grid<Square> {
    let mut grid = board.grid().clone();
    let last_letters = Letter::all().skip(Letter::COUNT - board.pairs().len());
    for (pair, letter) in board.pairs().iter().zip(last_letters) {
        pair.fill(&mut grid, Square::Tile(letter));
    }
    grid
}

/// A grid of `extent` that holds `small` at `corner`, and `around` everywhere else.
fn embed(small: &Grid<Square>, extent: Cell, corner: Cell, around: Square) -> Grid<Square> {
    let square = |at: Cell| small.get(Cell::new(at.row - corner.row, at.col - corner.col));
    Grid::from_fn(extent.row, extent.col, |at| square(at).unwrap_or(around))
}

/// One corridor round two sides of a board: open, and then walled up early or late on each leg.
fn long_routes() -> Vec<Grid<Square>> {
    let tile = Letter::all().next().map_or(Square::Empty, Square::Tile);
    let mut grids = Vec::new();
    for (rows, cols) in [(13, 15), (LARGEST, 12), (12, LARGEST)] {
        let square =
            |at: Cell| if at.row == 0 || at.col == 0 { Square::Empty } else { Square::Wall };
        let mut open = Grid::from_fn(rows, cols, square);
        open.set(Cell::new(rows - 1, 0), tile);
        open.set(Cell::new(0, cols - 1), tile);
        let walls = [(1, 0), (10, 0), (rows - 2, 0), (0, 1), (0, 10), (0, cols - 2)];
        let blocked = walls.map(|(row, col)| {
            let mut grid = open.clone();
            grid.set(Cell::new(row, col), Square::Wall);
            grid
        });
        // The orientations that keep rows as rows.
        let both = blocked.iter().chain([&open]);
        grids.extend(both.flat_map(|grid| [0, 3, 4, 7].map(|it| grid.oriented(it))));
    }
    grids
}

/// Corridors among walls. A solution whose keys collide, such as `r * 10 + c`, sees them walled up.
fn key_collisions() -> Vec<Grid<Square>> {
    const SIDE: i32 = 13;
    let tile = Letter::all().next().map_or(Square::Empty, Square::Tile);
    let mut grids = Vec::new();
    for line in [0, 1, 2, 10, 11, 12] {
        let square = |at: Cell| match (at.row == line, at.col) {
            (true, col) if col == 0 || col == SIDE - 1 => tile,
            (true, _) => Square::Empty,
            (false, _) => Square::Wall,
        };
        let corridor = Grid::from_fn(SIDE, SIDE, square);
        grids.extend([corridor.transposed(), corridor]);
    }
    grids
}
