//! Reads plain lines of symbols: a board, or rooms.

use super::cells::{Cells, is_row_symbol};
use super::line::BareLine;
use super::lines::{BareLines, Block, check_length};
use crate::model::limits;
use crate::syntax::node::{Node, integer};
use crate::syntax::read_problem::{Limit, ReadProblem};

/// Whether four in five symbols are seats. A few typos pass, so that validation reports them.
fn is_seats(symbols: impl Iterator<Item = char>) -> bool {
    let mut seats = 0;
    let mut all = 0;
    for symbol in symbols.filter(|it| it.is_ascii_alphanumeric() || ".*".contains(*it)) {
        seats += usize::from("POX0pox".contains(symbol));
        all += 1;
    }
    seats * 5 >= all * 4
}

/// One room or board that is written as plain lines.
pub struct GridBlock {
    block: Block,
    is_room: bool,
    cells: usize,
    /// The offset of the line after the grid.
    next: usize,
}

struct GridRow {
    cells: Cells,
    shared_with: SharedWith,
    /// True if the row may be just a word in capitals. It then counts only if each of its letters
    /// is in the grid exactly twice.
    may_be_word: bool,
    next: usize,
}

/// What else is on a row's line.
#[derive(Clone, Copy, PartialEq)]
enum SharedWith {
    Nothing,
    Number,
    Words,
}

impl GridRow {
    fn alone(cells: Cells, line: &BareLine) -> Self {
        Self { cells, shared_with: SharedWith::Nothing, may_be_word: false, next: line.next }
    }
}

