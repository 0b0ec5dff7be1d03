//! The runs that are shown together: one, or the two sides of a comparison.

use std::sync::Arc;

use super::run::Run;
use crate::puzzle::{Accents, StepRange};

#[derive(Clone)]
pub(crate) struct Lineup {
    runs: Vec<Run>,
    /// The slot of the longest run, whose steps the playhead counts.
    lead: usize,
    /// Of all the steps.
    pub accents: Arc<Accents>,
}

impl Lineup {
    /// `runs` is not empty.
    pub fn new(runs: Vec<Run>) -> Self {
        let lead = (0..runs.len()).rev().max_by_key(|slot| runs[*slot].last_step()).unwrap_or(0);
        let mut lineup = Self { runs, lead, accents: Arc::default() };
        lineup.accents = lineup.accents_of(StepRange { from: 0, to: lineup.lead().last_step() });
        lineup
    }

    /// One for each stage.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn lead(&self) -> &Run {
        &self.runs[self.lead]
    }

    pub fn accents_of(&self, range: StepRange) -> Arc<Accents> {
        Arc::new(self.lead().accents(range))
    }
}
