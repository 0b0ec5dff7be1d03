//! Finds grids and commands that are written as plain lines, with no brackets.

mod cells;
mod grids;
mod line;
mod lines;
mod numbers;

pub use self::cells::is_row_symbol;
use self::lines::BareLines;
pub use self::lines::Block;
use super::lexer::Comments;
use super::read_problem::ReadProblem;

/// The block of rows that starts on the line at `start`. A block that is beyond a size limit is
/// refused without reading all of it.
pub fn block(text: &str, start: usize, comments: Comments) -> Result<Option<Block>, ReadProblem> {
    let lines = BareLines { text, comments };
    let Some(first) = lines.at(start) else { return Ok(None) };
    let starts_with_numbers = first.whole.as_ref().is_some_and(|it| it.is_numbers(text));
    if (!starts_with_numbers || lines.numbered_columns(&first).is_some())
        && let Some(grid) = lines.grid(&first)
    {
        return lines.rooms(grid).map(Some);
    }
    lines.numbers(&first)
}
