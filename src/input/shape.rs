//! Tells what a list is by its shape: commands, rooms, a grid or an answer.

use serde_json::Value;

use super::census::Census;
use super::lexer::Bracket;
use super::markup::{Symbol, symbols};
use super::tree::{Kind, Node};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Commands,
    Rooms,
    /// One room, or a board.
    Grid,
    /// A flat list of numbers: verdicts, or one command.
    Numbers,
    /// Lists of three numbers: the answer of Pillars & Beams.
    Parts,
    Empty,
}

/// The values in a list, without the words that spell a constructor or a conversion.
pub fn elements<'n>(node: &'n Node, text: &'n str) -> impl Iterator<Item = &'n Node> {
    let items = node.group().map_or(&[][..], |group| &group.items[..]);
    let is_bare = node.group().is_some_and(|group| group.bracket == Bracket::Bare);
    let fields = items.chunk_by(move |_, next| !(next.gap.comma || next.gap.semicolon || is_bare));
    fields.flat_map(move |field| {
        let has_literal = field.iter().any(|it| matches!(it.kind, Kind::Group(_) | Kind::Quoted));
        let is_syntax = move |item: &Node| match item.kind {
            Kind::Comment => true,
            // An unclosed quote is damage, not syntax.
            Kind::Mark => has_literal && !item.span.of(text).starts_with(['"', '\'']),
            Kind::Word | Kind::Assign => has_literal && !is_row_word(item.span.of(text)),
            _ => false,
        };
        field.iter().filter(move |item| !is_syntax(item)).map(move |item| unwrapped(item, text))
    })
}

fn is_row_word(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'.' | b'*'))
}

/// The argument of `String::from("…")` or `list([…])`.
fn unwrapped<'n>(node: &'n Node, text: &str) -> &'n Node {
    match node.group().map(|group| &group.items[..]) {
        Some([only]) if is_call(node, text) => only,
        _ => node,
    }
}

/// Whether the node is round brackets that, around one value, would not make a list of it.
fn is_call(node: &Node, text: &str) -> bool {
    let before = &text[..node.span.start()];
    let builds_list = ["Of", ".of", "asList"].iter().any(|name| before.ends_with(name));
    let is_tuple =
        || node.span.of(text).strip_suffix(')').is_some_and(|it| it.trim_end().ends_with(','));
    node.group().is_some_and(|group| group.bracket == Bracket::Round) && !builds_list && !is_tuple()
}

/// The symbols of a row that is written as text or as a list of characters.
pub fn row_symbols<'n>(row: &'n Node, text: &'n str) -> impl Iterator<Item = Symbol> + 'n {
    let cells = elements(row, text).chain(row.group().is_none().then_some(row));
    cells.flat_map(move |cell| {
        let blank =
            matches!(cell.kind, Kind::Blank).then_some(Symbol { value: '.', span: cell.span });
        symbols(text, cell.span).chain(blank)
    })
}

/// The rows of a grid. A lone word is a grid of one row.
pub fn rows<'n>(grid: &'n Node, text: &'n str) -> impl Iterator<Item = &'n Node> {
    elements(grid, text).chain(grid.group().is_none().then_some(grid))
}

/// Enough of a list to tell what it is. Validation reads all of it.
fn sample<'n>(node: &'n Node, text: &'n str) -> impl Iterator<Item = &'n Node> {
    elements(node, text).take(500)
}

/// Whether most of the elements pass, so that a damaged list is still known for what it is.
fn mostly(node: &Node, text: &str, test: impl Fn(&Node) -> bool) -> bool {
    let count = |(passed, all), item| (passed + usize::from(test(item)), all + 1);
    let (passed, all) = sample(node, text).fold((0, 0), count);
    passed > 0 && passed * 2 >= all
}

fn is_flat(node: &Node, text: &str) -> bool {
    node.group().is_some() && sample(node, text).all(|item| item.group().is_none())
}

