//! Works out a scripted scene's timing from its length, its holds and its author's sentences.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::span::StepSpan;
use super::timing::{Length, Timing};
use crate::playback::{FixedStep, Pace, Schedule, StepTime, Tempo};
use crate::puzzles::Lineup;

pub struct TimingRequest {
    pub span: StepSpan,
    pub tempo: Tempo,
    pub length: Length,
    /// Seconds of standing still, by step.
    pub holds: BTreeMap<usize, f64>,
    /// Whether the previous scene ends on this scene's first state.
    pub continues_previous: bool,
}

/// A step that the script gives a hold or a sentence, and so a duration of its own.
struct TimedStep {
    step: usize,
    step_time: StepTime,
    /// True for an author's `hold`, which is never shortened. Reading time is cut in a short scene.
    is_authors_hold: bool,
}

/// The author's holds alone take all of the scene's `secs`, or more.
pub struct HoldsTooLong {
    pub holds_secs: f64,
}

impl TimingRequest {
    /// The timing may be shorter than the scene, which then rests on its final step.
    pub fn timing(&self, lineup: &Lineup) -> Result<Timing, HoldsTooLong> {
        /// Slower than this, moves look sluggish, so any more time is spent at rest.
        const MOST_SLOWDOWN: f64 = 1.3;
        let mut pacing_hints = lineup.pacing_hints_of(self.span.range());
        // A scene that plays backwards does not pause for reading.
        if self.span.is_backwards() {
            Arc::make_mut(&mut pacing_hints).lessons.clear();
        }
        // The solver's sentence needs no reading time where the author's replaces it.
        Arc::make_mut(&mut pacing_hints)
            .lessons
            .retain(|lesson| lineup.lead().author_captions.at(lesson.step).is_none());
        let mut timed_steps = self
            .timed_steps(lineup, &Schedule::new(Arc::clone(&pacing_hints), self.tempo, Vec::new()));
        let schedule_with = |timed_steps: &[TimedStep]| {
            let fixed = timed_steps[1..]
                .iter()
                .map(|timed| FixedStep { step: timed.step, step_time: timed.step_time });
            Schedule::new(Arc::clone(&pacing_hints), self.tempo, fixed.collect())
        };

        let natural = schedule_with(&timed_steps);
        let schedule = match self.length {
            Length::AtSpeed(speed) => natural.sped_up(speed),
            Length::Secs(secs) if secs >= timed_steps[0].step_time.secs() + natural.secs() => {
                let longest = natural.secs() + natural.free_secs() * (MOST_SLOWDOWN - 1.0);
                natural.lasting(longest.min(secs - timed_steps[0].step_time.secs()))
            }
            Length::Secs(secs) => {
                cut_reading_times(&mut timed_steps, secs, natural.free_secs())?;
                schedule_with(&timed_steps).lasting(secs - timed_steps[0].step_time.secs())
            }
        };
        let opening_secs = timed_steps[0].step_time.secs();
        Ok(Timing {
            span: self.span,
            opening_secs,
            secs: opening_secs + schedule.secs(),
            schedule,
            waits: Vec::new(),
        })
    }

    /// The steps with a duration of their own. The first is always the opening pause on the
    /// earliest state, which has no move.
    fn timed_steps(&self, lineup: &Lineup, usual: &Schedule) -> Vec<TimedStep> {
        /// Time to look at the board, on top of the time to read.
        const GLANCE_SECS: f64 = 0.6;
        let range = self.span.range();
        let run = lineup.lead();
        let speed = if let Length::AtSpeed(speed) = self.length { speed } else { 1.0 };
        let routine_hold_secs = self.tempo.routine().hold_secs;
        let reading_secs = |step| self.tempo.reading_secs(&run.narrate(step).say) + GLANCE_SECS;
        // A caption over several steps is read while they play. What time it still needs is spent on
        // the last of them, where their outcome shows.
        let mut waits = BTreeMap::new();
        for first in run.author_captions.starts() {
            let last = run.author_captions.end_of(first).unwrap_or(first);
            let playing_secs = (usual.end_of(last) - usual.end_of(first)) / speed;
            let wait_secs = reading_secs(first) - playing_secs;
            if first == last || self.span.is_backwards() {
                waits.insert(first, wait_secs.max(routine_hold_secs));
                continue;
            }
            waits.insert(first, routine_hold_secs);
            if wait_secs > routine_hold_secs {
                waits.insert(last, usual.step_time(last).hold_secs + wait_secs - routine_hold_secs);
            }
        }
        let is_still = range.from == range.to;
        let opening_secs = match self.tempo.pace {
            _ if waits.contains_key(&range.from) && self.continues_previous => waits[&range.from],
            // A new picture has faded in before anything in it moves.
            _ if waits.contains_key(&range.from) => waits[&range.from].max(GLANCE_SECS),
            _ if is_still && matches!(self.length, Length::AtSpeed(_)) => reading_secs(range.from),
            Pace::Steady => 0.0,
            _ if self.span.is_backwards() => GLANCE_SECS,
            _ if self.continues_previous => 0.0,
            Pace::Explain => reading_secs(range.from),
            Pace::Even => GLANCE_SECS,
        };
        let timed = |step, move_secs, usual_hold| {
            let hold = self.holds.get(&step);
            TimedStep {
                step,
                step_time: StepTime { move_secs, hold_secs: hold.copied().unwrap_or(usual_hold) },
                is_authors_hold: hold.is_some(),
            }
        };
        let steps: BTreeSet<_> = self.holds.keys().chain(waits.keys()).copied().collect();
        let later = steps.into_iter().filter(|step| *step > range.from);
        let move_secs = |step| match (self.length, usual.is_highlight(step)) {
            (Length::Secs(_), is_highlight) => self.tempo.shortest_move_secs(is_highlight),
            (Length::AtSpeed(_), true) => self.tempo.highlight().move_secs,
            (Length::AtSpeed(_), false) => self.tempo.routine().move_secs,
        };
        let mut timed_steps = vec![timed(range.from, 0.0, opening_secs)];
        let wait_of = |step| waits.get(&step).copied().unwrap_or_default();
        timed_steps.extend(later.map(|step| timed(step, move_secs(step), wait_of(step))));
        timed_steps
    }
}

/// Cuts the reading times so that the scene fits in `secs`. The steps without a duration of their
/// own keep a share of the time that the holds leave.
fn cut_reading_times(
    timed_steps: &mut [TimedStep],
    secs: f64,
    others_secs: f64,
) -> Result<(), HoldsTooLong> {
    const OTHERS_SHARE: f64 = 0.3;
    let holds_secs: f64 = timed_steps
        .iter()
        .filter(|timed| timed.is_authors_hold)
        .map(|timed| timed.step_time.secs())
        .sum();
    let reading_secs: f64 = timed_steps
        .iter()
        .filter(|timed| !timed.is_authors_hold)
        .map(|timed| timed.step_time.secs())
        .sum();
    let left = secs - holds_secs;
    if left <= 0.0 {
        return Err(HoldsTooLong { holds_secs });
    }
    let factor = ((left - others_secs.min(left * OTHERS_SHARE)) / reading_secs).min(1.0);
    for timed in timed_steps
        .iter_mut()
        .filter(|timed| !timed.is_authors_hold && timed.step_time.secs() > 0.0)
    {
        timed.step_time = timed.step_time.lasting(timed.step_time.secs() * factor);
    }
    Ok(())
}
