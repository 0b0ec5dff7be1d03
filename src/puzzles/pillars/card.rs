//! The rules that `check` reports on one by one.

use serde_json::Value;

use super::dispute::Dispute;
use super::part::Part;
use super::rules::{BuildCommand, Plan};
use crate::locale::msg;
use crate::model::Answer;
use crate::model::card::{CardRule, rule};

pub const RULE_CASES: &str = include_str!("../../../assets/rule-cases/pillars.jsonl");

pub fn rules() -> Vec<CardRule> {
    vec![
        rule("pillar-on-floor-or-pillar", msg!("card-pillar-on-floor-or-pillar"), &[]),
        rule("beam-on-a-pillar", msg!("card-beam-on-a-pillar"), &["pillar-on-floor-or-pillar"]),
        rule("pillar-on-a-beam-end", msg!("card-pillar-on-a-beam-end"), &["beam-on-a-pillar"]),
        rule("beam-between-beams", msg!("card-beam-between-beams"), &["beam-on-a-pillar"]),
        rule(
            "floating-part-refused",
            msg!("card-floating-part-refused"),
            &["pillar-on-floor-or-pillar"],
        ),
        rule("free-part-removed", msg!("card-free-part-removed"), &["beam-on-a-pillar"]),
        rule("needed-pillar-stays", msg!("card-needed-pillar-stays"), &["beam-on-a-pillar"]),
        rule("needed-beam-stays", msg!("card-needed-beam-stays"), &["pillar-on-a-beam-end"]),
        rule(
            "removal-with-other-support",
            msg!("card-removal-with-other-support"),
            &["free-part-removed", "pillar-on-a-beam-end", "beam-between-beams"],
        ),
        rule("every-dependant-counts", msg!("card-every-dependant-counts"), &["beam-on-a-pillar"]),
        rule(
            "removed-or-refused-part-is-gone",
            msg!("card-removed-or-refused-part-is-gone"),
            &["free-part-removed", "floating-part-refused", "needed-pillar-stays"],
        ),
        rule(
            "left-edge",
            msg!("card-left-edge"),
            &["free-part-removed", "needed-pillar-stays", "needed-beam-stays"],
        ),
        rule(
            "right-edge",
            msg!("card-right-edge"),
            &["free-part-removed", "needed-pillar-stays", "needed-beam-stays"],
        ),
        rule("top-edge", msg!("card-top-edge"), &["free-part-removed", "needed-pillar-stays"]),
        rule(
            "two-digit-coordinates",
            msg!("card-two-digit-coordinates"),
            &["floating-part-refused", "needed-pillar-stays"],
        ),
        rule("sort-order", msg!("card-sort-order"), &["pillar-on-floor-or-pillar"]),
    ]
}

pub fn read_case(case: &Value) -> Option<Plan> {
    let command = |[x, y, kind, installs]: [i32; 4]| {
        Some(BuildCommand { part: Part::from_numbers([x, y, kind])?, installs: installs == 1 })
    };
    let commands: Vec<_> = serde_json::from_value(case["build_frame"].clone()).ok()?;
    let commands = commands.into_iter().map(command).collect::<Option<_>>()?;
    Some(Plan { size: case["n"].as_i64()?.try_into().ok()?, commands })
}

/// An unsorted answer would otherwise break nearly every rule, and a missing part the sorting.
pub fn counts_against(plan: &Plan, rule: &str, right: &Answer, yours: &Answer) -> bool {
    let is_misordered = Dispute::between(plan, right, yours) == Some(Dispute::PartOrder);
    is_misordered == (rule == "sort-order")
}
