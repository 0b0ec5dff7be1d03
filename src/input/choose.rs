//! Decides which of a stream's lists are cases. The weaker a list's context evidence, the stronger
//! its content evidence must be.

use super::context_evidence::ContextEvidence;
use super::stream::{CaseDefect, EntryRole, StreamEntry};
use crate::model::PuzzleKind;
use crate::syntax::content_evidence::{ContentEvidence, content_evidence, is_quoted};
use crate::syntax::node::{Bracket, NodeKind};
use crate::syntax::shape::Shape;
use crate::syntax::symbol_counts::SymbolCounts;
use crate::syntax::values::rows;

/// Gives each entry that is a case, or a broken one, its role.
pub fn choose(entries: &mut [StreamEntry], text: &str) {
    let mut last_resorts = Vec::new();
    for at in 0..entries.len() {
        let Some(candidate) = Candidate::at(entries, at, text) else { continue };
        if candidate.is_case() {
            entries[at].context.evidence = candidate.context_evidence;
            entries[at].role = candidate.role();
        } else if candidate.is_last_resort(entries.len()) {
            last_resorts.push((at, candidate.role()));
        }
    }
    leave_out_unnamed(entries, text);
    if !entries.iter().any(StreamEntry::is_case) {
        for (at, role) in last_resorts {
            entries[at].role = role;
        }
    }
    flag_broken_rows(entries, text);
}

/// An entry that may be a case's data, with the evidence for that.
struct Candidate<'n, 't> {
    entry: StreamEntry<'n>,
    text: &'t str,
    shape: Shape,
    context_evidence: ContextEvidence,
    content_evidence: ContentEvidence,
    /// Whether the numbers before the entry could be its sizes.
    has_sizes: bool,
}

