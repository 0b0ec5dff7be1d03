//! Tells what a list is by its shape: commands, rooms, a grid or an answer.

use super::markup::symbols;
use super::node::{Bracket, Node, NodeKind};
use super::symbol_counts::SymbolCounts;
use super::values::{elements, is_call};

/// The numbers in a command: `x`, `y`, the kind of part, and whether to install it.
pub const COMMAND_LEN: usize = 4;
/// The numbers in a part of an answer, which is a command without its last number.
pub const PART_LEN: usize = COMMAND_LEN - 1;
/// How many elements of a list are looked at to classify it.
pub const SAMPLE_LEN: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Commands,
    Rooms,
    /// One room, or a board.
    Grid,
    /// A flat list of numbers: verdicts, or one command.
    Numbers,
    /// Lists of three numbers: the answer to commands.
    Parts,
    Empty,
}

/// The first elements of a list, which are enough to classify it. Validation reads all of them.
fn sample<'n>(node: &'n Node, text: &'n str) -> impl Iterator<Item = &'n Node> {
    elements(node, text).take(SAMPLE_LEN)
}

/// Whether at least half of the elements pass, so that a list with typos is still recognized.
fn mostly(node: &Node, text: &str, test: impl Fn(&Node) -> bool) -> bool {
    let count = |(passed, all), item| (passed + usize::from(test(item)), all + 1);
    let (passed, all) = sample(node, text).fold((0, 0), count);
    passed > 0 && passed * 2 >= all
}

fn is_flat(node: &Node, text: &str) -> bool {
    node.is_group() && sample(node, text).all(|item| !item.is_group())
}

fn is_row_text(node: &Node, text: &str) -> bool {
    let content = node.span.of(text);
    match node.kind {
        NodeKind::Quoted => {
            !content.trim().is_empty() && content.chars().any(|c| c.is_ascii() || c == '…')
        }
        NodeKind::Word => {
            !content.contains(|c: char| c.is_lowercase() && !"pox".contains(c))
                || content.contains(['.', '*'])
        }
        _ => false,
    }
}

pub fn is_character_row(node: &Node, text: &str) -> bool {
    let is_character = |cell: &Node| match cell.kind {
        NodeKind::Blank => true,
        _ => cell.is_text() && symbols(text, cell.span).count() == 1,
    };
    is_flat(node, text)
        && sample(node, text).all(|cell| symbols(text, cell.span).nth(1).is_none())
        && mostly(node, text, is_character)
}

fn is_grid(node: &Node, text: &str) -> bool {
    let is_bare = node.is_in(Bracket::Bare);
    let is_row = |row: &Node| is_row_text(row, text) || is_bare && row.is_text();
    // Two sizes and a board are a call's arguments, not three rows.
    let holds_lists = sample(node, text).any(|row| row.is_group() && !is_character_row(row, text));
    let mixes_kinds = sample(node, text).any(|it| it.is_group())
        && !is_bare
        && sample(node, text).any(|it| !it.is_group());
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
    let group = node.group()?;
    if is_call(node, text) && sample(node, text).nth(1).is_none() {
        return None;
    }
    let Some(first) = sample(node, text).next() else { return Some(Shape::Empty) };
    let is_object = group.items.get(1).is_some_and(|item| item.kind == NodeKind::Assign)
        && group.items.get(2).is_none_or(|item| item.kind != NodeKind::Assign);
    if is_object {
        None
    } else if number_count(node, text).is_some() {
        Some(Shape::Numbers)
    } else if sample(node, text).all(|item| number_count(item, text) == Some(PART_LEN)) {
        Some(Shape::Parts)
    } else if first.is_group() && is_commands(node, text) {
        Some(Shape::Commands)
    } else if is_grid(node, text) {
        Some(Shape::Grid)
    } else if first.is_group() && is_rooms(node, text) {
        Some(Shape::Rooms)
    } else {
        None
    }
}

fn is_commands(node: &Node, text: &str) -> bool {
    let is_like_command = |item: &Node| {
        is_flat(item, text)
            && mostly(item, text, Node::is_number)
            && elements(item, text).count() == COMMAND_LEN
    };
    let is_list_of_rows = mostly(node, text, |item| is_flat(item, text))
        || sample(node, text).all(|item| item.is_number() || item.is_group());
    is_list_of_rows
        && sample(node, text).all(|item| !item.is_group() || is_flat(item, text))
        && sample(node, text)
            .any(|item| number_count(item, text) == Some(COMMAND_LEN) || is_like_command(item))
}

fn is_rooms(node: &Node, text: &str) -> bool {
    mostly(node, text, |room| room.is_group() && is_grid(room, text))
        && SymbolCounts::of(node, text).is_mostly_seats()
}
