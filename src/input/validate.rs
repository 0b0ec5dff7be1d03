//! Turns a draft into a case that no solver can trip over, or says why it is none.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::{commands, grids};
use crate::literal::census::Census;
use crate::literal::draft::{Claim, Draft};
use crate::literal::fault::Fault;
use crate::literal::node::{Node, is_integer};
use crate::literal::shape::Shape;
use crate::literal::values::to_json;
use crate::locale::text::shorten;
use crate::locale::{Msg, msg};
use crate::puzzle::{Answer, Case, Input, PuzzleKind, Turns};

/// Adds what it forgives to the draft's warnings.
pub fn validate(draft: &mut Draft, text: &str, asked: Option<PuzzleKind>) -> Result<Case, Fault> {
    let puzzle = puzzle(draft, text, asked)?;
    let input: Input = match puzzle {
        PuzzleKind::Distancing => grids::places(draft, text)?.into(),
        PuzzleKind::Shisen => grids::board(draft, text)?.into(),
        PuzzleKind::Pillars => commands::plan(draft, text)?.into(),
    };
    let mut case = Case::new(input);
    read_rule(draft, text, &mut case)?;
    case.title = draft.title.map(|title| match to_json(title, text) {
        serde_json::Value::String(title) => Msg::text(title),
        other => Msg::text(other),
    });
    case.expected = draft.expected.take().map(|it| expected(it, puzzle)).transpose()?.map(Arc::new);
    case.got = draft.got.take().map(|claim| Arc::new(claim.answer));
    Ok(case)
}

fn puzzle(draft: &Draft, text: &str, asked: Option<PuzzleKind>) -> Result<PuzzleKind, Fault> {
    let evident = match draft.shape {
        _ if draft.keyed => draft.puzzle,
        Some(Shape::Commands) => Some(PuzzleKind::Pillars),
        Some(Shape::Rooms) => Some(PuzzleKind::Distancing),
        _ => None,
    };
    match (evident, asked) {
        (Some(found), Some(asked)) if found != asked => {
            let cause = msg!("other-puzzle", found = found.title(), asked = asked.title());
            Err(Fault::at(draft.data.span, cause).mend(msg!("mend-other-puzzle")))
        }
        (Some(puzzle), _) | (None, Some(puzzle)) => Ok(puzzle),
        (None, None) => room_or_board(draft, text),
    }
}

fn room_or_board(draft: &Draft, text: &str) -> Result<PuzzleKind, Fault> {
    let census = Census::of(draft.data, text);
    let answer = draft.expected.as_ref().map(|claim| match claim.answer.parse::<String>() {
        Some(_) => PuzzleKind::Shisen,
        None => PuzzleKind::Distancing,
    });
    match (census.is_valid_room(), census.is_valid_board()) {
        (true, true) => draft.puzzle.or(answer).ok_or_else(|| {
            Fault::at(draft.data.span, msg!("room-or-board")).mend(msg!("mend-room-or-board"))
        }),
        // People call a room `board` too.
        (true, false) => Ok(PuzzleKind::Distancing),
        (false, true) => Ok(draft.puzzle.unwrap_or(PuzzleKind::Shisen)),
        _ if census.is_mostly_seats() => Ok(PuzzleKind::Distancing),
        _ => Ok(draft.puzzle.unwrap_or(PuzzleKind::Shisen)),
    }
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

fn read_rule(draft: &mut Draft, text: &str, case: &mut Case) -> Result<(), Fault> {
    if !case.puzzle().has_turns() {
        let unused = draft.turns.into_iter().chain(draft.outside);
        draft.warnings.extend(unused.map(|node| Fault::at(node.span, msg!("rule-unused"))));
        return Ok(());
    }
    if let Some(node) = draft.turns {
        case.rule.turns = match integer(node, text)? {
            1 => Turns::One,
            2 => Turns::Two,
            _ => return Err(Fault::at(node.span, msg!("bad-turns")).mend(msg!("mend-turns"))),
        };
    }
    if let Some(node) = draft.outside {
        case.rule.outside = match node.span.of(text).to_lowercase().as_str() {
            "true" => true,
            "false" => false,
            _ => return Err(Fault::at(node.span, msg!("bad-outside"))),
        };
    }
    Ok(())
}

fn expected(Claim { answer, span }: Claim, puzzle: PuzzleKind) -> Result<Answer, Fault> {
    let (well_formed, example) = match puzzle {
        PuzzleKind::Distancing => (answer.parse::<Vec<u8>>().map(Answer::new), "[1, 0, 1]"),
        PuzzleKind::Shisen => (
            answer
                .parse::<String>()
                .map(|order| Answer::new(order.trim().nfkc().collect::<String>().to_uppercase())),
            "\"ABCD\"",
        ),
        PuzzleKind::Pillars => {
            (answer.parse::<Vec<[i32; 3]>>().map(Answer::new), "[[1, 0, 0], [1, 1, 1]]")
        }
    };
    well_formed.ok_or_else(|| {
        Fault::at(span, msg!("bad-expected")).mend(msg!("mend-like", example = example))
    })
}
