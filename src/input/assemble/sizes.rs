//! Finds the sizes and the rule that go with a case's data.

use super::surroundings::{Conventions, Surroundings};
use crate::input::stream::StreamEntry;
use crate::syntax::label::ValueLabel;
use crate::syntax::node::{Bracket, Node, NodeKind};
use crate::syntax::raw_case::RawCase;
use crate::syntax::shape::Shape;
use crate::syntax::values::elements;

impl<'n> Surroundings<'_, 'n> {
    pub(super) fn find_sizes(&self, raw_case: &mut RawCase<'n>, conventions: &mut Conventions) {
        let same_statement = self.after.iter().take_while(|it| !it.opens_statement).count();
        if !conventions.sizes_follow {
            self.take_labelled(self.before, raw_case);
        }
        let mut numbers = self.numbers_before();
        if numbers.is_empty() && raw_case.n.is_none() {
            numbers = self.numbers_after();
        }
        let is_bare = self.data.node.is_in(Bracket::Bare);
        let is_count = |node: &Node| {
            let commands = elements(self.data.node, self.text).count();
            is_bare && node.integer(self.text) == Some(commands as i32)
        };
        match (self.shape, &numbers[..]) {
            (Shape::Commands, &[.., n, count]) if is_count(count) => raw_case.n = Some(n),
            (Shape::Commands, &[.., n]) => raw_case.n = Some(n),
            (Shape::Grid, &[.., m, n]) => {
                raw_case.m = Some(m);
                raw_case.n = Some(n);
            }
            _ => {}
        }
        if raw_case.n.is_none() {
            self.take_labelled(self.after, raw_case);
            conventions.sizes_follow |= raw_case.n.is_some();
        }
        self.take_labelled(&self.after[..same_statement], raw_case);
    }

    /// Fills in the values of assignments such as `n = 5`, `"turns": 2` and `m, n = 2, 5`.
    fn take_labelled(&self, entries: &[StreamEntry<'n>], raw_case: &mut RawCase<'n>) {
        for (at, _) in entries.iter().enumerate().filter(|(_, it)| it.node.kind == NodeKind::Assign)
        {
            let names = &entries[..at];
            let values = &entries[at + 1..];
            let listed =
                names.iter().rev().take(3).take_while(|it| it.after_comma && it.node.is_text());
            let listed = listed.count();
            let is_tuple = values.get(1).is_some_and(|it| it.after_comma && it.node.is_number());
            let first_name = at.saturating_sub(if is_tuple { listed + 1 } else { 1 });
            for (name, value) in names[first_name..].iter().zip(values) {
                let Some(label) = name.label(self.text) else { continue };
                let is_fit = match label {
                    ValueLabel::Title => value.node.kind == NodeKind::Quoted,
                    ValueLabel::Outside => value.node.kind == NodeKind::Word,
                    _ => value.node.is_number(),
                };
                if is_fit && let Some(slot) = raw_case.slot(label) {
                    *slot = Some(value.node);
                }
            }
        }
    }

    /// The unlabelled numbers that lead up to the data, on its line or on lines of their own.
    fn numbers_before(&self) -> Vec<&'n Node> {
        let mut end = self.before.len();
        let mut next = self.data;
        // Pass over a constructor's name, as in `5, new int[][]{…}`.
        while !next.after_comma
            && !next.opens_statement
            && let Some(entry) = end.checked_sub(1).map(|last| self.before[last])
            && matches!(
                entry.node.kind,
                NodeKind::Word | NodeKind::Punctuation | NodeKind::Assign | NodeKind::Comment
            )
        {
            end -= 1;
            next = entry;
        }
        if end < self.before.len() && !next.after_comma {
            return Vec::new();
        }
        let is_number_or_note =
            |it: &&StreamEntry| matches!(it.node.kind, NodeKind::Number | NodeKind::Comment);
        let mut start = end - self.before[..end].iter().rev().take_while(is_number_or_note).count();
        // The first number is not a size if it belongs to the text before it, as in `Test 7`.
        let preceding =
            self.before[..start].iter().rev().find(|it| it.node.kind != NodeKind::Punctuation);
        let is_named = |label| {
            !matches!(label, ValueLabel::Input | ValueLabel::Solution | ValueLabel::Data(_))
        };
        let belongs_to_preceding = match preceding {
            _ if start == end || self.before[start].opens_statement => false,
            Some(StreamEntry { node: Node { kind: NodeKind::Assign, .. }, .. }) => {
                let name = start.checked_sub(2).and_then(|at| self.before[at].label(self.text));
                name.is_some_and(is_named) || name.is_none() && next.opens_statement
            }
            Some(word) => match word.label(self.text) {
                Some(label) => is_named(label),
                None => next.opens_statement,
            },
            None => false,
        };
        if belongs_to_preceding {
            start += 1;
        }
        self.before[start..end].iter().map(|it| it.node).filter(|it| it.is_number()).collect()
    }

    /// The numbers in a later `solution(5, frame)`, or in the next cells of a table.
    fn numbers_after(&self) -> Vec<&'n Node> {
        let leading = |entries: &[StreamEntry<'n>]| -> Vec<&'n Node> {
            let numbers =
                entries.iter().take_while(|it| it.node.is_number() && !it.opens_statement);
            numbers.map(|it| it.node).collect()
        };
        self.call_after().map_or_else(|| leading(self.after), |at| leading(&self.after[at + 1..]))
    }
}
