//! Tells a puzzle file's JSON object from other things between braces, such as blocks of code.

use super::label::{ValueLabel, keys};
use super::node::{Bracket, Node, NodeKind};
use super::shape::{Shape, shape};
use super::span::Span;
use crate::locale::text::shorten;

/// How many characters of a key are compared with the known keys, and shown in a message.
pub const MAX_KEY_CHARS: usize = 40;

#[derive(Clone, Copy)]
pub struct ObjectField<'n> {
    pub key: &'n Node,
    pub value: &'n Node,
}

impl ObjectField<'_> {
    pub fn label(self, text: &str) -> Option<ValueLabel> {
        ValueLabel::of(self.key.span.of(text))
    }

    /// The label of the data key, such as `board`, that this field's key is a typo for.
    pub fn misspelt_data_label(self, text: &str) -> Option<ValueLabel> {
        const LONGEST_TYPO: usize = 20;
        let name = self.key.span.of(text);
        if name.len() >= LONGEST_TYPO || !self.value.is_group() {
            return None;
        }
        let nearest = nearest_key(name);
        let label = ValueLabel::of(nearest).filter(|label| matches!(label, ValueLabel::Data(_)))?;
        let is_intended = strsim::damerau_levenshtein(nearest, name) <= 2
            && matches!(
                shape(self.value, text),
                Some(Shape::Commands | Shape::Rooms | Shape::Grid)
            );
        is_intended.then_some(label)
    }
}

fn without_comments(items: &[Node]) -> impl Iterator<Item = &Node> + Clone {
    items.iter().filter(|item| item.kind != NodeKind::Comment)
}

/// Each `key: value` field of an object, or the span at which a field is malformed.
pub fn fields(object: &Node) -> impl Iterator<Item = Result<ObjectField<'_>, Span>> {
    object.items().chunk_by(|_, next| !next.gap.comma).filter_map(|field| {
        let field: Vec<_> = without_comments(field).take(4).collect();
        match field[..] {
            [] => None,
            [key, sign, value] if key.is_text() && sign.kind == NodeKind::Assign => {
                Some(Ok(ObjectField { key, value }))
            }
            [.., last] => Some(Err(last.span)),
        }
    })
}

/// Every `key: value` pair between braces, even if the object around it is malformed.
fn pairs<'n>(node: &'n Node, text: &'n str) -> impl Iterator<Item = ObjectField<'n>> {
    let items = without_comments(if node.is_in(Bracket::Curly) { node.items() } else { &[] });
    let signs_and_values = items.clone().skip(1).zip(items.clone().skip(2));
    items.zip(signs_and_values).filter_map(move |(key, (sign, value))| {
        (key.is_text() && sign.span.of(text) == ":").then_some(ObjectField { key, value })
    })
}

/// Whether a field's value is a literal. In code, a value is more often a variable or a type.
fn is_literal(field: ObjectField, text: &str) -> bool {
    match field.value.kind {
        NodeKind::Word => field.value.span.of(text) == "null",
        kind => kind != NodeKind::Assign,
    }
}

/// Whether the node is a puzzle file's object, perhaps malformed or with its data key misspelt.
pub fn is_case_object(node: &Node, text: &str) -> bool {
    let gives_data = |field: &ObjectField| {
        matches!(field.label(text), Some(ValueLabel::Data(_))) && is_literal(*field, text)
            || field.misspelt_data_label(text).is_some()
    };
    let first = without_comments(node.items()).next();
    let opens_as_json = first.is_some_and(|key| key.kind == NodeKind::Quoted);
    // A block of code has colons too, so without quotes every field must be in order.
    pairs(node, text).any(|field| gives_data(&field))
        && (opens_as_json || fields(node).all(|field| field.is_ok()))
}

/// Whether the node is a JSON object with one of the keys `n`, `title` and `expected`.
pub fn has_case_keys(node: &Node, text: &str) -> bool {
    pairs(node, text).any(|field| {
        field.key.kind == NodeKind::Quoted
            && is_literal(field, text)
            && matches!(
                field.label(text),
                Some(ValueLabel::N | ValueLabel::Title | ValueLabel::Expected)
            )
    })
}

/// The key of a puzzle file that is spelt most like `name`.
pub fn nearest_key(name: &str) -> &'static str {
    let name = shorten(name, MAX_KEY_CHARS).to_lowercase();
    let similarity = |key: &&str| strsim::normalized_damerau_levenshtein(key, &name);
    keys().rev().max_by(|a, b| similarity(a).total_cmp(&similarity(b))).unwrap_or_default()
}
