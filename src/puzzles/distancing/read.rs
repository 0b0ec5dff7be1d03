//! Reads the rooms of a case, and recognizes a list of verdicts as their answer.

use super::rules::{JUDGE_SIDE, Places, Room, Seat};
use crate::locale::msg;
use crate::model::{Answer, limits};
use crate::syntax::from_syntax::{FromSyntax, GridFit, Literal, read_grid};
use crate::syntax::markup::Symbol;
use crate::syntax::node::{Bracket, Node};
use crate::syntax::raw_case::RawCase;
use crate::syntax::read_problem::ReadProblem;
use crate::syntax::shape::Shape;
use crate::syntax::symbol_counts::SymbolCounts;
use crate::syntax::values::elements;

impl FromSyntax for Places {
    const OWN_SHAPE: Option<Shape> = Some(Shape::Rooms);
    const HAS_AMBIGUOUS_KEY: bool = false;
    const HAS_TWO_SIZES: bool = false;
    const ANSWER_EXAMPLE: &str = "[1, 0, 1]";

    fn read(raw_case: &mut RawCase, text: &str) -> Result<Places, ReadProblem> {
        let data = raw_case.data;
        // In a puzzle file, `[["P", "O"]]` is one room of two rows, as the judge's signature says.
        let is_nested = raw_case.is_puzzle_file && elements(data, text).any(|room| room.is_group());
        let rooms: Vec<_> = if is_nested || raw_case.shape == Some(Shape::Rooms) {
            elements(data, text).collect()
        } else {
            vec![data]
        };
        let mut first_zero = None;
        let mut seat = |Symbol { value, span }: Symbol| {
            if value == '0' {
                first_zero.get_or_insert(span);
                return Ok(Seat::Table);
            }
            Seat::from_symbol(value.to_ascii_uppercase()).ok_or_else(|| {
                ReadProblem::at(span, msg!("bad-seat", found = value)).with_hint(msg!("mend-seat"))
            })
        };
        let mut cells_left = limits::CASE_CELLS;
        let read =
            |room| read_grid(room, raw_case.is_puzzle_file, text, &mut cells_left, &mut seat);
        let rooms: Vec<_> = rooms.into_iter().map(read).collect::<Result<_, _>>()?;
        if let Some(span) = first_zero {
            raw_case.warnings.push(ReadProblem::at(span, msg!("zero-for-o")));
        }
        if data.is_in(Bracket::Bare)
            && let Some(warning) = blank_line_warning(&rooms, data)
        {
            raw_case.warnings.push(warning);
        }
        Ok(Places { rooms })
    }

    fn grid_fit(grid: &Node, text: &str) -> GridFit {
        let counts = SymbolCounts::of(grid, text);
        if counts.is_valid_room() {
            GridFit::Valid
        } else if counts.is_mostly_seats() {
            GridFit::Near
        } else {
            GridFit::No
        }
    }

    fn read_answer(stated: &Answer) -> Option<Answer> {
        stated.parse::<Vec<u8>>().map(Answer::new)
    }

    fn could_be_answer(data: Literal, candidate: Literal, text: &str) -> bool {
        let is_verdict = |node: &Node| matches!(node.integer(text), Some(0 | 1));
        matches!(data.shape, Some(Shape::Rooms | Shape::Grid))
            && candidate.shape == Some(Shape::Numbers)
            && elements(candidate.node, text).all(is_verdict)
            && SymbolCounts::of(data.node, text).is_mostly_seats()
    }

    fn is_evident_answer(_: Literal, _: Literal, _: &str) -> bool {
        true
    }
}

/// A warning if rooms that are written as plain lines seem to lack a blank line between them, or to
/// have one too many.
fn blank_line_warning(rooms: &[Room], data: &Node) -> Option<ReadProblem> {
    if let [room] = rooms {
        let is_stack =
            room.cols() == JUDGE_SIDE && room.rows() > JUDGE_SIDE && room.rows() % JUDGE_SIDE == 0;
        let cause = msg!("one-tall-room", rows = room.rows());
        return is_stack
            .then(|| ReadProblem::at(data.span, cause).with_hint(msg!("mend-tall-room")));
    }
    let is_uneven =
        |pair: &[Room]| pair[0].cols() == pair[1].cols() && pair[0].rows() != pair[1].rows();
    let second = data.items().get(rooms.windows(2).position(is_uneven)? + 1)?;
    Some(ReadProblem::at(second.span, msg!("uneven-rooms")).with_hint(msg!("mend-uneven-rooms")))
}
