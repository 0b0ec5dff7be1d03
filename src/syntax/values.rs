//! Iterates over a literal's elements, rows and symbols, whatever language it is written in.

use serde_json::Value;

use super::markup::{Symbol, symbols};
use super::node::{Bracket, Node, NodeKind};

/// The values in a list, without the words that spell a constructor or a conversion.
pub fn elements<'n>(node: &'n Node, text: &'n str) -> impl Iterator<Item = &'n Node> {
    let items = node.items();
    let is_bare = node.is_in(Bracket::Bare);
    let fields = items.chunk_by(move |_, next| !(next.gap.comma || next.gap.semicolon || is_bare));
    fields.flat_map(move |field| {
        let has_literal =
            field.iter().any(|it| matches!(it.kind, NodeKind::Group | NodeKind::Quoted));
        let is_syntax = move |item: &Node| match item.kind {
            NodeKind::Comment => true,
            // An operator that was not expanded stays, since dropping it would change the case.
            _ if is_operator(item, text) => false,
            // An unclosed quote stays, so that it is reported.
            NodeKind::Punctuation => has_literal && !item.span.of(text).starts_with(['"', '\'']),
            NodeKind::Word | NodeKind::Assign => has_literal && !is_row_word(item.span.of(text)),
            _ => false,
        };
        field.iter().filter(move |item| !is_syntax(item)).map(move |item| unwrapped(item, text))
    })
}

/// Whether the node is `*` or `+`. The lexer leaves a `*` attached to its operand, as in `*5`.
pub fn is_operator(node: &Node, text: &str) -> bool {
    let written = node.span.of(text);
    let operand = written.strip_prefix('*').or_else(|| written.strip_suffix('*'));
    let is_name = |it: &str| it.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
    node.kind != NodeKind::Quoted && (written == "+" || operand.is_some_and(is_name))
}

fn is_row_word(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'.' | b'*'))
}

/// The argument of a conversion such as `String::from("…")` or `list([…])`, or else the node
/// itself.
fn unwrapped<'n>(node: &'n Node, text: &str) -> &'n Node {
    match node.group().map(|group| &group.items[..]) {
        Some([only]) if is_call(node, text) => only,
        _ => node,
    }
}

/// Whether the node is round brackets that do not make a list of a single value. Those of
/// `listOf(x)` and `(x,)` do.
pub fn is_call(node: &Node, text: &str) -> bool {
    let before = &text[..node.span.start()];
    let builds_list = ["Of", ".of", "asList"].iter().any(|name| before.ends_with(name));
    let is_tuple =
        || node.span.of(text).strip_suffix(')').is_some_and(|it| it.trim_end().ends_with(','));
    node.is_in(Bracket::Round) && !builds_list && !is_tuple()
}

/// The symbols of a row that is written as text or as a list of characters.
pub fn row_symbols<'n>(row: &'n Node, text: &'n str) -> impl Iterator<Item = Symbol> + 'n {
    elements_or_self(row, text).flat_map(move |cell| {
        let blank =
            (cell.kind == NodeKind::Blank).then_some(Symbol { value: '.', span: cell.span });
        cell.pieces().iter().flat_map(move |piece| symbols(text, piece.span)).chain(blank)
    })
}

/// The rows of a grid. A lone word is a grid of one row.
pub fn rows<'n>(grid: &'n Node, text: &'n str) -> impl Iterator<Item = &'n Node> {
    elements_or_self(grid, text)
}

/// The elements of a list. Any other node is its own only element.
fn elements_or_self<'n>(node: &'n Node, text: &'n str) -> impl Iterator<Item = &'n Node> {
    let itself = if node.group().is_none() { Some(node) } else { None };
    elements(node, text).chain(itself)
}

/// Converts any literal to JSON.
pub fn to_json(node: &Node, text: &str) -> Value {
    let content = node.span.of(text);
    match node.kind {
        NodeKind::Number => node.integer(text).map_or_else(|| content.into(), Value::from),
        NodeKind::Group => serde_json::from_str(content)
            .ok()
            .filter(|value: &Value| value.as_object().is_some_and(|object| !object.is_empty()))
            .unwrap_or_else(|| elements(node, text).map(|item| to_json(item, text)).collect()),
        NodeKind::Quoted => {
            serde_json::from_str(&format!("\"{content}\"")).unwrap_or(content.into())
        }
        _ => serde_json::from_str(&content.to_lowercase()).unwrap_or(content.into()),
    }
}
