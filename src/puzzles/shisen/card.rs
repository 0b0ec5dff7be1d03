//! The rules that `check` reports on one by one.

use serde_json::Value;

use super::rules::{Board, Square};
use crate::locale::msg;
use crate::model::Grid;
use crate::model::card::{CardRule, rule};

pub const RULE_CASES: &str = include_str!("../../../assets/rule-cases/shisen.jsonl");

pub fn rules() -> Vec<CardRule> {
    vec![
        rule("adjacent", msg!("card-adjacent"), &[]),
        rule("straight", msg!("card-straight"), &["adjacent"]),
        rule("wall-blocks-a-line", msg!("card-wall-blocks-a-line"), &[]),
        rule("l-right-then-down", msg!("card-l-right-then-down"), &["adjacent"]),
        rule("l-down-then-right", msg!("card-l-down-then-right"), &["adjacent"]),
        rule("l-left-then-down", msg!("card-l-left-then-down"), &["adjacent"]),
        rule("l-down-then-left", msg!("card-l-down-then-left"), &["adjacent"]),
        rule(
            "two-ways-to-a-cell",
            msg!("card-two-ways-to-a-cell"),
            &["l-right-then-down", "l-down-then-right", "l-left-then-down", "l-down-then-left"],
        ),
        rule("blocked-corner-or-leg", msg!("card-blocked-corner-or-leg"), &["wall-blocks-a-line"]),
        rule("no-second-turn", msg!("card-no-second-turn"), &["wall-blocks-a-line"]),
        rule("tile-blocks", msg!("card-tile-blocks"), &["wall-blocks-a-line"]),
        rule("removal-opens-a-way", msg!("card-removal-opens-a-way"), &["straight", "tile-blocks"]),
        rule("alphabetical-order", msg!("card-alphabetical-order"), &["adjacent"]),
        rule(
            "restart-after-a-removal",
            msg!("card-restart-after-a-removal"),
            &["removal-opens-a-way", "alphabetical-order"],
        ),
        rule(
            "stuck-midway",
            msg!("card-stuck-midway"),
            &["adjacent", "wall-blocks-a-line", "tile-blocks"],
        ),
    ]
}

pub fn read_case(case: &Value) -> Option<Board> {
    Grid::from_json(&case["board"], Square::from_symbol).map(Board::new)
}
