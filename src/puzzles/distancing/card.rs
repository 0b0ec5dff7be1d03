//! The rules that `check` reports on one by one.

use serde_json::Value;

use super::dispute::Dispute;
use super::rules::{Places, Seat};
use crate::locale::msg;
use crate::model::card::{CardRule, rule};
use crate::model::{Answer, Grid};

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

/// The rules whose cases are about all of their rooms. The others are about the first.
const ABOUT_ALL_ROOMS: [&str; 2] = ["nobody-near", "rooms-are-separate"];

/// A verdict that carries over into later rooms breaks no rule of distance.
pub fn counts_against(rule: &str, right: &Answer, yours: &Answer) -> bool {
    ABOUT_ALL_ROOMS.contains(&rule)
        || Dispute::between(right, yours).is_none_or(|dispute| dispute.room == 0)
}

/// The first room in every place, so that it does not matter which room's verdict lands where.
pub fn isolated(places: &Places, rule: &str) -> Option<Places> {
    let rooms = vec![places.rooms[0].clone(); places.rooms.len()];
    (!ABOUT_ALL_ROOMS.contains(&rule)).then_some(Places { rooms })
}
