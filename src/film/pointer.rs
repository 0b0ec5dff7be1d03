//! Where the pointer was during a scene, as a live take writes it down.

use std::fmt;

use super::fields::ScriptField;
use super::limits;
use crate::locale::msg;
use crate::problem::Problem;

/// The pointer takes this long to fade in or out, and no longer to get to its next place.
const CHANGE_SECS: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PointerSample {
    pub secs: f64,
    /// In the puzzle's own coordinates, with fractions. `None` while it is off the board.
    pub at: Option<[f32; 2]>,
}

/// Samples in the order of their times.
#[derive(Default)]
pub(crate) struct PointerTrack(pub Vec<PointerSample>);

#[derive(Debug, PartialEq)]
pub(crate) struct PointerSpot {
    pub at: [f32; 2],
    pub opacity: f32,
}

impl PointerTrack {
    pub(super) fn read(field: &ScriptField) -> Result<Self, Problem> {
        let items = field.items().ok_or_else(|| field.refuse_value(msg!("wanted-pointer")))?;
        let mut samples: Vec<PointerSample> = Vec::new();
        for item in &items {
            let earliest = samples.last().map_or(0.0, |last| last.secs);
            let sample = match item.numbers().as_deref() {
                Some(&[secs]) => Some(PointerSample { secs, at: None }),
                Some(&[secs, a, b])
                    if a.abs() <= limits::COORDINATE && b.abs() <= limits::COORDINATE =>
                {
                    Some(PointerSample { secs, at: Some([a as f32, b as f32]) })
                }
                _ => None,
            };
            let sample = sample.filter(|it| (earliest..=limits::SECS).contains(&it.secs));
            samples.push(sample.ok_or_else(|| item.refuse_value(msg!("wanted-pointer")))?);
        }
        Ok(Self(samples))
    }

    pub fn spot_at(&self, secs: f64) -> Option<PointerSpot> {
        let passed = self.0.partition_point(|sample| sample.secs <= secs);
        let before = passed.checked_sub(1).map(|index| self.0[index]);
        let from = before.and_then(|sample| sample.at);
        let Some(next) = self.0.get(passed) else {
            return from.map(|at| PointerSpot { at, opacity: 1.0 });
        };
        let start = before.map_or(0.0, |sample| sample.secs).max(next.secs - CHANGE_SECS);
        let progress = ((secs - start) / (next.secs - start)).clamp(0.0, 1.0) as f32;
        match (from, next.at) {
            (Some(from), Some(to)) => {
                let at = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * progress);
                Some(PointerSpot { at, opacity: 1.0 })
            }
            (Some(at), None) => Some(PointerSpot { at, opacity: 1.0 - progress }),
            (None, to) => to.map(|at| PointerSpot { at, opacity: progress }),
        }
    }

    /// The part that lasts `secs` from `start_secs` on, with its times counted from there.
    pub(super) fn part(&self, start_secs: f64, secs: f64) -> Self {
        let [first, end] = [start_secs, start_secs + secs]
            .map(|at| self.0.partition_point(|sample| sample.secs <= at));
        let opening = self.0[..first].last().filter(|sample| sample.at.is_some());
        let shifted =
            |it: &PointerSample| PointerSample { secs: (it.secs - start_secs).max(0.0), ..*it };
        Self(opening.into_iter().chain(&self.0[first..end]).map(shifted).collect())
    }
}

/// The track as a script writes it.
impl fmt::Display for PointerTrack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let written = |PointerSample { secs, at }: &PointerSample| match at {
            Some([a, b]) => format!("[{secs:.2}, {a:.2}, {b:.2}]"),
            None => format!("[{secs:.2}]"),
        };
        write!(f, "[{}]", self.0.iter().map(written).collect::<Vec<_>>().join(", "))
    }
}
