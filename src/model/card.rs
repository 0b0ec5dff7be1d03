//! The rule card: a puzzle's rules, which `check` tests one by one with tiny cases.

use crate::locale::Msg;

#[derive(Clone)]
pub(crate) struct CardRule {
    /// The rule's name in the file of rule cases and in `check --json`.
    pub id: &'static str,
    pub name: Msg,
    /// The ids of the more basic rules that this rule's cases also use.
    pub needs: &'static [&'static str],
}

pub(crate) fn rule(id: &'static str, name: Msg, needs: &'static [&'static str]) -> CardRule {
    CardRule { id, name, needs }
}
