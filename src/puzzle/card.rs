//! A puzzle's rules, one by one, each with tiny cases that turn on it.

use serde_json::Value;

use super::answer::Answer;
use crate::locale::Msg;

#[derive(Clone)]
pub(crate) struct CardRule {
    /// As in the file of cases, and in `check --json`.
    pub id: &'static str,
    pub name: Msg,
    /// The more basic rules that its cases use.
    pub needs: &'static [&'static str],
}

pub(crate) fn rule(id: &'static str, name: Msg, needs: &'static [&'static str]) -> CardRule {
    CardRule { id, name, needs }
}

pub(crate) trait RuleCard: Sized {
    /// A puzzle file's object on each line, with the id of its `rule`.
    const RULE_CASES: &'static str;

    /// The most basic first.
    fn card() -> Vec<CardRule>;

    fn from_rule_case(case: &Value) -> Option<Self>;

    /// Whether a wrong answer to one of a rule's cases is that rule's business.
    fn bears_on(&self, _rule: &str, _right: &Answer, _yours: &Answer) -> bool {
        true
    }

    /// Those of one rule, or of all.
    fn rule_cases(rule: Option<&str>) -> Vec<Self> {
        let cases = Self::RULE_CASES.lines().filter_map(|line| serde_json::from_str(line).ok());
        let wanted = cases.filter(|case: &Value| rule.is_none_or(|rule| case["rule"] == rule));
        wanted.filter_map(|case| Self::from_rule_case(&case)).collect()
    }
}
