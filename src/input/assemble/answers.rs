//! Finds the expected answer, and the student's own, around a case's data.

use super::surroundings::{Conventions, Surroundings};
use crate::input::stream::{EntryRole, StreamEntry, stream};
use crate::model::PuzzleKind;
use crate::puzzles::for_kind;
use crate::syntax::from_syntax::FromSyntax;
use crate::syntax::label::ValueLabel;
use crate::syntax::lexer::Comments;
use crate::syntax::node::NodeKind;
use crate::syntax::raw_case::{RawCase, StatedAnswer};
use crate::syntax::tree::parse;

/// How many statements away from a case a label such as `expected` still applies to it.
const LABEL_REACH: usize = 4;

impl<'n> Surroundings<'_, 'n> {
    /// Fills in `expected` and `got`. Returns how many entries after the data belong to this case,
    /// so that the next case does not take them.
    pub(super) fn find_answers(
        &self,
        raw_case: &mut RawCase<'n>,
        conventions: &mut Conventions,
    ) -> usize {
        let stated = |entry: &StreamEntry| StatedAnswer::of(entry.node, self.text);
        let near_after = &self.after[..entries_in_reach(self.after.iter())];
        let near_before =
            &self.before[self.before.len() - entries_in_reach(self.before.iter().rev())..];
        let own_statement = self.after.iter().take_while(|it| !it.opens_statement).count();
        let is_expected = |label| matches!(label, ValueLabel::Expected | ValueLabel::Result);

        raw_case.got = self
            .labelled_answer(near_after, |it| it == ValueLabel::Got)
            .map(|at| stated(&near_after[at]));
        if let Some(answer) = self.answer_after(&self.after[..own_statement]) {
            raw_case.expected = Some(answer);
            conventions.answers_follow = true;
            return own_statement;
        }
        raw_case.expected = self.answer_before(self.own_statement_before());
        if raw_case.expected.is_none() && !conventions.answers_follow {
            raw_case.expected =
                self.labelled_answer(near_before, is_expected).map(|at| stated(&near_before[at]));
        }
        if raw_case.expected.is_some() {
            return own_statement;
        }
        let is_alone_on_next_line = self.after.get(own_statement).is_some_and(|it| {
            self.after.get(own_statement + 1).is_none_or(|next| next.opens_statement)
                && self.is_evident_answer(it)
        });
        let found = if is_alone_on_next_line {
            Some(own_statement)
        } else {
            self.labelled_answer(near_after, is_expected)
        };
        raw_case.expected =
            found.map(|at| stated(&self.after[at])).or_else(|| self.answer_beside_call());
        conventions.answers_follow |= found.is_some();
        found.map_or(0, |at| at + 1).max(self.call_after().map_or(0, |at| at + 1))
    }

    /// The answer in `assertEquals("CDB", solution(m, n, board))` on a later line.
    fn answer_beside_call(&self) -> Option<StatedAnswer> {
        let (before, after) = self.after.split_at(self.call_after()? + 1);
        let start = before.iter().rposition(|entry| entry.opens_statement).unwrap_or(0);
        let end = after.iter().take_while(|entry| !entry.opens_statement).count();
        self.answer_after(&after[..end]).or_else(|| self.answer_before(&before[start..]))
    }

    /// The last answer in the part of a statement before the data, as in `assertEquals("CDB", …)`.
    fn answer_before(&self, entries: &[StreamEntry]) -> Option<StatedAnswer> {
        let asserts =
            entries.iter().any(|it| it.node.span.of(self.text).to_lowercase().contains("assert"));
        let fits = |it: &&StreamEntry| self.is_evident_answer(it) || asserts && self.is_answer(it);
        entries.iter().rev().find(fits).map(|entry| StatedAnswer::of(entry.node, self.text))
    }

    /// The first answer in the rest of a statement, or in the comment that ends it.
    fn answer_after(&self, entries: &[StreamEntry]) -> Option<StatedAnswer> {
        let mut is_students = false;
        entries.iter().find_map(|entry| {
            if let Some(label) = entry.label(self.text) {
                is_students = label == ValueLabel::Got;
            }
            match entry.node.kind {
                NodeKind::Comment => {
                    let nodes = parse(self.text, entry.node.span, Comments::AsText).ok()?;
                    self.answer_after(&stream(&nodes, self.text))
                }
                _ if is_students || !self.is_answer(entry) => None,
                NodeKind::Word if !self.is_evident_answer(entry) => None,
                _ => Some(StatedAnswer::of(entry.node, self.text)),
            }
        })
    }

    /// The index of the first answer that follows a label of the wanted kind, with no other label
    /// between.
    fn labelled_answer(
        &self,
        entries: &[StreamEntry],
        wanted: impl Fn(ValueLabel) -> bool,
    ) -> Option<usize> {
        let mut label = None;
        entries.iter().enumerate().position(|(at, entry)| {
            // "실행 결과" (run result) is the judge's heading for the student's own answer.
            let is_students = at > 0 && entries[at - 1].node.span.of(self.text) == "실행";
            let own = entry.label(self.text).filter(|it| *it != ValueLabel::Ordinal);
            if own.is_some() {
                label = if is_students { Some(ValueLabel::Got) } else { own };
            }
            // `answer = []` is a variable in many solutions, and not an expected answer.
            let is_variable = label == Some(ValueLabel::Result) && !self.is_evident_answer(entry);
            let found = own.is_none() && label.is_some_and(&wanted) && self.is_answer(entry);
            if entry.node.is_group() {
                label = None;
            }
            found && !is_variable
        })
    }

    /// The puzzles for which the data could be an input, and the entry an answer to it.
    fn answered_puzzles(&self, entry: &StreamEntry) -> impl Iterator<Item = PuzzleKind> {
        let data = self.data.literal();
        let candidate = entry.literal();
        let is_free = matches!(entry.role, EntryRole::List(_) | EntryRole::Leaf);
        PuzzleKind::ALL.into_iter().filter(move |puzzle| {
            is_free && for_kind!(puzzle, P => P::could_be_answer(data, candidate, self.text))
        })
    }

    fn is_answer(&self, entry: &StreamEntry) -> bool {
        self.answered_puzzles(entry).next().is_some()
    }

    /// Whether the entry is evidently the answer, even without a label.
    fn is_evident_answer(&self, entry: &StreamEntry) -> bool {
        let data = self.data.literal();
        let candidate = entry.literal();
        self.answered_puzzles(entry)
            .any(|puzzle| for_kind!(puzzle, P => P::is_evident_answer(data, candidate, self.text)))
    }
}

/// How many entries lie within the reach of a label.
fn entries_in_reach<'a, 'n: 'a>(entries: impl Iterator<Item = &'a StreamEntry<'n>>) -> usize {
    const MOST_ENTRIES: usize = 200;
    let mut statements = 0;
    let is_near = |entry: &&StreamEntry| {
        statements += usize::from(entry.opens_statement);
        statements <= LABEL_REACH
    };
    entries.take(MOST_ENTRIES).take_while(is_near).count()
}
