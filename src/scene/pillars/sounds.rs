//! The sounds of the steps of Pillars & Beams. Those of a collapse are its simulation's impacts.

use super::collapse::Collapse;
use super::poses::LANDING;
use crate::model::{Cancellation, Trace};
use crate::puzzles::pillars::{PillarsAction, Plan};
use crate::scene::step_sounds::{Audible, StepMotion, StepSound};
use crate::sound::{Effect, Hit};

/// An impact that changes a part's speed by this much, in cells a second, is as loud as any.
const LOUDEST_SPEED: f32 = 9.0;

impl Audible for Plan {
    fn sounds(trace: &Trace<Self>, step: usize, motion: StepMotion) -> Vec<StepSound> {
        use PillarsAction::*;
        let Some(action) = trace.step(step).map(|step| step.action) else { return Vec::new() };
        let effect = match action {
            Place { .. } => return vec![StepSound::at(LANDING, Effect::Thud)],
            Support { holds: true, .. } | Recheck { held_by: Some(_), .. } => Effect::Ping,
            Support { .. } | Absent { .. } => Effect::Tick,
            Recheck { .. } | Ignore { .. } => Effect::Knock,
            Remove => Effect::Good,
            Refuse | Restore { .. } => Effect::Bad,
            Answer => Effect::Answer,
            Arrive | Lift => return Vec::new(),
        };
        let mut sounds = vec![StepSound::on_arrival(effect)];
        if motion.has_long_effect || motion.has_effects && matches!(action, Refuse) {
            let impacts = Collapse::of(trace, step, &Cancellation::default()).impacts();
            for (number, impact) in impacts.into_iter().enumerate() {
                let strength = (impact.speed / LOUDEST_SPEED).min(1.0);
                let hit = Hit { effect: Effect::Clatter(number), strength };
                sounds.push(StepSound { time: impact.time, hit });
            }
            sounds.sort_by(|a, b| a.time.total_cmp(&b.time));
        }
        sounds
    }
}
