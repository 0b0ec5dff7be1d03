//! Shrinks a plan: takes away commands, narrows the wall, and moves the structure towards the
//! origin.

use super::generate::small_plans;
use super::part::Part;
use super::rules::{Command, JUDGE_LEAST_SIZE, Plan};
use crate::puzzle::card::RuleCard;
use crate::puzzle::shrinking::{Cut, Shrinking, chunks};

impl Shrinking for Plan {
    fn cuts(&self) -> Vec<Cut<'_, Self>> {
        let sound = |size: i32, commands: Vec<Command>| {
            let sound = Plan { size, commands }.without_flaws();
            (size >= JUDGE_LEAST_SIZE && !sound.commands.is_empty()).then_some(sound)
        };
        let mut cuts: Vec<Cut<Self>> = Vec::new();
        for chunk in chunks(self.commands.len()) {
            let rest =
                move || [&self.commands[..chunk.start], &self.commands[chunk.end..]].concat();
            cuts.push(Box::new(move || sound(self.size, rest())));
        }
        for size in [Plan::smallest_size(&self.commands), self.size - 1] {
            cuts.push(Box::new(move || sound(size, self.commands.clone())));
        }
        for distance in [64, 16, 4, 2, 1] {
            for (left, down, narrower) in
                [(1, 0, 1), (1, 0, 0), (0, 1, 1), (0, 1, 0), (1, 1, 1), (1, 1, 0)]
            {
                let shift = move |Command { part, installs }| {
                    let part =
                        Part { x: part.x - left * distance, y: part.y - down * distance, ..part };
                    Command { part, installs }
                };
                let shifted = move || self.commands.iter().copied().map(shift).collect();
                cuts.push(Box::new(move || sound(self.size - narrower * distance, shifted())));
            }
        }
        // A tower cannot go a command at a time, but a ready-made plan may show the same bug.
        let ready_made = small_plans().into_iter().chain(Plan::rule_cases(None));
        let shorter = ready_made.filter(|small| small.commands.len() < self.commands.len());
        cuts.extend(shorter.map(|small| Box::new(move || Some(small.clone())) as Cut<Self>));
        cuts
    }
}
