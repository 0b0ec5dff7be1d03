//! Summarises ranges of Pillars & Beams steps, and says what the camera should frame.

use super::part::Part;
use super::rules::{Command, Plan};
use super::step::Action;
use crate::locale::msg;
use crate::puzzle::staging::Staging;
use crate::puzzle::view::Coordinates;
use crate::puzzle::{Narration, Region, StepRange, Trace};

impl Staging for Plan {
    const COORDINATES: Coordinates = Coordinates::Points;

    fn summarise(trace: &Trace<Self>, steps: StepRange) -> Narration {
        let commands = trace.outline.events_in(steps);
        let first = commands.start + 1;
        let last = commands.end;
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

    fn board_at(_: &Trace<Self>, _: usize) -> usize {
        0
    }

    fn content(&self, _: usize) -> Region {
        let parts =
            self.commands.iter().map(|command| command.part).filter(|part| part.fits(self.size));
        // Include the floor beneath each part.
        let regions = parts.flat_map(|part| [part.region(), Part::pillar(part.x, 0).region()]);
        regions.reduce(Region::union).unwrap_or(Part::pillar(0, 0).region())
    }

    fn action(trace: &Trace<Self>, step: usize) -> Option<Region> {
        let part = match trace.step(step)?.action {
            Action::Recheck { part, .. } => part,
            _ => trace.command_at(step)?.part,
        };
        part.fits(trace.input.size).then(|| part.region().inflated(1))
    }
}