impl<'n, 't> Candidate<'n, 't> {
    fn at(entries: &[StreamEntry<'n>], at: usize, text: &'t str) -> Option<Self> {
        let entry = entries[at];
        let mut context_evidence = entry.context.evidence;
        let is_named_commands =
            entry.context.puzzle.and_then(PuzzleKind::own_shape) == Some(Shape::Commands);
        let shape = match entry.role {
            EntryRole::List(shape @ (Shape::Commands | Shape::Rooms | Shape::Grid)) => shape,
            // After a size, this is an empty list of commands, or an answer pasted in their place.
            EntryRole::List(Shape::Empty | Shape::Parts)
                if context_evidence == ContextEvidence::AfterSizes =>
            {
                Shape::Commands
            }
            EntryRole::List(Shape::Parts) if is_named_commands => Shape::Commands,
            EntryRole::Leaf if context_evidence > ContextEvidence::Embedded => Shape::Grid,
            _ => return None,
        };
        // People call the wall `board` too, so another puzzle's name is no evidence for commands.
        if shape == Shape::Commands && entry.context.puzzle.is_some() && !is_named_commands {
            context_evidence = ContextEvidence::Embedded;
        }
        let has_sizes = match (shape, &numbers_before(entries, at, text)[..]) {
            (Shape::Commands, [.., n]) => *n > 0,
            (Shape::Grid, [.., m, _]) => {
                context_evidence > ContextEvidence::Embedded
                    || rows(entry.node, text).count() == *m as usize
            }
            _ => false,
        };
        let content_evidence = content_evidence(entry.node, shape, text);
        Some(Self { entry, text, shape, context_evidence, content_evidence, has_sizes })
    }

    fn is_case(&self) -> bool {
        let node = self.entry.node;
        if !node.is_group() {
            return self.is_lone_row();
        }
        // An unquoted word may be a variable, so it has to look like a row.
        let is_literal = self.shape == Shape::Commands || is_quoted(node);
        let is_bracketed = !node.is_in(Bracket::Bare);
        let needed = match self.context_evidence {
            ContextEvidence::Named if is_literal && !node.is_in(Bracket::Round) => {
                ContentEvidence::Weak
            }
            ContextEvidence::Named | ContextEvidence::AfterSizes | ContextEvidence::Alone
                if self.has_sizes =>
            {
                let is_intended = is_literal || SymbolCounts::of(node, self.text).is_upper_case();
                if is_intended { ContentEvidence::Weak } else { ContentEvidence::Moderate }
            }
            ContextEvidence::Alone if is_literal && is_bracketed && self.shape != Shape::Grid => {
                ContentEvidence::Weak
            }
            ContextEvidence::Embedded if !self.has_sizes => ContentEvidence::Strong,
            _ => ContentEvidence::Moderate,
        };
        self.content_evidence >= needed
    }

    /// Whether a single word is a board of one row.
    fn is_lone_row(&self) -> bool {
        let is_named = self.context_evidence == ContextEvidence::Named
            && self.entry.node.kind == NodeKind::Word;
        if !self.entry.opens_statement && !is_named
            || self.content_evidence < ContentEvidence::Moderate
        {
            return false;
        }
        let counts = SymbolCounts::of(self.entry.node, self.text);
        counts.is_upper_case() && (counts.is_playable() || self.has_sizes)
    }

    /// Whether to read this near miss if the text has no case, since its error says more than "no
    /// puzzle found".
    fn is_last_resort(&self, entry_count: usize) -> bool {
        /// In a longer text, a near miss is just a part of something else.
        const MOST_ENTRIES: usize = 12;
        if self.context_evidence == ContextEvidence::Embedded || entry_count > MOST_ENTRIES {
            return false;
        }
        let counts = SymbolCounts::of(self.entry.node, self.text);
        let is_list = self.entry.node.is_group();
        is_list && (self.shape == Shape::Commands || counts.is_upper_case())
            || entry_count == 1 && (counts.is_playable() || is_list && counts.resembles_puzzle())
    }

    fn role(&self) -> EntryRole {
        let node = self.entry.node;
        let is_open_call = self.shape == Shape::Grid && node.is_in(Bracket::Round);
        if node.unclosed().is_some() && !is_open_call {
            EntryRole::Broken(CaseDefect::Unclosed)
        } else {
            EntryRole::Data(self.shape)
        }
    }
}

/// Up to two numbers just before the entry at `at`, with at most a constructor between.
fn numbers_before(entries: &[StreamEntry], at: usize, text: &str) -> Vec<i32> {
    const REACH: usize = 8;
    let is_filler = |it: &&StreamEntry| {
        matches!(it.node.kind, NodeKind::Word | NodeKind::Punctuation) && !it.opens_statement
    };
    let before = entries[at.saturating_sub(REACH)..at].iter().rev().skip_while(is_filler);
    let sizes = before.take(2).take_while(|it| it.node.is_number());
    let mut numbers: Vec<_> = sizes.map(|it| it.node.integer(text).unwrap_or(i32::MAX)).collect();
    numbers.reverse();
    numbers
}

/// If the text names any of its cases, demotes the cases that have neither a name nor sizes.
fn leave_out_unnamed(entries: &mut [StreamEntry], text: &str) {
    let has_objects = entries.iter().any(|entry| entry.role == EntryRole::Object);
    let is_named = |entry: &StreamEntry| {
        matches!(entry.role, EntryRole::Data(_))
            && entry.context.evidence >= ContextEvidence::PassedToSolution
    };
    let has_names = has_objects || entries.iter().any(is_named);
    let has_lists = entries.iter().any(|entry| matches!(entry.role, EntryRole::Data(_)));
    for entry in entries {
        let context_evidence = entry.context.evidence;
        entry.role = match entry.role {
            EntryRole::Data(shape)
                if has_names && context_evidence < ContextEvidence::AfterSizes =>
            {
                match content_evidence(entry.node, shape, text) {
                    ContentEvidence::Strong | ContentEvidence::Conclusive => EntryRole::LeftOut,
                    _ if entry.node.is_group() => EntryRole::List(shape),
                    _ => EntryRole::Leaf,
                }
            }
            EntryRole::Broken(CaseDefect::Unclosed)
                if has_names && context_evidence == ContextEvidence::Embedded =>
            {
                EntryRole::LeftOut
            }
            // Only among a puzzle file's objects is a `title` or an `n` a sign of a case.
            EntryRole::Broken(CaseDefect::NoData) if has_lists && !has_objects => EntryRole::Leaf,
            role => role,
        };
    }
}

/// Marks as broken a table row that is next to a case's row but has no readable data. It would
/// otherwise be skipped as prose.
fn flag_broken_rows(entries: &mut [StreamEntry], text: &str) {
    let is_row = |row: &[StreamEntry]| {
        let first = row[0].node;
        let last = row[row.len() - 1].node;
        let between = text.get(first.span.end()..last.span.start());
        matches!(first.kind, NodeKind::Number | NodeKind::Quoted | NodeKind::Group)
            && between.is_some_and(|it| it.contains(['\t', '|']))
    };
    let is_case_row = |row: &[StreamEntry]| row.iter().any(StreamEntry::is_case) && is_row(row);
    let is_heading = |row: &[StreamEntry]| row.iter().all(|entry| entry.node.is_text());
    let is_known = |entry: &StreamEntry| entry.is_case() || entry.role == EntryRole::LeftOut;
    let mut rows = entries.chunk_by_mut(|_, next| !next.opens_statement).peekable();
    let mut follows_case_row = false;
    while let Some(row) = rows.next() {
        let is_in_table = follows_case_row || rows.peek().is_some_and(|next| is_case_row(next));
        if is_in_table
            && is_row(row)
            && !row.iter().any(is_known)
            && !is_heading(row)
            && let Some(damaged) = row.iter_mut().find(|entry| !entry.node.is_number())
        {
            damaged.role = EntryRole::Broken(CaseDefect::TableRow);
        }
        follows_case_row = is_case_row(row);
    }
}