impl BareLines<'_> {
    /// The block of `first` and, if that is a room, of the rooms that follow it after blank lines.
    pub fn rooms(&self, first: GridBlock) -> Result<Block, ReadProblem> {
        let start = first.block.start;
        let mut rooms = Vec::new();
        let mut cells = 0;
        let mut next_room = Some(first);
        while let Some(room) = next_room.take() {
            check_length(&room.block.node, limits::GRID_SIDE, Limit::Side)?;
            cells += room.cells;
            if cells > limits::CASE_CELLS {
                return Err(ReadProblem::at(room.block.node.span, Limit::Cells.into()));
            }
            if room.is_room
                && let Some(line) = self.next_non_blank(room.next)
            {
                next_room =
                    self.grid(&line).filter(|it| it.is_room && it.block.start == line.start);
            }
            rooms.push(room.block.node);
        }
        let node = if rooms.len() == 1 { rooms.remove(0) } else { Node::bare_list(rooms) };
        Ok(Block { node, start })
    }

    /// The number of columns, if the line is a header such as `0 1 2` or `A B C`. The header's
    /// first cell may be a title.
    pub fn numbered_columns(&self, line: &BareLine) -> Option<usize> {
        let whole = line.whole.as_ref()?;
        let cells: Vec<_> = whole.filled().collect();
        if let [word] = cells[..] {
            let digits = word.of(self.text);
            let counts_up = ["0123456789", "123456789"].iter().any(|all| all.starts_with(digits));
            return (counts_up && digits.len() > 2).then_some(digits.len());
        }
        let has_title = integer(self.text, *cells.first()?).is_none();
        let numbers = &cells[usize::from(has_title)..];
        let is_lettered = whole.spans[0].is_empty()
            && cells
                .iter()
                .zip('A'..='Z')
                .all(|(cell, letter)| cell.of(self.text).chars().eq([letter]));
        if is_lettered {
            let is_over_numbered_row =
                self.next_non_blank(line.next)?.whole?.number_count(self.text) > 0;
            return is_over_numbered_row.then_some(cells.len());
        }
        (numbers.len() > 1 && self.counts_up(numbers.iter().copied().map(Some)))
            .then_some(numbers.len())
    }

    /// The grid that starts on a line, which may be a header of column numbers.
    pub fn grid(&self, first: &BareLine) -> Option<GridBlock> {
        let Some(columns) = self.numbered_columns(first) else { return self.rows(first) };
        let mut grid = self.rows(&self.next_non_blank(first.next)?)?;
        grid.block.start = first.start;
        (grid.cells == columns * grid.block.node.items().len()).then_some(grid)
    }

    fn rows(&self, first: &BareLine) -> Option<GridBlock> {
        let text = self.text;
        let mut rows = vec![self.first_row(first)?];
        let prefix = first.prefix(&rows[0].cells);
        let start = if prefix.names_block() { rows[0].cells.spans[0].start() } else { first.start };

        let width = rows[0].cells.width(text)?;
        let mut next = first.next;
        while rows.len() <= limits::GRID_SIDE
            && rows.len() * width <= 2 * limits::CASE_CELLS
            && let Some(line) = self.at(next)
        {
            next = line.next;
            // Skip the rule under the first row of a Markdown table.
            if line.is_blank()
                && line.whole.as_ref().is_some_and(|it| it.delimited && it.filled().count() > 0)
            {
                continue;
            }
            let Some(row) = self.next_row(&line, &rows, width) else { break };
            rows.push(row);
        }
        self.drop_trailing_non_rows(&mut rows, width);
        drop_margins(&mut rows);
        let is_spaced_row = rows[0].shared_with == SharedWith::Nothing
            && rows[0].cells.is_spaced(text)
            && rows[0].cells.filled().count() > 1;
        let is_room = is_seats(rows.iter().flat_map(|row| row.cells.symbols(text)));
        // Two lines of code may well have the same word in capitals.
        let is_prose = !is_room && rows.iter().all(|row| row.shared_with == SharedWith::Words);
        if rows.len() == 1 && !is_spaced_row || is_prose || !self.is_confirmed(&rows[0], &rows) {
            return None;
        }
        let node = Node::bare_list(rows.iter().map(|row| row.cells.to_row(text)).collect());
        Some(GridBlock {
            is_room,
            cells: rows.iter().filter_map(|row| row.cells.width(text)).sum(),
            next: rows.last()?.next,
            block: Block { node, start },
        })
    }

    fn first_row(&self, line: &BareLine) -> Option<GridRow> {
        let mut row = self.row(line, None)?;
        // A leading 0 could be a typo for the seat O. It is a row number if the next row starts
        // with 1.
        let starts_with = |cells: &Cells, number: &str| {
            cells.filled().next().is_some_and(|cell| cell.of(self.text) == number)
        };
        if starts_with(&row.cells, "0") {
            let mut lines =
                std::iter::successors(self.at(line.next), |it| self.at(it.next)).take(2);
            let second = lines.find(|it| !it.is_blank()).and_then(|it| it.whole);
            if second.is_some_and(|second| starts_with(&second, "1")) {
                let number = row.cells.spans.iter().position(|cell| !cell.is_empty())?;
                row.cells.spans.drain(..=number);
            }
        }
        (!row.cells.spans.is_empty() && !line.prefix(&row.cells).names_answer()).then_some(row)
    }

    /// The whole line if it is a row, or else the row that shares it with other text.
    fn row(&self, line: &BareLine, width: Option<usize>) -> Option<GridRow> {
        let text = self.text;
        let plain = |cells| GridRow::alone(cells, line);
        let whole = line.whole.clone().filter(|whole| whole.is_row(text));
        let is_clean = |whole: &Cells| whole.symbols(text).all(is_row_symbol);
        if whole.as_ref().is_some_and(|it| is_clean(it) || it.width(text) == width) {
            return whole.map(plain);
        }
        // A row with a typo in it must not be taken for a shorter row with a note.
        let is_shared = |part: &Cells| {
            whole.as_ref().is_none_or(|whole| {
                let first = whole.filled().next().and_then(|cell| integer(text, cell));
                !whole.is_spaced(text)
                    || first.is_some() && part.filled().count() + 1 == whole.filled().count()
            })
        };
        let Some(cells) = line.row_within().filter(is_shared) else { return whole.map(plain) };
        let own_width = cells.width(text)?;
        let is_of_room = is_seats(cells.symbols(text));
        let is_near = |width: usize| {
            own_width == width || is_of_room && width > 3 && own_width.abs_diff(width) == 1
        };
        if !cells.delimited && !width.is_none_or(is_near) {
            return whole.map(plain);
        }
        // The last symbol is not counted, because a sentence may end in a dot too.
        let has_gaps = cells.symbols(text).take(own_width - 1).any(|it| matches!(it, '.' | '*'));
        let may_be_word = !(is_of_room || has_gaps || cells.is_spaced(text));
        let shared_with =
            if line.prefix(&cells).is_numbering() { SharedWith::Number } else { SharedWith::Words };
        Some(GridRow { cells, shared_with, may_be_word, next: line.next })
    }

    fn next_row(&self, line: &BareLine, rows: &[GridRow], width: usize) -> Option<GridRow> {
        let text = self.text;
        if let Some(row) = self.row(line, Some(width)) {
            let is_third_tile = |letter| self.count_letter(letter, rows) > 1;
            let is_prose = row.may_be_word
                && row.cells.symbols(text).filter(char::is_ascii_uppercase).any(is_third_tile);
            return (!is_prose && !line.prefix(&row.cells).names_block()).then_some(row);
        }
        let cells = line.whole.clone()?;
        // A line of the right width is a row whatever it holds, so that validation reports it.
        let fits = cells.width(text) == Some(width)
            && width > 2
            && !line.is_blank()
            && cells.number_count(text) < 2;
        let first = &rows[0].cells;
        let is_board = first.filled().count() < first.spans.len() || !is_seats(first.symbols(text));
        let is_empty_row = is_board && cells.delimited && cells.filled().next().is_none();
        (fits || is_empty_row).then(|| GridRow::alone(cells, line))
    }

    fn count_letter(&self, letter: char, rows: &[GridRow]) -> usize {
        rows.iter().flat_map(|row| row.cells.symbols(self.text)).filter(|it| *it == letter).count()
    }

    /// False for a doubtful row with a letter that is not in the grid exactly twice.
    fn is_confirmed(&self, row: &GridRow, rows: &[GridRow]) -> bool {
        let mut letters = row.cells.symbols(self.text).filter(char::is_ascii_uppercase);
        !row.may_be_word || letters.all(|letter| self.count_letter(letter, rows) == 2)
    }

    /// Removes empty rows, prose and the answer from the end.
    fn drop_trailing_non_rows(&self, rows: &mut Vec<GridRow>, width: usize) {
        while let [board @ .., last] = &rows[..]
            && !board.is_empty()
        {
            let is_empty = last.cells.filled().next().is_none();
            if !is_empty && self.is_confirmed(last, rows) && !self.is_answer(last, board, width) {
                return;
            }
            rows.pop();
        }
    }

    /// Whether a board's last line is its answer: each of its letters, once.
    fn is_answer(&self, last: &GridRow, board: &[GridRow], width: usize) -> bool {
        const LETTERS: usize = 26;
        let order: Vec<_> = last.cells.symbols(self.text).take(LETTERS + 1).collect();
        let tiles = board.iter().flat_map(|row| row.cells.symbols(self.text));
        last.cells.width(self.text) != Some(width)
            && order.len() <= LETTERS
            && order.len() * 2 == tiles.filter(char::is_ascii_uppercase).count()
            && order.iter().all(|letter| self.count_letter(*letter, board) == 2)
    }
}

/// Removes the empty columns that a wider selection, or a trailing comma, leaves at the sides.
fn drop_margins(rows: &mut [GridRow]) {
    let filled = || {
        let cells = rows.iter().flat_map(|row| row.cells.spans.iter().enumerate());
        cells.filter(|(_, cell)| !cell.is_empty()).map(|(column, _)| column)
    };
    let (Some(left), Some(right)) = (filled().min(), filled().max()) else { return };
    for GridRow { cells, .. } in rows {
        cells.spans.truncate(right + 1);
        cells.spans.drain(..left.min(cells.spans.len()));
    }
}
