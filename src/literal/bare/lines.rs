//! A text as lines, and the block that some of them make.

use super::line::Line;
use crate::literal::fault::{Fault, Limit};
use crate::literal::lexer::Comments;
use crate::literal::node::{Node, integer};
use crate::literal::span::Span;

/// Some lines, as the list that they stand for.
pub struct Block {
    pub node: Node,
    /// Where it takes over from the lexer: after a label, or else before any numbering.
    pub start: usize,
}

pub struct Lines<'t> {
    pub text: &'t str,
    pub comments: Comments,
}

impl<'t> Lines<'t> {
    pub fn at(&self, start: usize) -> Option<Line<'t>> {
        Line::at(self.text, start, self.comments)
    }

    pub fn next_filled(&self, start: usize) -> Option<Line<'t>> {
        std::iter::successors(self.at(start), |line| self.at(line.next)).find(|it| !it.is_blank())
    }

    /// Whether the cells are 0, 1, 2 and so on, or 1, 2, 3.
    pub fn counts_up(&self, cells: impl Iterator<Item = Option<Span>>) -> bool {
        let mut numbers = cells.map(|cell| integer(self.text, cell?));
        let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
        numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected))
    }
}

pub fn check_length(list: &Node, most: usize, limit: Limit) -> Result<(), Fault> {
    list.items().get(most).map_or(Ok(()), |extra| Err(Fault::at(extra.span, limit.into())))
}
