//! What would fall if a refused removal went ahead.

use std::collections::BTreeSet;

use super::part::Part;
use super::rules::Plan;
use super::step::PillarsAction;
use crate::model::Trace;

impl Trace<Plan> {
    /// The parts that fall, in waves. The first wave rested on the removed part, and each later one
    /// loses its support with the wave before it. `None` unless `step` puts a part back.
    ///
    /// Each wave is worked out on demand, because a case may have as many refusals as parts.
    pub fn falling_waves(&self, step: usize) -> Option<impl Iterator<Item = Vec<Part>>> {
        if !matches!(self.step(step)?.action, PillarsAction::Restore { .. }) {
            return None;
        }
        let mut latest = vec![self.command_at(step)?.part];
        let mut gone = BTreeSet::from([latest[0]]);
        Some(std::iter::from_fn(move || {
            let stands = |part| self.stands(part, step) && !gone.contains(&part);
            let suspects: BTreeSet<_> = latest.iter().flat_map(|part| part.dependants()).collect();
            latest = suspects
                .into_iter()
                .filter(|part| stands(*part) && part.held_by(stands).is_none())
                .collect();
            gone.extend(&latest);
            (!latest.is_empty()).then(|| latest.clone())
        }))
    }

    /// All the parts that fall, in the order of an answer.
    pub fn falls(&self, step: usize) -> Option<BTreeSet<Part>> {
        Some(self.falling_waves(step)?.flatten().collect())
    }
}
