//! The runs that are shown together: one, or the two sides of a comparison.

use std::sync::Arc;

use super::run::Run;
use crate::locale::text::format_count;
use crate::locale::{Msg, msg};
use crate::model::cue::Cue;
use crate::model::{AuthorCaptions, PacingHints, Race, StepRange};

#[derive(Clone)]
pub(crate) struct Lineup {
    runs: Vec<Run>,
    /// The slot of the longest run, whose steps the playhead counts.
    lead: usize,
    race: Option<Arc<Race>>,
    /// The pacing hints for all the steps.
    pub pacing_hints: Arc<PacingHints>,
}

impl Lineup {
    /// Lines up one run, or the two sides of a comparison.
    pub fn new(runs: Vec<Run>) -> Self {
        let lead = (0..runs.len()).rev().max_by_key(|slot| runs[*slot].last_step()).unwrap_or(0);
        let race = (runs.len() > 1)
            .then(|| Arc::new(Race::new(runs[lead].outline(), runs[1 - lead].outline())));
        let mut lineup = Self { runs, lead, race, pacing_hints: Arc::default() };
        lineup.pacing_hints = Arc::new(lineup.whole_pacing_hints());
        lineup
    }

    /// The same runs with an author's captions, at steps of the playhead.
    pub fn with_captions(mut self, captions: &Arc<AuthorCaptions>) -> Self {
        if !captions.is_empty() {
            self.runs[self.lead].author_captions = Arc::clone(captions);
        }
        self
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.lead().author_captions, &other.lead().author_captions)
    }

    /// The runs, one for each stage.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn lead(&self) -> &Run {
        &self.runs[self.lead]
    }

    /// Where the run in a slot is when the playhead rests on `step`.
    pub fn step_of(&self, slot: usize, step: usize) -> usize {
        match &self.race {
            Some(race) if slot != self.lead => race.follower_at(step),
            _ => step,
        }
    }

    /// The first step of the playhead by which the run in a slot has got to `own_step`.
    pub fn step_reaching(&self, slot: usize, own_step: usize) -> usize {
        let last = self.lead().last_step();
        match &self.race {
            Some(race) if slot != self.lead => race.lead_reaching(own_step).min(last),
            _ => own_step,
        }
    }

    /// Converts a cue from the playhead's steps to those of the run in a slot.
    pub fn cue_of(&self, slot: usize, cue: Cue) -> Cue {
        match cue {
            Cue::Step(step) => Cue::Step(self.step_of(slot, step)),
            Cue::Range(steps) => {
                let [from, to] = [steps.from, steps.to].map(|step| self.step_of(slot, step));
                if to - from < 2 { Cue::Step(to) } else { Cue::Range(StepRange { from, to }) }
            }
        }
    }

    fn whole_pacing_hints(&self) -> PacingHints {
        let mut pacing_hints = self.lead_hints(StepRange { from: 0, to: self.lead().last_step() });
        match &self.race {
            Some(race) => pacing_hints.waits = race.waits().into(),
            // Two cameras that each went their own way would leave nothing to compare.
            None => pacing_hints.camera_moves = self.lead().shots.moves().collect(),
        }
        pacing_hints
    }

    /// The hints for a viewer who starts at `range`. Its long lists are those of the whole run, as a
    /// film may have thousands of scenes.
    pub fn pacing_hints_of(&self, range: StepRange) -> Arc<PacingHints> {
        let whole = &self.pacing_hints;
        if range == whole.range {
            return Arc::clone(whole);
        }
        Arc::new(PacingHints {
            highlights: whole.highlights.within(range),
            long_effects: whole.long_effects.within(range),
            camera_moves: whole.camera_moves.within(range),
            waits: Arc::clone(&whole.waits),
            ..self.lead_hints(range)
        })
    }

    fn lead_hints(&self, range: StepRange) -> PacingHints {
        let mut pacing_hints = self.lead().pacing_hints(range);
        if self.race.is_some() {
            pacing_hints.is_race = true;
            // A race is about the work that each side does, and an effect would hold both up.
            pacing_hints.long_effects = Default::default();
            pacing_hints.large_effects.clear();
        }
        if let (Some(finding), Some(last)) = (self.finding(), pacing_hints.lessons.last_mut())
            && last.step == self.lead().last_step()
        {
            last.sentence = finding;
        }
        pacing_hints
    }

    /// The first step at which the two sides of a race show different things.
    pub fn first_difference(&self) -> Option<usize> {
        let [first, second] = &self.runs[..] else { return None };
        if let Some(slot) = self.runs.iter().position(|run| run.replay.is_some()) {
            return Some(self.step_reaching(slot, self.runs[slot].deciding_step?));
        }
        // Chapters of equal length are passed over, since wording every step would take long.
        let starts = first.outline().chapters.iter().zip(&second.outline().chapters);
        let start = starts.take_while(|(a, b)| a == b).last().map_or(1, |(start, _)| *start);
        (start..self.lead().last_step()).find(|step| {
            let [a, b] = [0, 1].map(|slot| self.step_of(slot, *step));
            first.facts(a) != second.facts(b) && first.narrate(a).say != second.narrate(b).say
        })
    }

    /// The step here that matches `step` of `other`, a replay of the same run in more or less
    /// detail.
    pub fn step_like(&self, other: &Self, step: usize) -> Option<usize> {
        let [own] = &self.runs[..] else { return None };
        let [other] = &other.runs[..] else { return None };
        Some(own.replay.as_ref()?.step_like(other.replay.as_ref()?, step))
    }

    /// The sentence that sums up a race. `None` for a single run.
    pub fn finding(&self) -> Option<Msg> {
        let [first, second] = &self.runs[..] else { return None };
        if let Some(words) = self.lead().author_captions.at(self.lead().last_step()) {
            return Some(words.clone());
        }
        if first.variant.rule == second.variant.rule
            && let Some(replayed) = self.runs.iter().find(|run| run.replay.is_some())
        {
            return Some(replayed.narrate(replayed.last_step()).say);
        }
        if first.variant.rule != second.variant.rule {
            let [one, two] = [first, second].map(|run| run.answer().brief());
            return Some(if first.answer() == second.answer() {
                msg!("race-same-answer", answer = one)
            } else {
                msg!("race-other-answer", one = one, two = two)
            });
        }
        let work = |run: &Run| run.work_by(run.last_step());
        let [winner, loser] =
            if work(first) <= work(second) { [first, second] } else { [second, first] };
        let name = winner.strategy_title();
        let less = work(winner);
        let more = work(loser);
        Some(if less == more {
            msg!("race-tie", work = format_count(less))
        } else if less > 0 && more >= less * 2 {
            let ratio = more as f64 / less as f64;
            let times = if ratio < 10.0 { (ratio * 10.0).round() / 10.0 } else { ratio.round() };
            msg!(
                "race-times",
                name = name,
                times = times.to_string(),
                less = format_count(less),
                more = format_count(more)
            )
        } else {
            msg!("race-close", name = name, less = format_count(less), more = format_count(more))
        })
    }
}
