//! The parts of a case as they were found in a text, before they are validated.

use super::label::{KEYS, Label};
use super::literal::to_json;
use super::node::{Bracket, Kind, Node};
use super::problem::Fault;
use super::shape::{Shape, shape};
use super::source::Span;
use crate::locale::msg;
use crate::puzzle::{Answer, PuzzleKind};
use crate::text::shorten;

/// An answer that a text gives.
pub struct Claim {
    pub answer: Answer,
    pub span: Span,
}

impl Claim {
    pub fn of(node: &Node, text: &str) -> Self {
        Self { answer: Answer::new(to_json(node, text)), span: node.span }
    }
}

#[derive(Default)]
pub struct Draft<'n> {
    /// One list, or several commands with no brackets around them all.
    pub data: Vec<&'n Node>,
    pub shape: Option<Shape>,
    /// What the data's name or its sizes say that it is.
    pub puzzle: Option<PuzzleKind>,
    /// Whether it comes from a puzzle file's object, where nothing is guessed.
    pub keyed: bool,
    pub m: Option<&'n Node>,
    pub n: Option<&'n Node>,
    pub turns: Option<&'n Node>,
    pub outside: Option<&'n Node>,
    pub title: Option<&'n Node>,
    pub expected: Option<Claim>,
    pub got: Option<Claim>,
    pub warnings: Vec<Fault>,
}

/// The `key: value` fields of an object, as far as they are well formed.
fn fields(node: &Node) -> impl Iterator<Item = Result<[&Node; 2], Span>> {
    let items = node.items();
    items.chunk_by(|_, next| !next.gap.comma).filter_map(|field| {
        let field: Vec<_> = field.iter().filter(|it| it.kind != Kind::Comment).collect();
        match field[..] {
            [] => None,
            [key, Node { kind: Kind::Assign, .. }, value] if key.is_text() => {
                Some(Ok([key, value]))
            }
            [_, Node { kind: Kind::Assign, .. }, _, extra, ..] => Some(Err(extra.span)),
            [.., last] => Some(Err(last.span)),
        }
    })
}

fn is_object(node: &Node, text: &str) -> bool {
    let group = node.group().filter(|group| group.bracket == Bracket::Curly);
    let items = group.into_iter().flat_map(|group| &group.items);
    let mut items = items.filter(|item| item.kind != Kind::Comment);
    items.next().is_some_and(Node::is_text)
        && items.next().is_some_and(|it| it.span.of(text) == ":")
}

fn nearest_key(name: &str) -> &'static str {
    let name = shorten(name, 40).to_lowercase();
    let distance = |key: &&str| strsim::normalized_damerau_levenshtein(key, &name);
    KEYS.into_iter().rev().max_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(KEYS[0])
}

/// The labels of an object's keys. Empty for anything else.
pub fn key_labels<'n>(node: &'n Node, text: &'n str) -> impl Iterator<Item = Label> + 'n {
    let items = node.group().filter(|_| is_object(node, text)).map_or(&[][..], |it| &it.items[..]);
    let keys = items.windows(2).filter(|pair| pair[1].kind == Kind::Assign);
    keys.filter_map(|pair| Label::of(pair[0].span.of(text)))
}

/// Whether the node is a puzzle file's object, perhaps with its main key misspelt.
pub fn is_case_object(node: &Node, text: &str) -> bool {
    let is_misspelt = |[key, value]: [&Node; 2]| misspelt_data_key(key, value, text).is_some();
    key_labels(node, text).any(|label| matches!(label, Label::Data(_)))
        || is_object(node, text) && fields(node).flatten().any(is_misspelt)
}

fn misspelt_data_key(key: &Node, value: &Node, text: &str) -> Option<Label> {
    let name = key.span.of(text);
    let nearest = nearest_key(name);
    let is_close = name.len() < 20 && strsim::damerau_levenshtein(nearest, name) <= 2;
    let is_data =
        || matches!(shape(value, text), Some(Shape::Commands | Shape::Rooms | Shape::Grid));
    Label::of(nearest).filter(|label| matches!(label, Label::Data(_)) && is_close && is_data())
}

impl<'n> Draft<'n> {
    pub fn from_object(object: &'n Node, text: &str) -> Result<Self, Fault> {
        let mut draft = Self { keyed: true, ..Self::default() };
        let has_data_key = key_labels(object, text).any(|label| matches!(label, Label::Data(_)));
        for field in fields(object) {
            let [key, value] = field
                .map_err(|span| Fault::at(span, msg!("bad-field")).mend(msg!("mend-field")))?;
            let name = key.span.of(text);
            let mut label =
                Label::of(name).filter(|it| !matches!(it, Label::Input | Label::Ordinal));
            if label.is_none() {
                let cause = msg!("unknown-key", key = shorten(name, 40));
                let remedy = msg!("mend-key", key = nearest_key(name));
                draft.warnings.push(Fault::at(key.span, cause).mend(remedy));
                label = misspelt_data_key(key, value, text).filter(|_| !has_data_key);
            }
            let is_null =
                value.kind == Kind::Word && matches!(value.span.of(text), "null" | "None");
            let was_set = match label {
                Some(Label::Data(puzzle)) => {
                    draft.data.push(value);
                    draft.shape = shape(value, text);
                    draft.puzzle.replace(puzzle).is_some()
                }
                Some(Label::Got) => draft.got.replace(Claim::of(value, text)).is_some(),
                _ if is_null => false,
                Some(Label::Expected | Label::Result) => {
                    draft.expected.replace(Claim::of(value, text)).is_some()
                }
                Some(label) => draft.slot(label).is_some_and(|slot| slot.replace(value).is_some()),
                None => false,
            };
            if was_set {
                let cause = msg!("repeated-key", key = shorten(name, 40));
                return Err(Fault::at(key.span, cause).mend(msg!("mend-repeated-key")));
            }
        }
        Ok(draft)
    }

    /// Where a plain labelled value goes.
    pub fn slot(&mut self, label: Label) -> Option<&mut Option<&'n Node>> {
        match label {
            Label::M => Some(&mut self.m),
            Label::N => Some(&mut self.n),
            Label::Turns => Some(&mut self.turns),
            Label::Outside => Some(&mut self.outside),
            Label::Title => Some(&mut self.title),
            _ => None,
        }
    }

    pub fn span(&self) -> Span {
        let ends = self.data.first().zip(self.data.last());
        ends.map(|(first, last)| first.span.to(last.span)).unwrap_or_default()
    }
}
