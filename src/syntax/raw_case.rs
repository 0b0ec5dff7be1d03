//! The parts of a case as they were found in a text, before they are validated.

use super::label::{EARLIER_CALLS, ValueLabel};
use super::node::{Node, NodeKind};
use super::object::{MAX_KEY_CHARS, ObjectField, fields, is_case_object, nearest_key};
use super::read_problem::ReadProblem;
use super::shape::{Shape, shape};
use super::span::Span;
use super::values::{elements, to_json};
use crate::locale::msg;
use crate::locale::text::shorten;
use crate::model::{Answer, PuzzleKind};

/// An answer that the text states: the expected one, or the one that a student's program gave.
pub struct StatedAnswer {
    pub answer: Answer,
    pub span: Span,
}

impl StatedAnswer {
    pub fn of(node: &Node, text: &str) -> Self {
        Self { answer: Answer::new(to_json(node, text)), span: node.span }
    }
}

/// The nodes that make up one case, not yet validated.
pub struct RawCase<'n> {
    /// The main argument: the rooms, the board or the commands.
    pub data: &'n Node,
    pub shape: Option<Shape>,
    /// The puzzle whose main argument the data is named after.
    pub puzzle: Option<PuzzleKind>,
    /// True if the case comes from a puzzle file's object, where nothing is guessed.
    pub is_puzzle_file: bool,
    pub m: Option<&'n Node>,
    pub n: Option<&'n Node>,
    pub turns: Option<&'n Node>,
    pub outside: Option<&'n Node>,
    pub title: Option<&'n Node>,
    pub expected: Option<StatedAnswer>,
    pub got: Option<StatedAnswer>,
    /// A list of objects, each with the arguments of a call that comes first.
    pub earlier_calls: Option<&'n Node>,
    pub warnings: Vec<ReadProblem>,
    /// What is missing from a puzzle file that was saved in the middle of an edit.
    pub why_unfinished: Option<ReadProblem>,
}

impl<'n> RawCase<'n> {
    pub fn new(data: &'n Node) -> Self {
        Self {
            data,
            shape: None,
            puzzle: None,
            is_puzzle_file: false,
            m: None,
            n: None,
            turns: None,
            outside: None,
            title: None,
            expected: None,
            got: None,
            earlier_calls: None,
            warnings: Vec::new(),
            why_unfinished: None,
        }
    }

    /// Reads a puzzle file's object, which must have a data key, if only a misspelt one.
    pub fn from_object(object: &'n Node, text: &str) -> Result<Self, ReadProblem> {
        /// Further unknown keys get no warning: these show already that the object is something
        /// else.
        const MOST_UNKNOWN_KEYS: usize = 100;
        let mut raw_case = Self { is_puzzle_file: true, ..Self::new(object) };
        let has_data_key =
            fields(object).flatten().any(|it| matches!(it.label(text), Some(ValueLabel::Data(_))));
        for field in fields(object) {
            let field @ ObjectField { key, value } = field.map_err(|span| {
                ReadProblem::at(span, msg!("bad-field")).with_hint(msg!("mend-field"))
            })?;
            let name = key.span.of(text);
            if name == EARLIER_CALLS
                && raw_case.earlier_calls.is_none()
                && is_list_of_cases(value, text)
            {
                raw_case.earlier_calls = Some(value);
                continue;
            }
            let mut label = ValueLabel::of(name).filter(|it| {
                !matches!(it, ValueLabel::Input | ValueLabel::Solution | ValueLabel::Ordinal)
            });
            if label.is_none() {
                let cause = msg!("unknown-key", key = shorten(name, MAX_KEY_CHARS));
                let hint = msg!("mend-key", key = nearest_key(name));
                if raw_case.warnings.len() < MOST_UNKNOWN_KEYS {
                    raw_case.warnings.push(ReadProblem::at(key.span, cause).with_hint(hint));
                }
                if !has_data_key {
                    label = field.misspelt_data_label(text);
                }
            }
            let is_null =
                value.kind == NodeKind::Word && matches!(value.span.of(text), "null" | "None");
            let was_set = match label {
                Some(ValueLabel::Data(puzzle)) => {
                    raw_case.data = value;
                    raw_case.shape = shape(value, text);
                    raw_case.puzzle.replace(puzzle).is_some()
                }
                Some(ValueLabel::Got) => {
                    raw_case.got.replace(StatedAnswer::of(value, text)).is_some()
                }
                _ if is_null => false,
                Some(ValueLabel::Expected | ValueLabel::Result) => {
                    raw_case.expected.replace(StatedAnswer::of(value, text)).is_some()
                }
                Some(label) => {
                    raw_case.slot(label).is_some_and(|slot| slot.replace(value).is_some())
                }
                None => false,
            };
            if was_set {
                let cause = msg!("repeated-key", key = shorten(name, MAX_KEY_CHARS));
                return Err(ReadProblem::at(key.span, cause).with_hint(msg!("mend-repeated-key")));
            }
        }
        Ok(raw_case)
    }

    /// The field that holds the value with this label. `None` for the data and the answers.
    pub fn slot(&mut self, label: ValueLabel) -> Option<&mut Option<&'n Node>> {
        match label {
            ValueLabel::M => Some(&mut self.m),
            ValueLabel::N => Some(&mut self.n),
            ValueLabel::Turns => Some(&mut self.turns),
            ValueLabel::Outside => Some(&mut self.outside),
            ValueLabel::Title => Some(&mut self.title),
            _ => None,
        }
    }
}

fn is_list_of_cases(node: &Node, text: &str) -> bool {
    node.is_group() && elements(node, text).all(|item| is_case_object(item, text))
}
