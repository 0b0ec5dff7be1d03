//! The solver's state at any step.

use std::collections::BTreeMap;

use super::part::Part;
use super::rules::{BuildCommand, Plan};
use super::step::{PillarsAction, PillarsStep};
use crate::model::{Step, Trace};

/// For each part, the steps at which it went up and came down, in turn.
pub(crate) type Lifetimes = BTreeMap<Part, Vec<u32>>;

pub fn lifetimes(plan: &Plan, steps: &[PillarsStep]) -> Lifetimes {
    let mut lifetimes = Lifetimes::new();
    for (number, step) in (1..).zip(steps) {
        if matches!(
            step.action,
            PillarsAction::Place { .. } | PillarsAction::Lift | PillarsAction::Restore { .. }
        ) {
            lifetimes.entry(plan.commands[step.command as usize].part).or_default().push(number);
        }
    }
    lifetimes
}

impl Trace<Plan> {
    pub fn stands(&self, part: Part, step: usize) -> bool {
        self.index.get(&part).is_some_and(|changes| is_up(changes, step))
    }

    /// The parts that stand at a step, in the order of the answer.
    pub fn standing(&self, step: usize) -> impl Iterator<Item = Part> + '_ {
        self.index.iter().filter(move |(_, changes)| is_up(changes, step)).map(|(part, _)| *part)
    }

    /// The command being carried out.
    pub fn command_at(&self, step: usize) -> Option<BuildCommand> {
        let step = self.step(step).filter(|step| step.action != PillarsAction::Answer)?;
        self.input.commands.get(step.command as usize).copied()
    }

    /// The steps so far of the command being carried out.
    pub fn checks(&self, step: usize) -> &[PillarsStep] {
        let steps = self.steps_to(step);
        match steps.last() {
            Some(last) if last.action == PillarsAction::Answer || last.opens_chapter() => {
                &steps[steps.len() - 1..]
            }
            Some(last) => &steps[self.outline.chapters[last.command as usize] - 1..],
            None => steps,
        }
    }
}

fn is_up(changes: &[u32], step: usize) -> bool {
    changes.partition_point(|change| *change as usize <= step) % 2 == 1
}
