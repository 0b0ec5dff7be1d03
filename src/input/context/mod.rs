//! Gathers each case's sizes and expected answer from the text around its data.

mod answers;
mod sizes;

use super::draft::Draft;
use super::label::Label;
use super::node::{Kind, Node};
use super::problem::Fault;
use super::shape::Shape;
use super::stream::{Entry, Role, name_before};
use crate::locale::msg;

/// Every case in a stream, in order.
pub fn drafts<'n>(
    entries: &[Entry<'n>],
    text: &str,
) -> impl Iterator<Item = Result<Draft<'n>, Fault>> {
    let cases: Vec<_> = (0..entries.len()).filter(|at| entries[*at].is_case()).collect();
    let mut habits = Habits::default();
    let mut unclaimed_from = 0;
    (0..cases.len()).map(move |index| {
        let at = cases[index];
        let next_case = cases.get(index + 1).copied().unwrap_or(entries.len());
        let more = entries[at + 1..next_case].iter().take_while(|it| it.role == Role::MoreData);
        let end = at + 1 + more.count();
        let before = &entries[std::mem::replace(&mut unclaimed_from, end)..at];
        let Role::Data(shape) = entries[at].role else {
            return entries[at]
                .fault()
                .map_or_else(|| Draft::from_object(entries[at].node, text), Err);
        };
        let around = Surroundings {
            text,
            shape,
            before,
            data: entries[at],
            after: &entries[end..next_case],
        };
        around.check_ending()?;
        let mut draft = Draft {
            data: entries[at..end].iter().map(|entry| entry.node).collect(),
            shape: Some(shape),
            ..Draft::default()
        };
        if let Some(Label::Data(puzzle)) = name_before(entries, at, text) {
            draft.puzzle = Some(puzzle);
        }
        around.find_sizes(&mut draft, &mut habits);
        unclaimed_from += around.find_answers(&mut draft, &mut habits);
        Ok(draft)
    })
}

/// Which side of its data this text keeps things on, going by its earlier cases.
#[derive(Default)]
struct Habits {
    sizes_follow: bool,
    answers_follow: bool,
}

struct Surroundings<'a, 'n> {
    text: &'a str,
    shape: Shape,
    before: &'a [Entry<'n>],
    data: Entry<'n>,
    after: &'a [Entry<'n>],
}

impl<'n> Surroundings<'_, 'n> {
    /// A bracket that closes too early would otherwise drop the rest of the list unnoticed.
    fn check_ending(&self) -> Result<(), Fault> {
        let is_element = |it: &&Entry| {
            it.after_comma && (matches!(it.role, Role::List(_)) || it.node.kind == Kind::Quoted)
        };
        let left_over = self.after.iter().take_while(is_element).count();
        match self.after.get(left_over).map(|entry| entry.node) {
            Some(Node { kind: Kind::Stray, span, .. })
                if span.of(self.text) == "]" && left_over > 0 =>
            {
                Err(Fault::at(*span, msg!("stray-bracket")).mend(msg!("mend-brackets")))
            }
            _ => Ok(()),
        }
    }

    /// Where the data is passed to `solution` by its variable's name.
    fn call_after(&self) -> Option<usize> {
        let is_assigned = self.own_statement_before().iter().any(|it| it.node.kind == Kind::Assign);
        let is_call = |entry: &Entry| entry.node.span.of(self.text).ends_with("solution");
        self.after.iter().position(is_call).filter(|_| is_assigned)
    }

    fn own_statement_before(&self) -> &[Entry<'n>] {
        let start = self.before.iter().rposition(|entry| entry.opens_statement).unwrap_or(0);
        if self.data.opens_statement { &[] } else { &self.before[start..] }
    }
}
