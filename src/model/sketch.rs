//! What the puzzles share in drawing an input in the terminal.

use super::grid::Grid;
use crate::locale::text::shorten;

/// Larger drawings would not fit a terminal, and the arguments are printed anyway.
const MOST_LINES: usize = 40;

const WIDEST_LINE: usize = 100;

/// The rows of a grid, with a space after each symbol.
pub(crate) fn spaced<T: Copy>(grid: &Grid<T>, symbol: impl Fn(T) -> char) -> Vec<String> {
    let lines = grid.lines(symbol).into_iter();
    clipped(lines.map(|line| line.chars().flat_map(|symbol| [symbol, ' ']).collect()))
}

/// Cuts a drawing down to what fits a terminal.
pub(crate) fn clipped(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<_> =
        lines.take(MOST_LINES + 1).map(|line| shorten(&line, WIDEST_LINE)).collect();
    if let Some(extra) = lines.get_mut(MOST_LINES) {
        *extra = "…".into();
    }
    lines
}
