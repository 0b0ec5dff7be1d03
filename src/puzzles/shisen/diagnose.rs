//! How `check` explains a wrong answer to Shisen-Sho.

use serde_json::Value;

use super::mistakes::{self, Bug};
use super::rules::Board;
use super::{card, describe, sketch};
use crate::locale::{Lang, Msg, msg};
use crate::model::card::CardRule;
use crate::model::diagnose::Diagnose;
use crate::model::mistakes::Mistake;
use crate::model::{Answer, IMPOSSIBLE};

impl Diagnose for Board {
    type Bug = Bug;

    const RULE_CASES: &str = card::RULE_CASES;
    const STALE_STATE: Option<&str> = Some("keeps-globals");
    const TELLING_WORD: &str = IMPOSSIBLE;

    fn card() -> Vec<CardRule> {
        card::rules()
    }

    fn from_rule_case(case: &Value) -> Option<Self> {
        card::read_case(case)
    }

    fn describe_malformed(&self, _: &Answer) -> Msg {
        msg!("misshapen-order")
    }

    fn behaviour(&self, right: &Answer, yours: &Answer) -> Option<Msg> {
        describe::behaviour(self, right, yours)
    }

    fn mistakes() -> Vec<Mistake<Bug>> {
        mistakes::catalogue()
    }

    fn solve_wrongly(&self, bug: Bug) -> Option<Answer> {
        Some(mistakes::solve(self, bug))
    }

    fn cause_of_slowness(&self, passed: &[&Self]) -> Option<&'static str> {
        mistakes::cause_of_slowness(self, passed)
    }

    fn sketch(&self, _: Option<&Answer>, _: Lang) -> Vec<String> {
        sketch::sketch(self)
    }
}
