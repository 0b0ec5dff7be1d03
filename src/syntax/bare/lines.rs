//! Reads a text line by line, for the code that finds blocks of rows in it.

use super::line::BareLine;
use crate::syntax::lexer::Comments;
use crate::syntax::node::{Node, integer};
use crate::syntax::read_problem::{Limit, ReadProblem};
use crate::syntax::span::Span;

/// Consecutive lines, parsed into the list that they stand for.
pub struct Block {
    pub node: Node,
    /// The offset at which the block takes over from the lexer: after a label such as `board =`, or
    /// else at the start of the line, before any row number.
    pub start: usize,
}

pub struct BareLines<'t> {
    pub text: &'t str,
    pub comments: Comments,
}

impl<'t> BareLines<'t> {
    pub fn at(&self, start: usize) -> Option<BareLine<'t>> {
        BareLine::at(self.text, start, self.comments)
    }

    /// The first line from `start` on that is not blank.
    pub fn next_non_blank(&self, start: usize) -> Option<BareLine<'t>> {
        std::iter::successors(self.at(start), |line| self.at(line.next)).find(|it| !it.is_blank())
    }

    /// Whether the cells are 0, 1, 2 and so on, or 1, 2, 3.
    pub fn counts_up(&self, cells: impl Iterator<Item = Option<Span>>) -> bool {
        let mut numbers = cells.map(|cell| integer(self.text, cell?));
        let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
        numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected))
    }
}

/// Refuses a list of more than `most` items.
pub fn check_length(list: &Node, most: usize, limit: Limit) -> Result<(), ReadProblem> {
    list.items().get(most).map_or(Ok(()), |extra| Err(ReadProblem::at(extra.span, limit.into())))
}
