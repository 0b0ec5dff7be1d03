//! Reads a board, and recognizes an order of letters as its answer.

use unicode_normalization::UnicodeNormalization;

use super::rules::{Board, Square, Unpaired};
use crate::locale::{Msg, msg};
use crate::model::{Answer, Cell, IMPOSSIBLE, limits};
use crate::syntax::from_syntax::{FromSyntax, GridFit, Literal, read_grid, read_integer};
use crate::syntax::markup::Symbol;
use crate::syntax::node::Node;
use crate::syntax::raw_case::RawCase;
use crate::syntax::read_problem::ReadProblem;
use crate::syntax::shape::Shape;
use crate::syntax::symbol_counts::SymbolCounts;
use crate::syntax::values::{row_symbols, rows};

impl FromSyntax for Board {
    const OWN_SHAPE: Option<Shape> = None;
    const HAS_AMBIGUOUS_KEY: bool = true;
    const HAS_TWO_SIZES: bool = true;
    const ANSWER_EXAMPLE: &str = "\"ABCD\"";

    fn read(raw_case: &mut RawCase, text: &str) -> Result<Board, ReadProblem> {
        let data = raw_case.data;
        let mut square = |Symbol { value, span }: Symbol| {
            Square::from_symbol(value.to_ascii_uppercase()).ok_or_else(|| {
                ReadProblem::at(span, msg!("bad-square", found = value))
                    .with_hint(msg!("mend-square"))
            })
        };
        let mut cells_left = limits::CASE_CELLS;
        let board = Self::new(read_grid(
            data,
            raw_case.is_puzzle_file,
            text,
            &mut cells_left,
            &mut square,
        )?);
        if let Some(unpaired) = board.unpaired().first() {
            let problem = unpaired_problem(unpaired, data, text);
            let is_unfinished = board.unpaired().iter().all(|it| it.cells.len() == 1);
            if !(raw_case.is_puzzle_file && is_unfinished) {
                return Err(problem);
            }
            raw_case.why_unfinished = Some(problem);
        }
        warn_of_wrong_sizes(raw_case, board.grid().extent(), text)?;
        Ok(board)
    }

    fn grid_fit(grid: &Node, text: &str) -> GridFit {
        if SymbolCounts::of(grid, text).is_valid_board() {
            GridFit::Valid
        } else {
            GridFit::Possible
        }
    }

    fn read_answer(stated: &Answer) -> Option<Answer> {
        let order: String = stated.parse()?;
        Some(Answer::new(order.trim().nfkc().collect::<String>().to_uppercase()))
    }

    fn could_be_answer(data: Literal, candidate: Literal, text: &str) -> bool {
        const LONGEST: usize = 64;
        let word = candidate.node.span.of(text);
        data.shape == Some(Shape::Grid)
            && candidate.node.is_text()
            && (1..=LONGEST).contains(&word.len())
            && word.bytes().all(|byte| byte.is_ascii_uppercase())
    }

    fn is_evident_answer(data: Literal, candidate: Literal, text: &str) -> bool {
        let word = candidate.node.span.of(text);
        let symbols = rows(data.node, text).flat_map(|row| row_symbols(row, text));
        let tiles =
            symbols.map(|it| it.value.to_ascii_uppercase()).filter(char::is_ascii_uppercase);
        let tiles: Vec<_> = tiles.take(word.len() * 2 + 1).collect();
        word == IMPOSSIBLE
            || tiles.len() == word.len() * 2 && tiles.iter().all(|tile| word.contains(*tile))
    }
}

/// The error for a letter that does not appear exactly twice. It points at the only tile, or the
/// third.
fn unpaired_problem(Unpaired { letter, cells }: &Unpaired, data: &Node, text: &str) -> ReadProblem {
    const MOST_LISTED: usize = 4;
    let culprit = cells.get(2).unwrap_or(&cells[0]);
    let row = rows(data, text).nth(culprit.row as usize);
    let symbol = row.and_then(|row| row_symbols(row, text).nth(culprit.col as usize));
    let mut listed: Vec<Msg> = cells.iter().take(MOST_LISTED).copied().map(Cell::into).collect();
    if cells.len() > MOST_LISTED {
        listed.push(Msg::text("…"));
    }
    let places = Msg::join(listed, ", ");
    let cause = msg!("unpaired", letter = *letter, count = cells.len(), cells = places);
    ReadProblem::at(symbol.map_or(data.span, |it| it.span), cause).with_hint(msg!("mend-unpaired"))
}

fn warn_of_wrong_sizes(
    raw_case: &mut RawCase,
    actual: Cell,
    text: &str,
) -> Result<(), ReadProblem> {
    if let Some(m) = raw_case.m {
        let stated = read_integer(m, text)?;
        if stated != actual.row {
            raw_case.warnings.push(ReadProblem::at(
                m.span,
                msg!("wrong-m", stated = stated, actual = actual.row),
            ));
        }
    }
    if let Some(n) = raw_case.n {
        let stated = read_integer(n, text)?;
        if stated != actual.col {
            raw_case.warnings.push(ReadProblem::at(
                n.span,
                msg!("wrong-n", stated = stated, actual = actual.col),
            ));
        }
    }
    Ok(())
}
