//! Explains a wrong answer: which rule it breaks, what the solution did, and the likely mistake.

use serde_json::Value;

use super::answer::Answer;
use super::card::CardRule;
use super::mistakes::Mistake;
use crate::locale::{Lang, Msg, msg};

/// What `check` needs in order to tell a student why a solution fails.
pub(crate) trait Diagnose: Sized {
    /// Selects one of the puzzle's wrong solvers.
    type Bug: Copy;

    /// The rule cases as JSON Lines: each is a puzzle file's object, with the id of its `rule`.
    const RULE_CASES: &'static str;
    /// The name of the mistake of keeping globals between calls, if the judge makes all calls in
    /// one process.
    const STALE_STATE: Option<&'static str>;
    /// A word that solutions of this puzzle have, and those of the others do not.
    const TELLING_WORD: &'static str;

    /// The rules of the card, the most basic first.
    fn card() -> Vec<CardRule>;

    fn from_rule_case(case: &Value) -> Option<Self>;

    /// Whether a wrong answer to one of a rule's cases counts against that rule.
    fn counts_against(&self, _rule: &str, _right: &Answer, _yours: &Answer) -> bool {
        true
    }

    /// A form of one of a rule's cases that no other rule can spoil. A wrong answer counts against
    /// the rule only if this gets one too.
    fn isolated(&self, _rule: &str) -> Option<Self> {
        None
    }

    /// The cases of one rule, or with `None` of all rules.
    fn rule_cases(rule: Option<&str>) -> Vec<Self> {
        let cases = Self::RULE_CASES.lines().filter_map(|line| serde_json::from_str(line).ok());
        let wanted = cases.filter(|case: &Value| rule.is_none_or(|rule| case["rule"] == rule));
        wanted.filter_map(|case| Self::from_rule_case(&case)).collect()
    }

    /// The shorter inputs that this one starts with, the shortest first.
    fn prefixes(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Says why an answer of the right JSON type cannot be an answer to this input.
    fn describe_malformed(&self, yours: &Answer) -> Msg;

    /// Says what a solution did to give `yours`, if it answered all the shorter inputs rightly.
    /// `None` if the dispute already says it all.
    fn behaviour(&self, right: &Answer, yours: &Answer) -> Option<Msg>;

    fn mistakes() -> Vec<Mistake<Self::Bug>>;

    /// What a solution with this bug answers, if that can be predicted.
    fn solve_wrongly(&self, bug: Self::Bug) -> Option<Answer>;

    /// Whether a solution with this bug might give `answer`, where `None` is no answer at all.
    fn might_answer(&self, bug: Self::Bug, answer: Option<&Answer>) -> bool {
        self.solve_wrongly(bug).is_none_or(|own| Some(&own) == answer)
    }

    /// The name of the mistake that would pass the inputs in `passed`, but time out on this one.
    fn cause_of_slowness(&self, _passed: &[&Self]) -> Option<&'static str> {
        None
    }

    /// The name of the mistake that would crash on this input. It crashes on no input for which
    /// this is `None`.
    fn cause_of_crash(&self) -> Option<&'static str> {
        None
    }

    /// The input as lines of text. `yours` is a solution's answer, which may narrow what is drawn.
    fn sketch(&self, yours: Option<&Answer>, lang: Lang) -> Vec<String>;
}

/// The sentence for an answer that holds something which JSON has no form for. The harnesses write
/// that as `<map object>` in Python, and as `<Set>` in JavaScript.
pub(crate) fn unconverted(yours: &Value) -> Option<Msg> {
    if let Value::Array(items) = yours {
        return items.iter().find_map(unconverted);
    }
    let name = yours.as_str()?.strip_prefix('<')?.strip_suffix('>')?;
    Some(match name.strip_suffix(" object") {
        Some(kind) => msg!("dispute-unconverted-python", kind = kind),
        None => msg!("dispute-unconverted-javascript", kind = name),
    })
}

/// The sentence for an answer whose JSON type differs from that of the right one.
pub(crate) fn wrong_kind(right: &Answer, yours: &Answer) -> Option<Msg> {
    let kind = |answer: &Answer| match Value::from(answer.clone()) {
        Value::Null => msg!("kind-nothing"),
        Value::Bool(_) => msg!("kind-truth"),
        Value::Number(_) => msg!("kind-number"),
        Value::String(_) => msg!("kind-text"),
        Value::Array(_) => msg!("kind-list"),
        Value::Object(_) => msg!("kind-object"),
    };
    let right = kind(right);
    let yours = kind(yours);
    (right != yours).then(|| msg!("dispute-kind", right = right, yours = yours))
}
