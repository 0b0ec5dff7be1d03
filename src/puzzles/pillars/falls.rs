//! What would fall if a refused removal went ahead.

use std::collections::BTreeSet;

use super::part::Part;
use super::rules::Plan;
use super::step::PillarsAction;
use crate::model::Trace;

/// The parts that fall, in waves. The first wave rested on the removed part, and each later one
/// loses its support with the wave before it.
pub(crate) struct Falls {
    pub waves: Vec<Vec<Part>>,
}

impl Falls {
    /// In the order of an answer.
    pub fn sorted(&self) -> BTreeSet<Part> {
        self.waves.iter().flatten().copied().collect()
    }
}

impl Trace<Plan> {
    /// `None` unless `step` puts a part back. It is worked out on demand, because a case may have
    /// as many refusals as parts.
    pub fn falls(&self, step: usize) -> Option<Falls> {
        if !matches!(self.step(step)?.action, PillarsAction::Restore { .. }) {
            return None;
        }
        let mut latest = vec![self.command_at(step)?.part];
        let mut gone = BTreeSet::from([latest[0]]);
        let mut waves = Vec::new();
        loop {
            let stands = |part| self.stands(part, step) && !gone.contains(&part);
            let suspects: BTreeSet<_> = latest.iter().flat_map(|part| part.dependants()).collect();
            latest = suspects
                .into_iter()
                .filter(|part| stands(*part) && part.held_by(stands).is_none())
                .collect();
            if latest.is_empty() {
                return Some(Falls { waves });
            }
            gone.extend(&latest);
            waves.push(latest.clone());
        }
    }
}
