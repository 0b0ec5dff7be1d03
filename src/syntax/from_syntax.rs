//! The trait through which a puzzle reads its input from the tree, and helpers for implementing it.

use super::markup::Symbol;
use super::node::{Node, is_integer};
use super::raw_case::RawCase;
use super::read_problem::{Limit, ReadProblem};
use super::shape::Shape;
use super::values::{row_symbols, rows};
use crate::locale::msg;
use crate::locale::text::shorten;
use crate::model::{Answer, Grid, limits};

/// A node, with its shape if it is a list.
#[derive(Clone, Copy)]
pub struct Literal<'n> {
    pub node: &'n Node,
    pub shape: Option<Shape>,
}

/// How well a lone grid would do as a puzzle's input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum GridFit {
    No,
    Possible,
    Near,
    Valid,
}

/// Builds a puzzle's input from literals, and recognizes the puzzle's answers.
pub trait FromSyntax: Sized {
    /// The shape that only this puzzle's main argument has.
    const OWN_SHAPE: Option<Shape>;
    /// Whether people also use the name of this puzzle's main argument for other data, as with
    /// `board`.
    const HAS_AMBIGUOUS_KEY: bool;
    /// Whether the sizes `m` and `n` come before this puzzle's main argument.
    const HAS_TWO_SIZES: bool;
    /// An answer as JSON, for the hint that is shown when an expected answer has the wrong form.
    const ANSWER_EXAMPLE: &'static str;

    /// Validates a raw case. Whatever this accepts must never crash a solver. Tolerated mistakes
    /// are added to the raw case's warnings.
    fn read(raw_case: &mut RawCase, text: &str) -> Result<Self, ReadProblem>;
    /// How well a lone grid would do as this puzzle's input.
    fn grid_fit(grid: &Node, text: &str) -> GridFit;
    /// A stated answer in the form that the solver gives. `None` if it is of the wrong kind.
    fn read_answer(stated: &Answer) -> Option<Answer>;
    /// Whether `data` could be this puzzle's input, and `candidate` an answer to it.
    fn could_be_answer(data: Literal, candidate: Literal, text: &str) -> bool;
    /// Whether a candidate that could be the answer is evidently so, even without a label.
    fn is_evident_answer(data: Literal, candidate: Literal, text: &str) -> bool;
}

/// Reads a whole number, which may stand in quotes.
pub fn read_integer(node: &Node, text: &str) -> Result<i32, ReadProblem> {
    let written = || shorten(node.span.of(text), 24);
    node.integer(text).ok_or_else(|| {
        let cause = if is_integer(text, node.span) {
            msg!("limit-number", number = written())
        } else {
            msg!("not-a-number", found = written())
        };
        ReadProblem::at(node.span, cause).with_hint(msg!("mend-number"))
    })
}

/// Reads a rectangular grid, with `read_cell` for each symbol. Its cells are deducted from
/// `cells_left`. With `needs_list`, a lone word is refused and not taken as one row.
pub fn read_grid<T: Copy>(
    node: &Node,
    needs_list: bool,
    text: &str,
    cells_left: &mut usize,
    read_cell: &mut impl FnMut(Symbol) -> Result<T, ReadProblem>,
) -> Result<Grid<T>, ReadProblem> {
    let no_rows = || {
        let hint = msg!("mend-like", example = r#"["POX", "OOP"]"#);
        ReadProblem::at(node.span, msg!("no-rows")).with_hint(hint)
    };
    if needs_list && !node.is_group() {
        return Err(no_rows());
    }
    let too_long = |span| ReadProblem::at(span, Limit::Side.into());
    let mut cells = Vec::new();
    let mut widths = Vec::new();
    for row in rows(node, text) {
        let start = cells.len();
        for symbol in row_symbols(row, text) {
            if cells.len() - start == limits::GRID_SIDE {
                return Err(too_long(symbol.span));
            }
            *cells_left = cells_left
                .checked_sub(1)
                .ok_or_else(|| ReadProblem::at(symbol.span, Limit::Cells.into()))?;
            cells.push(read_cell(symbol)?);
        }
        if widths.len() == limits::GRID_SIDE {
            return Err(too_long(row.span));
        }
        widths.push(cells.len() - start);
    }
    // The width that most rows have, so that the odd one out gets the blame.
    let rows_of = |width: &&usize| widths.iter().filter(|other| other == width).count();
    let usual = *widths.iter().rev().max_by_key(rows_of).ok_or_else(no_rows)?;
    if cells.is_empty() {
        return Err(no_rows());
    }
    match rows(node, text).zip(&widths).enumerate().find(|(_, (_, width))| **width != usual) {
        Some((index, (row, width))) => {
            let cause = msg!("ragged", row = index + 1, found = *width, usual = usual);
            Err(ReadProblem::at(row.span, cause).with_hint(msg!("mend-ragged")))
        }
        None => Ok(Grid::new(usual, cells)),
    }
}
