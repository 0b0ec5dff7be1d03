//! Warns of text that looks like a case, or like a part of one, and was not read.

use super::surroundings::Surroundings;
use crate::input::stream::{EntryRole, StreamEntry};
use crate::locale::msg;
use crate::syntax::content_evidence::is_command;
use crate::syntax::node::{Node, NodeKind};
use crate::syntax::raw_case::RawCase;
use crate::syntax::read_problem::ReadProblem;
use crate::syntax::shape::{COMMAND_LEN, Shape};
use crate::syntax::span::Span;
use crate::syntax::symbol_counts::SymbolCounts;
use crate::syntax::values::{elements, is_operator, row_symbols, rows};

/// Warnings for the cases that were left out because others have a name. A copy of a case that was
/// read, or of a part of one, gets none.
pub fn unnamed_case_warnings(entries: &[StreamEntry], text: &str) -> Vec<ReadProblem> {
    /// Bounds the time, since each left-out case is searched for in all that were read.
    const MOST_EXAMINED: usize = 100;
    let mut left_out = entries.iter().filter(|entry| entry.role == EntryRole::LeftOut).peekable();
    if left_out.peek().is_none() {
        return Vec::new();
    }
    let cases = entries.iter().filter(|entry| entry.is_case());
    let read: String = cases.map(|case| all_symbols(case.node, text)).collect();
    left_out
        .take(MOST_EXAMINED)
        .filter(|entry| !read.contains(&all_symbols(entry.node, text)))
        .map(|entry| {
            ReadProblem::at(entry.node.span, msg!("unnamed-case")).with_hint(msg!("mend-unnamed"))
        })
        .collect()
}

/// All symbols of a list as one string, so that two layouts of a case compare equal.
fn all_symbols(node: &Node, text: &str) -> String {
    if node.is_group() {
        elements(node, text).map(|element| all_symbols(element, text)).collect()
    } else {
        row_symbols(node, text).map(|symbol| symbol.value.to_ascii_uppercase()).collect()
    }
}

impl Surroundings<'_, '_> {
    /// A warning for a row or a command that is on a line next to the data, but is neither part of
    /// it nor its answer.
    pub(super) fn left_out_warning(&self, raw_case: &RawCase) -> Option<ReadProblem> {
        const REACH: usize = 40;
        let lines_apart = |from: usize, to: usize| {
            self.text.get(from..to).map_or(0, |between| between.matches('\n').take(2).count())
        };
        let data = self.data.node.span;
        let touches_above = |it: &&StreamEntry| lines_apart(it.node.span.end(), data.start()) < 2;
        let touches_below = |it: &&StreamEntry| lines_apart(data.end(), it.node.span.start()) < 2;
        let above = self.before.iter().rev().take(REACH).take_while(touches_above).count();
        let below = self.after.iter().take(REACH).take_while(touches_below).count();
        let is_answer = |span: Span| {
            [&raw_case.expected, &raw_case.got]
                .into_iter()
                .flatten()
                .any(|stated| stated.span == span)
        };
        let sides = [&self.before[self.before.len() - above..], &self.after[..below]];
        let mut strays = sides
            .into_iter()
            .flat_map(|side| (0..side.len()).filter_map(move |at| self.part_of_case(&side[at..])));
        let operator = self.after.first().filter(|next| {
            !next.opens_statement && !next.after_comma && is_operator(next.node, self.text)
        });
        let stray =
            operator.map(|it| it.node.span).or_else(|| strays.find(|it| !is_answer(*it)))?;
        Some(ReadProblem::at(stray, msg!("part-left-out")).with_hint(msg!("mend-left-out")))
    }

    /// The row or the command that `entries` starts with.
    fn part_of_case(&self, entries: &[StreamEntry]) -> Option<Span> {
        let first = entries[0].node;
        if entries[0].role == EntryRole::LeftOut {
            return None;
        }
        if self.shape != Shape::Commands {
            let is_symbol = |node: &&Node| node.is_text() && node.span.range().len() == 1;
            let spaced = entries.iter().map(|entry| entry.node).take_while(is_symbol);
            let spaced = Node::bare_list(spaced.cloned().collect());
            return [first, &spaced]
                .into_iter()
                .find(|it| self.is_like_data_row(it))
                .map(|it| it.span);
        }
        let nodes: Vec<_> = if first.is_group() {
            elements(first, self.text).take(COMMAND_LEN + 1).collect()
        } else {
            entries.iter().take(COMMAND_LEN).map(|entry| entry.node).collect()
        };
        let numbers: Vec<_> = nodes.iter().map_while(|node| node.integer(self.text)).collect();
        let is_assigned = self.text[..first.span.start()].trim_end().ends_with('=');
        (is_command(&numbers) && !is_assigned)
            .then(|| nodes[0].span.to(nodes[COMMAND_LEN - 1].span))
    }

    /// Whether a node has the width and the kind of symbols of the data's first row.
    fn is_like_data_row(&self, node: &Node) -> bool {
        /// Shorter words are too common to be taken for rows.
        const MIN_WIDTH: usize = 3;
        let mut grid = self.data.node;
        if self.shape == Shape::Rooms {
            grid = elements(grid, self.text).next().unwrap_or(grid);
        }
        let Some(row) = rows(grid, self.text).next() else { return false };
        if !matches!(node.kind, NodeKind::Word | NodeKind::Quoted | NodeKind::Group) {
            return false;
        }
        let own = SymbolCounts::of(row, self.text);
        let other = SymbolCounts::of(node, self.text);
        let has_tiles_and_gaps = other.is_upper_case()
            && node.span.of(self.text).trim_end_matches('.').contains(['.', '*']);
        let is_alike =
            if own.is_mostly_seats() { other.is_mostly_seats() } else { has_tiles_and_gaps };
        is_alike && other.total() == own.total() && own.total() >= MIN_WIDTH
    }
}
