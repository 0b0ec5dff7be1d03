//! Decides which puzzle a raw case belongs to, and validates it so that it cannot crash a solver.

use std::sync::Arc;

use crate::locale::{Msg, msg};
use crate::model::{Answer, PuzzleKind, Turns};
use crate::puzzles::{Case, Input, for_kind};
use crate::syntax::from_syntax::{FromSyntax, read_integer};
use crate::syntax::raw_case::{RawCase, StatedAnswer};
use crate::syntax::read_problem::ReadProblem;
use crate::syntax::values::{elements, to_json};

/// Builds the case. Tolerated mistakes are added to the raw case's warnings.
pub fn validate(
    raw_case: &mut RawCase,
    text: &str,
    asked: Option<PuzzleKind>,
) -> Result<Case, ReadProblem> {
    let puzzle = identify_puzzle(raw_case, text, asked)?;
    let input = for_kind!(puzzle, P => Input::from(P::read(raw_case, text)?));
    let mut case = Case::new(input);
    read_rule(raw_case, text, &mut case)?;
    case.title = raw_case.title.map(|title| match to_json(title, text) {
        serde_json::Value::String(title) => Msg::text(title),
        other => Msg::text(other),
    });
    case.expected =
        raw_case.expected.take().map(|it| read_expected(it, puzzle)).transpose()?.map(Arc::new);
    case.got = raw_case.got.take().map(|stated| Arc::new(stated.answer));
    for object in raw_case.earlier_calls.iter().flat_map(|list| elements(list, text)) {
        let mut earlier = RawCase::from_object(object, text)?;
        case.earlier_calls.push(validate(&mut earlier, text, Some(puzzle))?.input);
        raw_case.warnings.append(&mut earlier.warnings);
        if let Some(problem) = earlier.why_unfinished {
            return Err(problem);
        }
    }
    Ok(case)
}

/// The puzzle that the data's key or shape shows, or else the one that the user asked for, or else
/// the best fit.
fn identify_puzzle(
    raw_case: &RawCase,
    text: &str,
    asked: Option<PuzzleKind>,
) -> Result<PuzzleKind, ReadProblem> {
    let owns_shape =
        |puzzle: &PuzzleKind| raw_case.shape.is_some() && puzzle.own_shape() == raw_case.shape;
    let evident = if raw_case.is_puzzle_file {
        raw_case.puzzle
    } else {
        PuzzleKind::ALL.into_iter().find(owns_shape)
    };
    match (evident, asked) {
        (Some(found), Some(asked)) if found != asked => {
            let cause = msg!("other-puzzle", found = found.title(), asked = asked.title());
            Err(ReadProblem::at(raw_case.data.span, cause).with_hint(msg!("mend-other-puzzle")))
        }
        (Some(puzzle), _) | (None, Some(puzzle)) => Ok(puzzle),
        (None, None) => puzzle_of_grid(raw_case, text),
    }
}

/// The puzzle that a lone grid fits best. Its name, its sizes or its answer settle a tie.
fn puzzle_of_grid(raw_case: &RawCase, text: &str) -> Result<PuzzleKind, ReadProblem> {
    let fits = PuzzleKind::ALL
        .map(|puzzle| (puzzle, for_kind!(puzzle, P => P::grid_fit(raw_case.data, text))));
    let best_fit = fits.iter().map(|(_, fit)| *fit).max();
    let best: Vec<_> =
        fits.iter().filter(|(_, fit)| Some(*fit) == best_fit).map(|(puzzle, _)| *puzzle).collect();
    if let Some(named) = raw_case.puzzle
        && (best.contains(&named) || !for_kind!(named, P => P::HAS_AMBIGUOUS_KEY))
    {
        return Ok(named);
    }
    if let [only] = best[..] {
        return Ok(only);
    }
    let has_its_sizes =
        |puzzle: &&PuzzleKind| raw_case.m.is_some() && for_kind!(puzzle, P => P::HAS_TWO_SIZES);
    let has_its_answer = |puzzle: &&PuzzleKind| {
        let stated = raw_case.expected.as_ref();
        stated
            .is_some_and(|stated| for_kind!(puzzle, P => P::read_answer(&stated.answer)).is_some())
    };
    let settled = best.iter().find(has_its_sizes).or_else(|| best.iter().find(has_its_answer));
    settled.copied().ok_or_else(|| {
        ReadProblem::at(raw_case.data.span, msg!("room-or-board"))
            .with_hint(msg!("mend-room-or-board"))
    })
}

fn read_rule(raw_case: &mut RawCase, text: &str, case: &mut Case) -> Result<(), ReadProblem> {
    if !case.puzzle().has_turns() {
        let unused = raw_case.turns.into_iter().chain(raw_case.outside);
        raw_case
            .warnings
            .extend(unused.map(|node| ReadProblem::at(node.span, msg!("rule-unused"))));
        return Ok(());
    }
    if let Some(node) = raw_case.turns {
        case.rule.turns = match read_integer(node, text)? {
            1 => Turns::One,
            2 => Turns::Two,
            _ => {
                return Err(
                    ReadProblem::at(node.span, msg!("bad-turns")).with_hint(msg!("mend-turns"))
                );
            }
        };
    }
    if let Some(node) = raw_case.outside {
        case.rule.outside = match node.span.of(text).to_lowercase().as_str() {
            "true" => true,
            "false" => false,
            _ => return Err(ReadProblem::at(node.span, msg!("bad-outside"))),
        };
    }
    Ok(())
}

fn read_expected(
    StatedAnswer { answer, span }: StatedAnswer,
    puzzle: PuzzleKind,
) -> Result<Answer, ReadProblem> {
    for_kind!(puzzle, P => P::read_answer(&answer)).ok_or_else(|| {
        let example = for_kind!(puzzle, P => P::ANSWER_EXAMPLE);
        ReadProblem::at(span, msg!("bad-expected")).with_hint(msg!("mend-like", example = example))
    })
}
