//! Rates how much a list looks like a case by its content alone.

use super::node::{Bracket, Node, NodeKind};
use super::shape::{COMMAND_LEN, SAMPLE_LEN, Shape};
use super::symbol_counts::SymbolCounts;
use super::values::{elements, row_symbols, rows};

/// How strongly a list's content suggests a case, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum ContentEvidence {
    /// Not a case, unless the context says that it is one.
    Weak,
    /// A case, perhaps with a typo, unless it is part of some code.
    Moderate,
    /// A case with a typo, wherever it stands.
    Strong,
    /// A valid case that nobody would write for another purpose.
    Conclusive,
}

pub fn content_evidence(node: &Node, shape: Shape, text: &str) -> ContentEvidence {
    match shape {
        Shape::Commands => rate_commands(node, text),
        Shape::Rooms | Shape::Grid => rate_grids(node, shape, text),
        Shape::Numbers | Shape::Parts | Shape::Empty => ContentEvidence::Weak,
    }
}

/// Whether the numbers are in range for a command.
pub fn is_command(numbers: &[i32]) -> bool {
    matches!(*numbers, [x, y, 0 | 1, 0 | 1] if x >= 0 && y >= 0)
}

/// Rates a list of commands. A solution's table of directions has four numbers a row too, so the
/// test is whether the rows build something from the floor up.
fn rate_commands(node: &Node, text: &str) -> ContentEvidence {
    // One number more than a command has is enough to show that a row is too long.
    let numbers =
        |row| elements(row, text).take(COMMAND_LEN + 1).filter_map(|it| it.integer(text)).collect();
    let rows: Vec<Vec<i32>> = elements(node, text).take(SAMPLE_LEN).map(numbers).collect();
    let commands = rows.iter().filter(|row| is_command(row));
    let installs = commands.clone().filter(|row| matches!(row[..], [_, y, kind, 1] if y >= kind));
    let builds_up = installs.clone().any(|row| row[1] == 0)
        && installs.count() * 3 >= rows.len()
        && rows.iter().flatten().all(|number| *number >= 0);
    match commands.count() {
        count if builds_up && count == rows.len() => ContentEvidence::Conclusive,
        _ if builds_up => ContentEvidence::Strong,
        count if count * 2 >= rows.len() => ContentEvidence::Moderate,
        _ => ContentEvidence::Weak,
    }
}

/// Whether any text in the node stands in quotes, which a variable's name never does.
pub fn is_quoted(node: &Node) -> bool {
    node.kind == NodeKind::Quoted || node.items().iter().any(is_quoted)
}

fn rate_grids(node: &Node, shape: Shape, text: &str) -> ContentEvidence {
    /// Fewer cells than this may be the patterns that a solution looks for, such as `PP` and `POP`.
    const MIN_CELLS: usize = 9;
    const MIN_ROWS: usize = 3;

    let counts = SymbolCounts::of(node, text);
    let is_wide = rows(node, text).any(|row| row_symbols(row, text).nth(1).is_some());
    let has_rows = |count: usize| rows(node, text).nth(count - 1).is_some();
    let has_many_seats = counts.total() >= MIN_CELLS || shape == Shape::Rooms && is_quoted(node);
    let is_room = counts.is_like_room() && has_many_seats;
    let is_expression = !is_quoted(node)
        && (node.is_in(Bracket::Round)
            || node.span.of(text).contains('_') && !counts.is_like_room());
    // A tag in a title, as in `[PCCP] Week 1`.
    let is_tag =
        node.is_in(Bracket::Square) && !is_quoted(node) && !has_rows(2) && shape == Shape::Grid;
    if !counts.resembles_puzzle() || !is_wide || is_expression || is_tag {
        return ContentEvidence::Weak;
    }
    if counts.is_valid_room() && is_room {
        return ContentEvidence::Conclusive;
    }
    if !counts.is_upper_case() {
        let is_intended = is_quoted(node) || counts.has_empty_cells_or_walls() && has_rows(2);
        let is_case = counts.is_playable() && is_intended || is_room;
        return if is_case { ContentEvidence::Moderate } else { ContentEvidence::Weak };
    }
    let is_board = counts.is_playable() && !counts.is_valid_room();
    let is_like_board = counts.has_empty_cells_or_walls()
        && counts.total() >= MIN_CELLS
        && has_rows(MIN_ROWS)
        && (is_quoted(node) || node.is_in(Bracket::Bare));
    if is_board && (is_quoted(node) || has_rows(2)) {
        ContentEvidence::Conclusive
    } else if is_room || is_like_board {
        ContentEvidence::Strong
    } else {
        ContentEvidence::Moderate
    }
}
