//! Keeps two runs together, chapter by chapter, on the steps of the longer one.

use std::fmt::Debug;

use super::outline::Outline;

/// Where both sides are when each has finished a chapter.
#[derive(Clone, Copy, Default)]
struct Checkpoint {
    lead: usize,
    follower: usize,
}

/// A step of the lead that lasts until the follower has caught up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Wait {
    pub step: usize,
    /// The steps that the follower has had to catch up, in this wait and all before it.
    pub steps_so_far: usize,
}

/// Maps the steps of the longer run, the lead, to those of the shorter one, the follower.
pub(crate) struct Race {
    /// The checkpoints in order, from step 0 to the last step.
    checkpoints: Vec<Checkpoint>,
}

impl Race {
    pub fn new(lead: &Outline, follower: &Outline) -> Self {
        let starts = lead.chapters.iter().zip(&follower.chapters);
        let mut checkpoints = vec![Checkpoint::default()];
        checkpoints.extend(
            starts
                .skip(1)
                .map(|(lead, follower)| Checkpoint { lead: lead - 1, follower: follower - 1 }),
        );
        // Both give their answer at the same moment.
        if lead.last_step > 1 {
            checkpoints
                .push(Checkpoint { lead: lead.last_step - 1, follower: follower.last_step - 1 });
        }
        checkpoints.push(Checkpoint { lead: lead.last_step, follower: follower.last_step });
        Self { checkpoints }
    }

    /// The follower's step when the lead rests on `step`.
    pub fn follower_at(&self, step: usize) -> usize {
        let passed = self.checkpoints.partition_point(|checkpoint| checkpoint.lead <= step);
        let last = self.checkpoints[passed - 1];
        let end = self.checkpoints.get(passed).unwrap_or(&last).follower;
        end.min(last.follower + (step - last.lead))
    }

    /// The first step of the lead by which the follower has got to `step`.
    pub fn lead_reaching(&self, step: usize) -> usize {
        let passed = self.checkpoints.partition_point(|checkpoint| checkpoint.follower < step);
        let Some(last) = self.checkpoints[..passed].last() else { return 0 };
        let end = self.checkpoints.get(passed).unwrap_or(last).lead;
        end.min(last.lead + (step - last.follower))
    }

    pub fn waits(&self) -> Vec<Wait> {
        let mut waits = Vec::new();
        let mut steps_so_far = 0;
        for leg in self.checkpoints.windows(2) {
            let behind =
                (leg[1].follower - leg[0].follower).saturating_sub(leg[1].lead - leg[0].lead);
            if behind > 0 {
                steps_so_far += behind;
                waits.push(Wait { step: leg[1].lead, steps_so_far });
            }
        }
        waits
    }
}
