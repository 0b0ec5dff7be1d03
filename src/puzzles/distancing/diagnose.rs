//! How `check` explains a wrong answer to Distancing.

use serde_json::Value;

use super::mistakes::{self, Bug};
use super::rules::Places;
use super::{card, describe, sketch};
use crate::locale::{Lang, Msg};
use crate::model::Answer;
use crate::model::card::CardRule;
use crate::model::diagnose::Diagnose;
use crate::model::mistakes::Mistake;

impl Diagnose for Places {
    type Bug = Bug;

    const RULE_CASES: &str = card::RULE_CASES;
    const STALE_STATE: Option<&str> = None;
    const TELLING_WORD: &str = "places";

    fn card() -> Vec<CardRule> {
        card::rules()
    }

    fn from_rule_case(case: &Value) -> Option<Self> {
        card::read_case(case)
    }

    fn counts_against(&self, rule: &str, right: &Answer, yours: &Answer) -> bool {
        card::counts_against(rule, right, yours)
    }

    fn isolated(&self, rule: &str) -> Option<Self> {
        card::isolated(self, rule)
    }

    fn describe_malformed(&self, yours: &Answer) -> Msg {
        describe::malformed(self, yours)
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

    fn sketch(&self, yours: Option<&Answer>, _: Lang) -> Vec<String> {
        sketch::sketch(self, yours)
    }
}
