//! What a puzzle implements to be read, and the pieces that it can read with.

use super::draft::Draft;
use super::fault::{Fault, Limit};
use super::markup::Symbol;
use super::node::{Node, is_integer};
use super::shape::Shape;
use super::values::{row_symbols, rows};
use crate::locale::msg;
use crate::locale::text::shorten;
use crate::puzzle::{Answer, Grid, limits};

/// A node, with its shape if it is a list.
#[derive(Clone, Copy)]
pub struct Literal<'n> {
    pub node: &'n Node,
    pub shape: Option<Shape>,
}

/// How well a lone grid would do as a puzzle's input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    Possible,
    Near,
    Valid,
}

pub trait Reading: Sized {
    /// The shape that only this puzzle's main argument has.
    const OWN_SHAPE: Option<Shape>;
    /// Whether people give other puzzles' data the name of this one's main argument.
    const HAS_COMMON_KEY: bool;
    /// Whether `m` and `n` come before its main argument.
    const HAS_TWO_SIZES: bool;
    const ANSWER_EXAMPLE: &'static str;

    /// No solver can trip over what this accepts. It adds what it forgives to the draft's warnings.
    fn read(draft: &mut Draft, text: &str) -> Result<Self, Fault>;
    fn fit(grid: &Node, text: &str) -> Fit;
    /// In the form that the solver gives it, if it is this puzzle's kind of answer.
    fn read_answer(claim: &Answer) -> Option<Answer>;
    /// Whether `candidate` has the form of an answer to `data`, if that is this puzzle's.
    fn could_answer(data: Literal, candidate: Literal, text: &str) -> bool;
    /// Whether one that could be the answer is, even with nothing to say so.
    fn plainly_answers(data: Literal, candidate: Literal, text: &str) -> bool;
}

/// A whole number, which may stand in quotes.
pub fn integer(node: &Node, text: &str) -> Result<i32, Fault> {
    let written = || shorten(node.span.of(text), 24);
    node.integer(text).ok_or_else(|| {
        let cause = if is_integer(text, node.span) {
            msg!("limit-number", number = written())
        } else {
            msg!("not-a-number", found = written())
        };
        Fault::at(node.span, cause).mend(msg!("mend-number"))
    })
}

/// `content` reads each symbol. The cells count against `cells_left`.
pub fn grid<T: Copy>(
    node: &Node,
    needs_list: bool,
    text: &str,
    cells_left: &mut usize,
    content: &mut impl FnMut(Symbol) -> Result<T, Fault>,
) -> Result<Grid<T>, Fault> {
    let no_rows = || {
        let remedy = msg!("mend-like", example = r#"["POX", "OOP"]"#);
        Fault::at(node.span, msg!("no-rows")).mend(remedy)
    };
    if needs_list && !node.is_group() {
        return Err(no_rows());
    }
    let too_long = |span| Fault::at(span, Limit::Side.into());
    let (mut cells, mut widths) = (Vec::new(), Vec::new());
    for row in rows(node, text) {
        let start = cells.len();
        for symbol in row_symbols(row, text) {
            if cells.len() - start == limits::GRID_SIDE {
                return Err(too_long(symbol.span));
            }
            *cells_left = cells_left
                .checked_sub(1)
                .ok_or_else(|| Fault::at(symbol.span, Limit::Cells.into()))?;
            cells.push(content(symbol)?);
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
            Err(Fault::at(row.span, cause).mend(msg!("mend-ragged")))
        }
        None => Ok(Grid::new(usual, cells)),
    }
}