fn is_row_text(node: &Node, text: &str) -> bool {
    let content = node.span.of(text);
    match node.kind {
        Kind::Quoted => {
            !content.trim().is_empty() && content.chars().any(|c| c.is_ascii() || c == '…')
        }
        Kind::Word => {
            !content.contains(|c: char| c.is_lowercase() && !"pox".contains(c))
                || content.contains(['.', '*'])
        }
        _ => false,
    }
}

fn is_character_row(node: &Node, text: &str) -> bool {
    let is_character = |cell: &Node| match cell.kind {
        Kind::Blank => true,
        _ => cell.is_text() && symbols(text, cell.span).count() == 1,
    };
    is_flat(node, text)
        && sample(node, text).all(|cell| symbols(text, cell.span).nth(1).is_none())
        && mostly(node, text, is_character)
}

fn is_grid(node: &Node, text: &str) -> bool {
    let is_bare = node.group().is_some_and(|group| group.bracket == Bracket::Bare);
    let is_row = |row: &Node| is_row_text(row, text) || is_bare && row.is_text();
    // Two sizes and a board are a call's arguments, not three rows.
    let holds_lists =
        sample(node, text).any(|row| row.group().is_some() && !is_character_row(row, text));
    let mixes_kinds = sample(node, text).any(|it| it.group().is_some())
        && !is_bare
        && sample(node, text).any(|it| it.group().is_none());
    !holds_lists
        && !mixes_kinds
        && mostly(node, text, |row| is_row(row) || is_character_row(row, text))
}

/// How many numbers a flat list of numbers has.
fn number_count(node: &Node, text: &str) -> Option<usize> {
    let is_digits = |item: &Node| {
        item.is_number() || item.is_text() && Node::word_or_number(text, item.span).is_number()
    };
    let mut values = sample(node, text);
    values
        .try_fold(0, |count, item| is_digits(item).then_some(count + 1))
        .filter(|count| *count > 0)
}

pub fn shape(node: &Node, text: &str) -> Option<Shape> {
    let group =
        node.group().filter(|_| !is_call(node, text) || sample(node, text).nth(1).is_some())?;
    let is_object = group.items.get(1).is_some_and(|item| matches!(item.kind, Kind::Assign))
        && group.items.get(2).is_none_or(|item| !matches!(item.kind, Kind::Assign));
    let Some(first) = sample(node, text).next() else { return Some(Shape::Empty) };
    let every = |test: &dyn Fn(&Node) -> bool| sample(node, text).all(test);
    let has_four = |item: &Node| {
        is_flat(item, text)
            && mostly(item, text, Node::is_number)
            && elements(item, text).count() == 4
    };
    Some(match () {
        _ if is_object => return None,
        _ if number_count(node, text).is_some() => Shape::Numbers,
        _ if every(&|item| number_count(item, text) == Some(3)) => Shape::Parts,
        _ if first.group().is_some()
            && (mostly(node, text, |item| is_flat(item, text))
                || every(&|item| item.is_number() || item.group().is_some()))
            && every(&|item| item.group().is_none() || is_flat(item, text))
            && sample(node, text).any(|it| number_count(it, text) == Some(4) || has_four(it)) =>
        {
            Shape::Commands
        }
        _ if is_grid(node, text) => Shape::Grid,
        _ if first.group().is_some()
            && mostly(node, text, |room| room.group().is_some() && is_grid(room, text))
            && Census::of(node, text).is_mostly_seats() =>
        {
            Shape::Rooms
        }
        _ => return None,
    })
}

/// Any literal as JSON.
pub fn to_json(node: &Node, text: &str) -> Value {
    let content = node.span.of(text);
    match node.kind {
        Kind::Number(Some(number)) => number.into(),
        Kind::Group(_) => serde_json::from_str(content)
            .ok()
            .filter(|value: &Value| value.as_object().is_some_and(|object| !object.is_empty()))
            .unwrap_or_else(|| elements(node, text).map(|item| to_json(item, text)).collect()),
        Kind::Quoted => serde_json::from_str(&format!("\"{content}\"")).unwrap_or(content.into()),
        _ => serde_json::from_str(&content.to_lowercase()).unwrap_or(content.into()),
    }
}
