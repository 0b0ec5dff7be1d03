//! A sorted list of steps, which the lists for parts of it share their memory with.

use std::ops::{Deref, Range};
use std::sync::Arc;

use super::outline::StepRange;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StepList {
    all: Arc<[usize]>,
    indices: Range<usize>,
}

impl StepList {
    pub fn within(&self, range: StepRange) -> Self {
        let index_after = |last| self.indices.start + self.partition_point(|step| *step <= last);
        Self { all: Arc::clone(&self.all), indices: index_after(range.from)..index_after(range.to) }
    }
}

impl FromIterator<usize> for StepList {
    fn from_iter<Steps: IntoIterator<Item = usize>>(steps: Steps) -> Self {
        let all: Arc<[usize]> = steps.into_iter().collect();
        Self { indices: 0..all.len(), all }
    }
}

impl Deref for StepList {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.all[self.indices.clone()]
    }
}
