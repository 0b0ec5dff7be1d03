//! How `check` explains a wrong answer to Pillars & Beams.

use serde_json::Value;

use super::mistakes::{self, Bug};
use super::rules::Plan;
use super::{card, describe, sketch};
use crate::locale::{Lang, Msg, msg};
use crate::model::Answer;
use crate::model::card::CardRule;
use crate::model::diagnose::Diagnose;
use crate::model::mistakes::Mistake;
use crate::model::replay::Replay;

impl Diagnose for Plan {
    type Bug = Bug;

    const RULE_CASES: &str = card::RULE_CASES;
    const STALE_STATE: Option<&str> = None;
    const TELLING_WORD: &str = "build_frame";

    fn card() -> Vec<CardRule> {
        card::rules()
    }

    fn from_rule_case(case: &Value) -> Option<Self> {
        card::read_case(case)
    }

    fn counts_against(&self, rule: &str, right: &Answer, yours: &Answer) -> bool {
        card::counts_against(self, rule, right, yours)
    }

    /// Leaves out the empty plan, which the judge does not send.
    fn prefixes(&self) -> Vec<Self> {
        (1..self.commands.len()).map(|count| self.first_commands(count)).collect()
    }

    fn describe_malformed(&self, _: &Answer) -> Msg {
        msg!("misshapen-parts")
    }

    fn behaviour(&self, right: &Answer, yours: &Answer) -> Option<Msg> {
        describe::behaviour(self, right, yours)
    }

    fn mistakes() -> Vec<Mistake<Bug>> {
        mistakes::catalogue()
    }

    fn solve_wrongly(&self, bug: Bug) -> Option<Answer> {
        mistakes::solve(self, bug)
    }

    fn might_answer(&self, bug: Bug, answer: Option<&Answer>) -> bool {
        mistakes::might_answer(self, bug, answer)
    }

    fn cause_of_crash(&self) -> Option<&'static str> {
        mistakes::cause_of_crash(self)
    }

    fn sketch(&self, _: Option<&Answer>, lang: Lang) -> Vec<String> {
        sketch::sketch(self, lang)
    }
}
