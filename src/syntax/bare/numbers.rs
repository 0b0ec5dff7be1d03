//! Reads plain lines of numbers: commands, or the parts of an answer.

use super::cells::Cells;
use super::line::BareLine;
use super::lines::{BareLines, Block, check_length};
use crate::model::limits;
use crate::syntax::node::Node;
use crate::syntax::read_problem::{Limit, ReadProblem};
use crate::syntax::shape::{COMMAND_LEN, PART_LEN};

struct NumberRow {
    cells: Cells,
    /// The offset of the line after the row.
    next: usize,
}

impl BareLines<'_> {
    /// The block of commands or parts that starts on a line. A malformed line stays in it, so that
    /// validation reports the line.
    pub fn numbers(&self, first: &BareLine) -> Result<Option<Block>, ReadProblem> {
        let text = self.text;
        let all_numbers = first.whole.clone().filter(|whole| whole.is_numbers(text));
        let Some(cells) = all_numbers.clone().or_else(|| first.numbers_within()) else {
            return Ok(None);
        };
        let prefix = first.prefix(&cells);
        let width = cells.filled().count();
        let start = if prefix.names_block() { cells.spans[0].start() } else { first.start };
        let mut rows = vec![cells];
        let mut next = first.next;
        while rows.len() <= limits::COMMANDS
            && let Some(row) = self.next_numbers(next, width)
        {
            rows.push(row.cells);
            next = row.next;
        }
        let is_in_sentence = rows.len() == 1
            && all_numbers.is_none()
            && (width != COMMAND_LEN || !prefix.is_empty());
        if is_in_sentence || prefix.names_answer() && width != PART_LEN {
            return Ok(None);
        }
        // Drop a first column that only numbers the commands.
        if rows.len() > 1
            && width == COMMAND_LEN + 1
            && self.counts_up(rows.iter().map(|row| row.filled().next()))
        {
            for row in &mut rows {
                row.spans = row.filled().skip(1).collect();
            }
        }
        let node = Node::bare_list(rows.iter().map(|row| row.to_numbers(text)).collect());
        check_length(&node, limits::COMMANDS, Limit::Commands)?;
        Ok(Some(Block { node, start }))
    }

    /// The next row of a block whose rows have `width` numbers. Blank lines and comments are
    /// skipped.
    fn next_numbers(&self, start: usize, width: usize) -> Option<NumberRow> {
        let text = self.text;
        let is_gap = |line: &BareLine| line.is_blank() || line.is_comment;
        let mut lines = std::iter::successors(self.at(start), |line| self.at(line.next));
        let line = lines.find(|line| !is_gap(line))?;
        let within = line.numbers_within();
        if within.as_ref().is_some_and(|cells| line.prefix(cells).names_block()) {
            return None;
        }
        let is_mostly_numbers = |cells: &Cells| {
            cells.filled().count() >= PART_LEN
                && cells.number_count(text) * 2 >= cells.filled().count()
        };
        // A line of two numbers is the next case's sizes if rows follow it, and else a row cut
        // short.
        let is_cut_short = |cells: &Cells| {
            let next = self.at(line.next).and_then(|next| next.whole);
            cells.integers(text).is_some_and(|numbers| numbers.len() == 2)
                && next.is_none_or(|next| !is_mostly_numbers(&next) && !next.is_row(text))
        };
        let cells = (within.filter(|cells| cells.filled().count() == width)).or_else(|| {
            line.whole.clone().filter(|it| is_mostly_numbers(it) || is_cut_short(it))
        })?;
        // After a blank line or a comment, only a whole command continues the block.
        let goes_on =
            line.start == start || width >= COMMAND_LEN && cells.number_count(text) == width;
        goes_on.then_some(NumberRow { cells, next: line.next })
    }
}
