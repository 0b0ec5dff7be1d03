//! The sounds of Shisen-Sho's steps.

use super::matching::BURST;
use crate::model::Trace;
use crate::puzzles::shisen::{Board, ShisenStep};
use crate::scene::step_sounds::{Audible, StepMotion, StepSound};
use crate::sound::Effect;

impl Audible for Board {
    fn sounds(trace: &Trace<Self>, step: usize, _: StepMotion) -> Vec<StepSound> {
        let effect = match trace.step(step) {
            Some(ShisenStep::Match { .. }) => {
                let matches_before = trace.outline.events_by(step - 1);
                return vec![StepSound::at(BURST, Effect::Match(matches_before))];
            }
            Some(ShisenStep::Route { blocker: Some(_), .. }) => Effect::Knock,
            Some(ShisenStep::Route { .. } | ShisenStep::Reach { .. }) => Effect::Ping,
            Some(ShisenStep::Spread { frontier, .. }) if frontier.is_empty() => Effect::Knock,
            Some(ShisenStep::Spread { .. }) => Effect::Tick,
            Some(ShisenStep::Answer { cleared: true }) => Effect::Answer,
            Some(ShisenStep::Answer { cleared: false }) => Effect::Bad,
            Some(ShisenStep::Try { .. }) | None => return Vec::new(),
        };
        vec![StepSound::on_arrival(effect)]
    }
}
