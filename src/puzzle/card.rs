//! The rule card: a puzzle's rules, which `check` tests one by one with tiny cases.

use serde_json::Value;

use super::answer::Answer;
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

pub(crate) trait RuleCard: Sized {
    /// The rule cases as JSON Lines: each is a puzzle file's object, with the id of its `rule`.
    const RULE_CASES: &'static str;

    /// The rules of the card, the most basic first.
    fn card() -> Vec<CardRule>;

    fn from_rule_case(case: &Value) -> Option<Self>;

    /// Whether a wrong answer to one of a rule's cases counts against that rule.
    fn bears_on(&self, _rule: &str, _right: &Answer, _yours: &Answer) -> bool {
        true
    }

    /// The cases of one rule, or with `None` of all rules.
    fn rule_cases(rule: Option<&str>) -> Vec<Self> {
        let cases = Self::RULE_CASES.lines().filter_map(|line| serde_json::from_str(line).ok());
        let wanted = cases.filter(|case: &Value| rule.is_none_or(|rule| case["rule"] == rule));
        wanted.filter_map(|case| Self::from_rule_case(&case)).collect()
    }
}
