//! Which sentence is shown when. Steps that go by too fast for their own share one.

use super::schedule::Schedule;
use crate::model::StepRange;
use crate::model::cue::Cue;

/// The share of the seconds of a move by which its probe or route has arrived. Its sentence waits
/// for that.
pub const ARRIVAL_TIME_SHARE: f64 = 0.65;
/// The shortest time for which a sentence is shown.
pub(crate) const SHORTEST_CUE_SECS: f64 = 0.5;
/// A long run of fast steps is cut into pieces of at least this length, each with one sentence.
const STRETCH_SECS: f64 = 3.0;
const SHORTEST_STRETCH_SECS: f64 = STRETCH_SECS / 3.0;

impl Schedule {
    pub fn cue_at(&self, step: usize) -> Cue {
        let Some(fast) = self.fast_steps_around(step, SHORTEST_CUE_SECS) else {
            return Cue::Step(step);
        };
        let start = self.end_of(fast.from);
        let end = self.end_of(fast.to);
        // These fast steps are over too soon even for one sentence, so the previous one stays.
        if end - start < SHORTEST_STRETCH_SECS {
            return Cue::Step(fast.from);
        }
        let pieces = ((end - start) / STRETCH_SECS).floor().max(1.0);
        let boundary = |piece: f64| match piece {
            ..=0.0 => fast.from,
            _ if piece >= pieces => fast.to,
            _ => self.playhead_at(start + (end - start) * piece / pieces).step,
        };
        let mut piece = ((self.end_of(step - 1) - start) / (end - start) * pieces).floor();
        // Rounding may have picked a neighbour of the piece that contains `step`.
        while boundary(piece) >= step {
            piece -= 1.0;
        }
        while boundary(piece + 1.0) < step {
            piece += 1.0;
        }
        Cue::Range(StepRange { from: boundary(piece), to: boundary(piece + 1.0) })
    }
}
