//! Pillars & Beams, many steps at a time.

use super::rules::{Command, Plan};
use crate::locale::msg;
use crate::puzzle::staging::Staging;
use crate::puzzle::{Narration, StepRange, Trace};

impl Staging for Plan {
    fn summarise(trace: &Trace<Self>, steps: StepRange) -> Narration {
        let commands = trace.outline.events_in(steps);
        let (first, last) = (commands.start + 1, commands.end);
        let middle = steps.from.midpoint(steps.to) + 1;
        Narration::without_line(match trace.command_at(middle) {
            Some(Command { part, installs }) if commands.len() < 2 => {
                let number = trace.outline.chapters_by(middle);
                if installs {
                    msg!("pillars-arrive", number = number, part = part)
                } else {
                    msg!("pillars-stretch-removal", number = number, part = part)
                }
            }
            _ => msg!(
                "pillars-stretch",
                first = first,
                last = last,
                ignored = trace.outline.setbacks_in(steps)
            ),
        })
    }
}
