//! The part of a stream around one case's data.

use crate::input::stream::{EntryRole, StreamEntry};
use crate::locale::msg;
use crate::syntax::label::ValueLabel;
use crate::syntax::node::{Node, NodeKind};
use crate::syntax::read_problem::ReadProblem;
use crate::syntax::shape::Shape;

/// Whether this text puts sizes and answers after the data, going by its earlier cases.
#[derive(Default)]
pub struct Conventions {
    pub sizes_follow: bool,
    pub answers_follow: bool,
}

/// A case's data, with the entries between it and the neighbouring cases.
pub struct Surroundings<'a, 'n> {
    pub text: &'a str,
    pub shape: Shape,
    pub before: &'a [StreamEntry<'n>],
    pub data: StreamEntry<'n>,
    pub after: &'a [StreamEntry<'n>],
}

impl<'n> Surroundings<'_, 'n> {
    /// Refuses a list that is closed too early, whose other elements would be dropped unnoticed.
    pub fn check_ending(&self) -> Result<(), ReadProblem> {
        let is_element = |it: &&StreamEntry| {
            it.after_comma
                && (matches!(it.role, EntryRole::List(_)) || it.node.kind == NodeKind::Quoted)
        };
        let left_over = self.after.iter().take_while(is_element).count();
        match self.after.get(left_over).map(|entry| entry.node) {
            Some(Node { kind: NodeKind::StrayBracket, span, .. })
                if span.of(self.text) == "]" && left_over > 0 =>
            {
                Err(ReadProblem::at(*span, msg!("stray-bracket")).with_hint(msg!("mend-brackets")))
            }
            _ => Ok(()),
        }
    }

    /// If the data is assigned to a variable, the index in `after` of the next call of `solution`.
    pub fn call_after(&self) -> Option<usize> {
        let is_assigned =
            self.own_statement_before().iter().any(|it| it.node.kind == NodeKind::Assign);
        let is_call = |entry: &StreamEntry| entry.label(self.text) == Some(ValueLabel::Solution);
        if is_assigned { self.after.iter().position(is_call) } else { None }
    }

    /// The part of the data's statement that comes before the data.
    pub fn own_statement_before(&self) -> &[StreamEntry<'n>] {
        let start = self.before.iter().rposition(|entry| entry.opens_statement).unwrap_or(0);
        if self.data.opens_statement { &[] } else { &self.before[start..] }
    }
}
