//! The rule card, for people and as JSON.

use serde_json::{Value, json};

use super::failure::{indented, sketch_and_answers, what_went_wrong};
use crate::check::card::{CardResults, RuleResult, RuleStatus};
use crate::check::runner::Program;
use crate::check::verdict::{Failure, right_answer};
use crate::locale::{Lang, Msg, msg};

/// How many broken rules are shown in full. More would bury the one to fix first.
const MOST_IN_FULL: usize = 3;

pub fn to_json(card: &CardResults) -> Value {
    let entry = |RuleResult { rule, status }: &RuleResult| match status {
        RuleStatus::Holds => json!({ "rule": rule.id, "holds": true }),
        RuleStatus::Untried => json!({ "rule": rule.id, "holds": null }),
        RuleStatus::Broken(failure) => json!({
            "rule": rule.id,
            "holds": false,
            "input": failure.input.arguments(),
            "expected": right_answer(&failure.input),
            "got": failure.outcome.answer(),
        }),
    };
    card.entries.iter().map(entry).collect()
}

/// `shown` is the counterexample that the report has given already.
pub fn to_lines(
    card: &CardResults,
    shown: Option<&Failure>,
    program: &Program,
    lang: Lang,
) -> Vec<String> {
    let say = |message: Msg| lang.say(&message);
    if card.entries.iter().all(|entry| card.holds(entry.rule.id)) {
        return vec![say(msg!("card-all-hold", count = card.entries.len()))];
    }
    let mut lines = vec![say(msg!("card-heading"))];
    if let Some(answer) = &card.constant_answer {
        lines.push(say(msg!("card-only-answer", answer = answer.brief())));
    }
    if let Some(rules) = names(card, |entry| card.holds(entry.rule.id)) {
        lines.push(say(msg!("card-holding", rules = rules)));
    }
    for (rule, failure) in card.broken().take(MOST_IN_FULL) {
        lines.extend([String::new(), say(msg!("card-broken", rule = rule.name.clone()))]);
        if shown.is_some_and(|shown| shown.input == failure.input) {
            lines.extend(indented(vec![say(msg!("card-same-case"))]));
            continue;
        }
        lines.extend(indented(what_went_wrong(failure, program, lang)));
        lines.push(String::new());
        lines.extend(indented(sketch_and_answers(failure, lang)));
    }
    let further = listed(card.broken().skip(MOST_IN_FULL).map(|(rule, _)| rule.name.clone()));
    if let Some(rules) = further {
        lines.extend([String::new(), say(msg!("card-further", rules = rules))]);
    }
    if let Some(rules) = names(card, |entry| matches!(entry.status, RuleStatus::Untried)) {
        lines.extend([String::new(), say(msg!("card-untried", rules = rules))]);
    }
    lines
}

/// Which rules were fixed and which were broken between two checks.
pub fn changes(before: &CardResults, now: &CardResults) -> Vec<Msg> {
    let breaks = |card: &CardResults, entry: &RuleResult| {
        card.broken().any(|(it, _)| it.id == entry.rule.id)
    };
    // An entry that only stood for a counterexample is gone once nothing is broken.
    let is_mended = |entry: &RuleResult| now.holds(entry.rule.id) || now.broken().next().is_none();
    let fixed = names(before, |entry| breaks(before, entry) && is_mended(entry));
    let broken = names(now, |entry| before.holds(entry.rule.id) && breaks(now, entry));
    let mut changes = Vec::new();
    if let Some(rules) = fixed {
        changes.push(msg!("card-mended", rules = rules));
    }
    if let Some(rules) = broken {
        changes.push(msg!("card-newly-broken", rules = rules));
    }
    changes
}

fn names(card: &CardResults, is_wanted: impl Fn(&RuleResult) -> bool) -> Option<Msg> {
    listed(card.entries.iter().filter(|it| is_wanted(it)).map(|it| it.rule.name.clone()))
}

fn listed(names: impl Iterator<Item = Msg>) -> Option<Msg> {
    let names: Vec<_> = names.collect();
    (!names.is_empty()).then(|| Msg::join(names, " · "))
}
