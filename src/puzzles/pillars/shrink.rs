//! Shrinks a plan: takes away commands, narrows the wall, and moves the structure towards the
//! origin.

use super::part::Part;
use super::rules::{BuildCommand, JUDGE_LEAST_SIZE, Plan};
use super::systematic::small_plans;
use crate::model::diagnose::Diagnose;
use crate::model::generate::Simplification;
use crate::model::shrink::chunks;

pub fn simplifications(plan: &Plan) -> Vec<Simplification<'_, Plan>> {
    let sound = |size: i32, commands: Vec<BuildCommand>| {
        let sound = Plan { size, commands }.without_flaws();
        (size >= JUDGE_LEAST_SIZE && !sound.commands.is_empty()).then_some(sound)
    };
    let mut simplifications: Vec<Simplification<Plan>> = Vec::new();
    for chunk in chunks(plan.commands.len()) {
        let rest = move || [&plan.commands[..chunk.start], &plan.commands[chunk.end..]].concat();
        simplifications.push(Box::new(move || sound(plan.size, rest())));
    }
    for size in [Plan::smallest_size(&plan.commands), plan.size - 1] {
        simplifications.push(Box::new(move || sound(size, plan.commands.clone())));
    }
    for distance in [64, 16, 4, 2, 1] {
        for (left, down, narrower) in
            [(1, 0, 1), (1, 0, 0), (0, 1, 1), (0, 1, 0), (1, 1, 1), (1, 1, 0)]
        {
            let shift = move |BuildCommand { part, installs }| {
                let part =
                    Part { x: part.x - left * distance, y: part.y - down * distance, ..part };
                BuildCommand { part, installs }
            };
            let shifted = move || plan.commands.iter().copied().map(shift).collect();
            simplifications
                .push(Box::new(move || sound(plan.size - narrower * distance, shifted())));
        }
    }
    // A tower cannot go a command at a time, but a ready-made plan may show the same bug.
    let ready_made = small_plans().into_iter().chain(Plan::rule_cases(None));
    let shorter = ready_made.filter(|small| small.commands.len() < plan.commands.len());
    simplifications
        .extend(shorter.map(|small| Box::new(move || Some(small.clone())) as Simplification<Plan>));
    simplifications
}
