//! What the camera should keep in view in Pillars & Beams.

use super::part::Part;
use super::rules::Plan;
use super::step::PillarsAction;
use crate::model::{Region, Trace};

pub fn content(plan: &Plan) -> Region {
    let parts =
        plan.commands.iter().map(|command| command.part).filter(|part| part.fits(plan.size));
    // Include the floor beneath each part.
    let regions = parts.flat_map(|part| [part.region(), Part::pillar(part.x, 0).region()]);
    regions.reduce(Region::union).unwrap_or(Part::pillar(0, 0).region())
}

pub fn focus_region(trace: &Trace<Plan>, step: usize) -> Option<Region> {
    let part = match trace.step(step)?.action {
        PillarsAction::Recheck { part, .. } => part,
        _ => trace.command_at(step)?.part,
    };
    part.fits(trace.input.size).then(|| part.region().inflated(1))
}
