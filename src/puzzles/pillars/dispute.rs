//! The first part on which a wrong answer differs from the right one.

use std::collections::{BTreeMap, BTreeSet};

use super::part::Part;
use super::rules::Plan;
use crate::locale::{Msg, msg};
use crate::model::Answer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Dispute {
    Part { part: Part, stands: bool },
    PartOrder,
    RepeatedPart(Part),
}

impl Dispute {
    pub fn between(plan: &Plan, right: &Answer, yours: &Answer) -> Option<Self> {
        let parts = |answer: &Answer| -> Option<Vec<Part>> {
            answer.parse::<Vec<[i32; 3]>>()?.into_iter().map(Part::from_numbers).collect()
        };
        let right: BTreeSet<Part> = parts(right)?.into_iter().collect();
        let mut listed = BTreeSet::new();
        let repeated = parts(yours)?.into_iter().filter(|part| !listed.insert(*part)).min();
        // Later differences usually follow from the one whose last command comes first.
        let last_command: BTreeMap<Part, usize> =
            plan.commands.iter().enumerate().map(|(index, it)| (it.part, index)).collect();
        let first = right.symmetric_difference(&listed).min_by_key(|part| last_command.get(part));
        Some(match (first, repeated) {
            (Some(&part), _) => Self::Part { part, stands: right.contains(&part) },
            (None, Some(part)) => Self::RepeatedPart(part),
            (None, None) => Self::PartOrder,
        })
    }
}

impl From<Dispute> for Msg {
    fn from(dispute: Dispute) -> Self {
        match dispute {
            Dispute::Part { part, stands: true } => msg!("dispute-part-missing", part = part),
            Dispute::Part { part, stands: false } => msg!("dispute-part-extra", part = part),
            Dispute::PartOrder => msg!("dispute-part-order"),
            Dispute::RepeatedPart(part) => msg!("dispute-part-repeated", part = part),
        }
    }
}
