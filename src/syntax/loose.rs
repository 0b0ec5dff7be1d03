//! Makes one list of rows or commands that follow each other with no brackets around them all.

use super::label::ValueLabel;
use super::node::{Bracket, Node, NodeKind};
use super::shape::{COMMAND_LEN, Shape, is_character_row, shape};
use super::symbol_counts::SymbolCounts;
use super::values::elements;

/// How many nodes, such as the words of a note, are searched for the next row.
const LONGEST_NOTE: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum RowKind {
    Numbers,
    Characters,
}

/// Replaces each run of rows in `nodes[first..]` with one list. Notes between two rows are dropped.
pub fn group_rows(nodes: &mut Vec<Node>, first: usize, text: &str) {
    let mut kept = first;
    let mut at = first;
    while at < nodes.len() {
        let run = RowRun::starting(&nodes[at..], nodes[first..kept].last(), text);
        let end = at + run.as_ref().map_or(1, RowRun::length);
        match run.filter(|run| run.is_list) {
            Some(run) => {
                nodes[kept] = run.into_list(&mut nodes[at..end], text);
                kept += 1;
            }
            None => {
                for index in at..end {
                    nodes.swap(kept, index);
                    kept += 1;
                }
            }
        }
        at = end;
    }
    nodes.truncate(kept);
}

/// Flat lists of one kind, one after another.
struct RowRun {
    kind: RowKind,
    /// The index of each row, counted in nodes from the first row.
    offsets: Vec<usize>,
    /// Whether there are enough rows to make a list of them.
    is_list: bool,
}

impl RowRun {
    fn starting(nodes: &[Node], before: Option<&Node>, text: &str) -> Option<Self> {
        let kind = row_kind(&nodes[0], text)?;
        let gap = nodes[0].gap;
        let beside = if gap.newline || gap.semicolon { None } else { before };
        // What follows a list on its line is that list's answer.
        if beside.is_some_and(Node::is_group) {
            return None;
        }
        let next = |at: &usize| next_row(nodes, *at, kind, text);
        let offsets: Vec<_> = std::iter::successors(Some(0), next).collect();
        let commands =
            offsets.iter().filter(|at| elements(&nodes[**at], text).count() == COMMAND_LEN);
        let is_list = match kind {
            RowKind::Characters => offsets.len() > 1,
            RowKind::Numbers if beside.is_some_and(Node::is_number) => commands.count() > 0,
            RowKind::Numbers => commands.count() > 1,
        };
        Some(Self { kind, offsets, is_list })
    }

    fn length(&self) -> usize {
        self.offsets.last().map_or(1, |last| last + 1)
    }

    /// Moves the rows into one list. Blank lines split rows of characters into rooms.
    fn into_list(self, nodes: &mut [Node], text: &str) -> Node {
        let gap = nodes[0].gap;
        let is_same_grid = |a: &usize, b: &usize| {
            self.kind == RowKind::Numbers || !has_blank_line(&nodes[*a], &nodes[*b], text)
        };
        let grids: Vec<_> = self.offsets.chunk_by(is_same_grid).collect();
        let mut list_of = |offsets: &[usize]| {
            Node::bare_list(offsets.iter().map(|offset| nodes[*offset].take()).collect())
        };
        let list = match grids[..] {
            [only] => list_of(only),
            _ => Node::bare_list(grids.into_iter().map(list_of).collect()),
        };
        list.with_gap(gap)
    }
}

fn row_kind(node: &Node, text: &str) -> Option<RowKind> {
    let group = node.group()?;
    if !group.closed || group.bracket == Bracket::Bare {
        return None;
    }
    match shape(node, text)? {
        Shape::Numbers => Some(RowKind::Numbers),
        Shape::Grid if is_character_row(node, text) && group.items.len() > 1 => {
            Some(RowKind::Characters)
        }
        _ => None,
    }
}

/// The index of the row after the one at `at`, if only a note or a row number stands between them.
fn next_row(nodes: &[Node], at: usize, kind: RowKind, text: &str) -> Option<usize> {
    /// The most words that may stand before a row on its line, as in `Command 2:`.
    const LONGEST_NUMBERING: usize = 3;
    let mut line_ends = 0;
    let mut words_on_line = 0;
    for (next, node) in nodes.iter().enumerate().skip(at + 1).take(LONGEST_NOTE) {
        if node.gap.newline && node.kind != NodeKind::Comment {
            line_ends += 1;
            words_on_line = 0;
        }
        if line_ends > 1 || node.gap.semicolon {
            return None;
        }
        if row_kind(node, text) == Some(kind) {
            let is_seats = |row: &Node| SymbolCounts::of(row, text).is_mostly_seats();
            let opens_another_case = match kind {
                RowKind::Numbers => {
                    nodes[next - 1].is_number() && !node.gap.newline && line_ends > 0
                }
                RowKind::Characters => {
                    has_blank_line(&nodes[at], node, text)
                        && !(is_seats(&nodes[at]) && is_seats(node))
                }
            };
            let is_in_sentence = words_on_line > if line_ends == 0 { 0 } else { LONGEST_NUMBERING };
            return (!opens_another_case && !is_in_sentence).then_some(next);
        }
        words_on_line += usize::from(node.is_text() || node.is_number());
        let written = node.span.of(text);
        let is_label =
            node.is_text() && ValueLabel::of(written).is_some_and(|it| it != ValueLabel::Ordinal);
        let is_assignment = line_ends > 0 && written == "=";
        if is_label || is_assignment || node.is_group() && !node.is_in(Bracket::Round) {
            return None;
        }
    }
    None
}

fn has_blank_line(earlier: &Node, later: &Node, text: &str) -> bool {
    let between = text.get(earlier.span.end()..later.span.start()).unwrap_or_default();
    between.matches('\n').count() > 1
}
