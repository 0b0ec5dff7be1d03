//! The rules that `check` reports on one by one.

use serde_json::Value;

use super::rules::{Places, Seat};
use crate::locale::msg;
use crate::model::Grid;
use crate::model::card::{CardRule, rule};

pub const RULE_CASES: &str = include_str!("../../../assets/rule-cases/distancing.jsonl");

pub fn rules() -> Vec<CardRule> {
    vec![
        rule("nobody-near", msg!("card-nobody-near"), &[]),
        rule("neighbours", msg!("card-neighbours"), &["nobody-near"]),
        rule("two-apart-open", msg!("card-two-apart-open"), &["nobody-near"]),
        rule("two-apart-partition", msg!("card-two-apart-partition"), &["nobody-near"]),
        rule("diagonal-open", msg!("card-diagonal-open"), &["nobody-near"]),
        rule("diagonal-one-partition", msg!("card-diagonal-one-partition"), &["diagonal-open"]),
        rule("diagonal-two-partitions", msg!("card-diagonal-two-partitions"), &["nobody-near"]),
        rule("three-apart", msg!("card-three-apart"), &["nobody-near"]),
        rule(
            "at-the-edges",
            msg!("card-at-the-edges"),
            &["neighbours", "two-apart-open", "diagonal-open"],
        ),
        rule("no-wrap-around", msg!("card-no-wrap-around"), &["three-apart"]),
        rule(
            "a-violation-stays",
            msg!("card-a-violation-stays"),
            &["neighbours", "two-apart-open", "diagonal-open"],
        ),
        rule(
            "third-person-nearby",
            msg!("card-third-person-nearby"),
            &[
                "neighbours",
                "two-apart-open",
                "two-apart-partition",
                "diagonal-one-partition",
                "diagonal-two-partitions",
            ],
        ),
        rule(
            "rooms-are-separate",
            msg!("card-rooms-are-separate"),
            &["two-apart-open", "diagonal-open"],
        ),
    ]
}

pub fn read_case(case: &Value) -> Option<Places> {
    let room = |rows| Grid::from_json(rows, Seat::from_symbol);
    Some(Places { rooms: case["places"].as_array()?.iter().map(room).collect::<Option<_>>()? })
}
