//! The source code that a scene shows, and which of its lines are lit.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::source::HighlightedSource;

#[derive(Clone)]
pub(crate) struct ShownCode {
    pub source: Arc<HighlightedSource>,
    /// The numbers of the lines that are shown, from 1.
    pub shown: RangeInclusive<usize>,
    /// With `None`, no line is lit and none is dimmed.
    pub lit: Option<RangeInclusive<usize>>,
}

impl ShownCode {
    pub fn has_lines_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source) && self.shown == other.shown
    }

    pub fn line_count(&self) -> usize {
        self.shown.clone().count()
    }

    /// Time to read the lit lines, or all if none is lit.
    pub(super) fn reading_secs(&self) -> f64 {
        const SECS_A_LINE: f64 = 0.8;
        const LONGEST_SECS: f64 = 30.0;
        let lines = self.lit.clone().map_or(self.line_count(), Iterator::count);
        (lines as f64 * SECS_A_LINE).min(LONGEST_SECS)
    }
}
