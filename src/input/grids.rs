//! Validates the rooms of Distancing and the board of Shisen-Sho.

use super::validate::integer;
use crate::literal::draft::Draft;
use crate::literal::fault::{Fault, Limit};
use crate::literal::markup::Symbol;
use crate::literal::node::{Bracket, Node};
use crate::literal::shape::Shape;
use crate::literal::values::{elements, row_symbols, rows};
use crate::locale::{Msg, msg};
use crate::puzzle::distancing::{Places, Room, Seat};
use crate::puzzle::shisen::{Board, Square, Unpaired};
use crate::puzzle::{Cell, Grid, limits};

pub fn places(draft: &mut Draft, text: &str) -> Result<Places, Fault> {
    let data = draft.data;
    // In a puzzle file, `[["P", "O"]]` is what the judge's signature says: one room of two rows.
    let is_nested = draft.keyed && elements(data, text).any(|room| room.is_group());
    let rooms: Vec<_> = match is_nested || draft.shape == Some(Shape::Rooms) {
        true => elements(data, text).collect(),
        false => vec![data],
    };
    let mut first_zero = None;
    let mut seat = |Symbol { value, span }: Symbol| {
        if value == '0' {
            first_zero.get_or_insert(span);
            return Ok(Seat::Table);
        }
        Seat::from_symbol(value.to_ascii_uppercase())
            .ok_or_else(|| Fault::at(span, msg!("bad-seat", found = value)).mend(msg!("mend-seat")))
    };
    let mut cells_left = limits::CASE_CELLS;
    let read = |room| grid(room, draft.keyed, text, &mut cells_left, &mut seat);
    let rooms: Vec<_> = rooms.into_iter().map(read).collect::<Result<_, _>>()?;
    draft.warnings.extend(first_zero.map(|span| Fault::at(span, msg!("zero-for-o"))));
    if data.is_in(Bracket::Bare) {
        draft.warnings.extend(doubt_about_blank_lines(&rooms, data));
    }
    Ok(Places { rooms })
}

/// Only blank lines part bare rooms, and one may be missing or astray.
fn doubt_about_blank_lines(rooms: &[Room], data: &Node) -> Option<Fault> {
    const JUDGE_SIDE: i32 = 5;
    if let [room] = rooms {
        let is_stack =
            room.cols() == JUDGE_SIDE && room.rows() > JUDGE_SIDE && room.rows() % JUDGE_SIDE == 0;
        let cause = msg!("one-tall-room", rows = room.rows());
        return is_stack.then(|| Fault::at(data.span, cause).mend(msg!("mend-tall-room")));
    }
    let is_uneven =
        |pair: &[Room]| pair[0].cols() == pair[1].cols() && pair[0].rows() != pair[1].rows();
    let second = data.items().get(rooms.windows(2).position(is_uneven)? + 1)?;
    Some(Fault::at(second.span, msg!("uneven-rooms")).mend(msg!("mend-uneven-rooms")))
}

pub fn board(draft: &mut Draft, text: &str) -> Result<Board, Fault> {
    let data = draft.data;
    let mut square = |Symbol { value, span }: Symbol| {
        Square::from_symbol(value.to_ascii_uppercase()).ok_or_else(|| {
            Fault::at(span, msg!("bad-square", found = value)).mend(msg!("mend-square"))
        })
    };
    let board =
        Board::new(grid(data, draft.keyed, text, &mut { limits::CASE_CELLS }, &mut square)?);
    if let Some(Unpaired { letter, cells }) = board.unpaired().first() {
        let culprit = cells.get(2).unwrap_or(&cells[0]);
        let row = rows(data, text).nth(culprit.row as usize);
        let symbol = row.and_then(|row| row_symbols(row, text).nth(culprit.col as usize));
        let more = (cells.len() > 4).then(|| Msg::text("…"));
        let places = Msg::join(cells.iter().take(4).copied().map(Cell::into).chain(more), ", ");
        let cause = msg!("unpaired", letter = *letter, count = cells.len(), cells = places);
        let fault =
            Fault::at(symbol.map_or(data.span, |it| it.span), cause).mend(msg!("mend-unpaired"));
        let is_unfinished = board.unpaired().iter().all(|unpaired| unpaired.cells.len() == 1);
        if !(draft.keyed && is_unfinished) {
            return Err(fault);
        }
        draft.lack = Some(fault);
    }
    let (height, width) = (board.grid().rows(), board.grid().cols());
    for (node, actual, is_height) in [(draft.m, height, true), (draft.n, width, false)] {
        let Some(node) = node else { continue };
        let stated = integer(node, text)?;
        let cause = match is_height {
            true => msg!("wrong-m", stated = stated, actual = actual),
            false => msg!("wrong-n", stated = stated, actual = actual),
        };
        draft.warnings.extend((stated != actual).then(|| Fault::at(node.span, cause)));
    }
    Ok(board)
}

fn grid<T: Copy>(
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
    let usual = *widths
        .iter()
        .rev()
        .max_by_key(rows_of)
        .filter(|_| !cells.is_empty())
        .ok_or_else(no_rows)?;
    match rows(node, text).zip(&widths).enumerate().find(|(_, (_, width))| **width != usual) {
        Some((index, (row, width))) => {
            let cause = msg!("ragged", row = index + 1, found = *width, usual = usual);
            Err(Fault::at(row.span, cause).mend(msg!("mend-ragged")))
        }
        None => Ok(Grid::new(usual, cells)),
    }
}
