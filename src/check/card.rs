//! The rule card: tries a solution on each rule of its puzzle, the most basic first.

use super::divergence::{describe_wrong_answer, failure_on};
use super::outcome::CallOutcome;
use super::runner::{Globals, Runner};
use super::verdict::{Failure, Verdict, right_answer};
use crate::locale::msg;
use crate::model::card::{CardRule, rule};
use crate::model::diagnose::unconverted;
use crate::model::{Answer, PuzzleKind};
use crate::puzzles::Input;
use crate::system::interrupt::StopReason;

#[derive(Clone)]
pub enum RuleStatus {
    Holds,
    Broken(Box<Failure>),
    /// A more basic rule is broken, so this rule's cases would tell nothing new.
    Untried,
}

#[derive(Clone)]
pub struct RuleResult {
    pub rule: CardRule,
    pub status: RuleStatus,
}

/// The status of each of a puzzle's rules.
#[derive(Clone, Default)]
pub struct CardResults {
    pub entries: Vec<RuleResult>,
    /// Set if the solution gave this same answer to every rule case.
    pub constant_answer: Option<Answer>,
}

impl CardResults {
    pub fn fill_in(runner: &mut Runner, puzzle: PuzzleKind) -> Result<Self, StopReason> {
        let mut card =
            Self { constant_answer: constant_answer(runner, puzzle)?, ..Self::default() };
        for rule in puzzle.card() {
            let can_try =
                !card.blocks_further_rules() && rule.needs.iter().all(|id| card.holds(id));
            let status =
                if can_try { card.try_rule(runner, puzzle, rule.id)? } else { RuleStatus::Untried };
            card.entries.push(RuleResult { rule, status });
        }
        Ok(card)
    }

    /// Gives a failure that breaks none of the rules' own cases an entry, so that wrong code never
    /// gets full marks.
    pub fn account_for(&mut self, failure: &Failure) {
        if self.broken().next().is_some() {
            return;
        }
        let rule = match failure.verdict {
            Verdict::StaleState => rule("fresh-start", msg!("card-fresh-start"), &[]),
            Verdict::Timeout => rule("in-time", msg!("card-in-time"), &[]),
            _ => rule("rules-together", msg!("card-rules-together"), &[]),
        };
        self.entries
            .push(RuleResult { rule, status: RuleStatus::Broken(Box::new(failure.clone())) });
    }

    pub fn holds(&self, id: &str) -> bool {
        self.entries.iter().any(|it| it.rule.id == id && matches!(it.status, RuleStatus::Holds))
    }

    pub fn broken(&self) -> impl Iterator<Item = (&CardRule, &Failure)> {
        self.entries.iter().filter_map(|entry| match &entry.status {
            RuleStatus::Broken(failure) => Some((&entry.rule, &**failure)),
            _ => None,
        })
    }

    /// Whether a failure so far would break every further rule too, or make each one time out.
    fn blocks_further_rules(&self) -> bool {
        let gives_no_answer = |failure: &Failure| {
            failure.outcome.answer().is_none_or(|yours| !failure.input.could_be_answer(yours))
        };
        let fails_outright = match self.entries.first().map(|entry| &entry.status) {
            Some(RuleStatus::Broken(failure)) => gives_no_answer(failure),
            _ => false,
        };
        let is_final = |failure: &Failure| {
            self.constant_answer.is_some() || failure.verdict == Verdict::Timeout
        };
        fails_outright || self.broken().any(|(_, failure)| is_final(failure))
    }

    fn try_rule(
        &self,
        runner: &mut Runner,
        puzzle: PuzzleKind,
        rule: &str,
    ) -> Result<RuleStatus, StopReason> {
        let mut status = RuleStatus::Untried;
        for input in puzzle.rule_cases(rule) {
            let Some(failure) = rule_failure(runner, input.clone(), rule)? else {
                status = RuleStatus::Holds;
                continue;
            };
            let mut prefixes =
                input.prefixes().into_iter().map(|it| rule_failure(runner, it, rule));
            let mut first = match prefixes.find_map(Result::transpose).transpose()? {
                // The case fails during its set-up, so a rule that is already broken is to blame.
                Some(_) if self.broken().next().is_some() => continue,
                earlier => earlier.unwrap_or(failure),
            };
            first.behaviour = describe_wrong_answer(&first);
            return Ok(RuleStatus::Broken(Box::new(first)));
        }
        Ok(status)
    }
}

/// The failure on `input`, if there is one. A wrong answer counts only if it concerns this rule and
/// repeats of the call fail too.
fn rule_failure(
    runner: &mut Runner,
    input: Input,
    rule: &str,
) -> Result<Option<Failure>, StopReason> {
    const REPEATS: usize = 2;
    let counts = |Failure { input, outcome, .. }: &Failure| {
        outcome.answer().is_none_or(|yours| input.counts_against(rule, &right_answer(input), yours))
    };
    let Some(failure) = failure_on(runner, input)?.filter(counts) else { return Ok(None) };
    if failure.outcome.answer().is_none() {
        return Ok(Some(failure));
    }
    let repeats = std::iter::repeat_n(failure.input.clone(), REPEATS);
    for input in repeats.chain(failure.input.isolated(rule)) {
        if failure_on(runner, input)?.filter(counts).is_none() {
            return Ok(None);
        }
    }
    Ok(Some(failure))
}

/// The answer that the solution gives to every rule case, if it is always the same.
fn constant_answer(runner: &mut Runner, puzzle: PuzzleKind) -> Result<Option<Answer>, StopReason> {
    let mut constant = None;
    for input in puzzle.card().iter().flat_map(|rule| puzzle.rule_cases(rule.id)) {
        match runner.call(&input, Globals::Fresh)? {
            CallOutcome::Answer(answer)
                if unconverted(&answer.clone().into()).is_none()
                    && constant.as_ref().is_none_or(|constant| *constant == answer) =>
            {
                constant = Some(answer)
            }
            _ => return Ok(None),
        }
    }
    Ok(constant)
}
