//! The sounds of Distancing's steps.

use crate::model::Trace;
use crate::puzzles::distancing::{DistancingAction, Places, Seat};
use crate::scene::step_sounds::{Audible, StepMotion, StepSound};
use crate::sound::Effect;

impl Audible for Places {
    fn sounds(trace: &Trace<Self>, step: usize, _: StepMotion) -> Vec<StepSound> {
        use DistancingAction::*;
        let Some(action) = trace.step(step).map(|step| step.action) else { return Vec::new() };
        let effect = match action {
            _ if action.offender().is_some() => Effect::Bad,
            Probe { found: Seat::Partition, .. } | Between { .. } => Effect::Knock,
            Probe { .. } | Measure { .. } => Effect::Tick,
            Pass => Effect::Good,
            Answer { .. } => Effect::Answer,
            Room { .. } | Person { .. } | Dequeue { .. } => return Vec::new(),
        };
        vec![StepSound::on_arrival(effect)]
    }
}
