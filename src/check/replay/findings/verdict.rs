//! Follows a verdict back through calls and flags to the statement that gave it.

use std::collections::HashSet;
use std::ops::Range;

use super::list::Findings;
use crate::check::replay::execution::{Operation, OperationKind};
use crate::check::replay::survey::Survey;
use crate::check::replay::values::place_of_name;
use crate::locale::msg;

/// For a dispute that no other rule fits.
pub fn about_verdict(survey: &Survey, range: Range<usize>) -> Findings {
    or_verdict(Findings::default(), survey, range)
}

/// For a result that is wrong only in how it lists what the program has built. `range` follows the
/// last command.
pub fn about_listing(survey: &Survey, range: Range<usize>) -> Findings {
    let mut findings = Findings::default();
    let is_return = |at: &usize| matches!(survey.operations[*at].kind, OperationKind::Return(_));
    if let Some(last) = range.rev().find(is_return) {
        findings.mark(last, msg!("replay-mark-listing"));
    }
    findings
}

/// For a program that crashes or hangs.
pub fn about_failure(survey: &Survey) -> Findings {
    let mut findings = Findings::default();
    if let Some(index) = survey.last_condition_before(survey.operations.len()) {
        let why =
            if survey.is_cut { msg!("replay-mark-last-logged") } else { msg!("replay-mark-last") };
        findings.mark(index, why);
    }
    findings
}

/// Marks the verdict within `range`, unless something is marked already.
pub fn or_verdict(mut findings: Findings, survey: &Survey, range: Range<usize>) -> Findings {
    const MOST_LINKS: usize = 10;
    if !findings.marks.is_empty() {
        return findings;
    }
    let Some(last) = last_result(survey, range.clone()) else { return findings };
    let chain = std::iter::successors(Some(last), |at| origin_of(survey, *at));
    let verdict = chain.take(MOST_LINKS).last().unwrap_or(last);
    findings.mark(verdict, msg!("replay-mark-verdict"));
    if let Some(condition) = condition_before(survey, verdict) {
        findings.mark(condition, msg!("replay-mark-before-verdict"));
    }
    findings
}

/// An operation's line and the scalar that it returns or assigns. A change has only its line.
fn result_of(operation: &Operation) -> Option<(usize, &str)> {
    let value = match &operation.kind {
        OperationKind::Return(Some(value)) => &value.text,
        OperationKind::Assignment(variable) => &variable.value.text,
        OperationKind::Change { now, .. } if now.contents.drawing.is_none() => "",
        _ => return None,
    };
    Some((operation.line(), value))
}

/// The last result that the program gives only within `range`, or else simply its last.
fn last_result(survey: &Survey, range: Range<usize>) -> Option<usize> {
    let operations = survey.operations;
    let outside = operations[..range.start].iter().chain(&operations[range.end..]);
    let usual: HashSet<_> = outside.filter_map(result_of).collect();
    let is_unusual =
        |at: &usize| result_of(&operations[*at]).is_some_and(|it| !usual.contains(&it));
    // An assignment at the very end may only set the next room up.
    let is_result = |at: &usize| {
        result_of(&operations[*at]).is_some()
            && !matches!(operations[*at].kind, OperationKind::Assignment(_))
    };
    let is_return = |at: &usize| matches!(operations[*at].kind, OperationKind::Return(_));
    let last = |is_wanted: &dyn Fn(&usize) -> bool| range.clone().rev().find(is_wanted);
    last(&is_unusual).or_else(|| last(&is_result)).or_else(|| last(&is_return))
}

/// The latest operation before `index` that tests or returns.
fn previous_decision(survey: &Survey, index: usize) -> Option<usize> {
    (0..index).rev().find(|at| {
        matches!(
            survey.operations[*at].kind,
            OperationKind::Condition(_) | OperationKind::Return(_)
        )
    })
}

fn condition_before(survey: &Survey, index: usize) -> Option<usize> {
    let operations = survey.operations;
    previous_decision(survey, index).filter(|at| {
        operations[*at].condition().is_some()
            && operations[*at].depth() == operations[index].depth()
    })
}

/// The return or the assignment whose value a result, or the condition before it, passes on.
fn origin_of(survey: &Survey, index: usize) -> Option<usize> {
    let operations = survey.operations;
    let returned_to = |at: usize| {
        let call = previous_decision(survey, at)?;
        let has_value = matches!(operations[call].kind, OperationKind::Return(Some(_)));
        let is_same_line =
            operations[call + 1..at].iter().all(|it| it.line() == operations[at].line());
        (has_value && is_same_line && operations[call].depth() > operations[at].depth())
            .then_some(call)
    };
    let flag_in = |at: usize, code: &str| {
        let is_flag = |value: &serde_json::Value| value.is_boolean() || *value == 0 || *value == 1;
        // A flag may have been left over from before the range.
        (0..at).rev().find(|earlier| {
            matches!(&operations[*earlier].kind, OperationKind::Assignment(it) if place_of_name(code, &it.name).is_some() && is_flag(&it.value.json))
        })
    };
    let is_assignment = matches!(operations[index].kind, OperationKind::Assignment(_));
    let through_condition = || {
        let at = condition_before(survey, index)?;
        let condition = operations[at].condition()?;
        // A false `a or b` depends on both sides, so following only `b` would mislead.
        if !condition.settling.result && condition.passed.last().is_some_and(|it| !it.result) {
            return None;
        }
        let test = &survey.tracer.tables.tests[condition.settling.site];
        returned_to(at)
            .or_else(|| flag_in(at, &test.quotation.text).filter(|_| test.operands.len() == 1))
    };
    let own_flag = || {
        flag_in(index, survey.tracer.source_line(operations[index].line()))
            .filter(|_| !is_assignment)
    };
    returned_to(index).or_else(own_flag).or_else(through_condition)
}
