//! Every step of one run of a student's program.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::Value;

use super::collection::NamedCollection;
use super::step::{BoardSnapshot, ReplayEvent, ReplayStep};
use super::{facts, narrate};
use crate::locale::{Msg, msg};
use crate::model::place::Place;
use crate::model::replay::Suspect;
use crate::model::teach::Spot;
use crate::model::{
    Answer, Event, Lesson, Narration, Outline, PacingHints, ProbeSet, Region, StepRange, Tone,
};
use crate::puzzles::any_trace::AnyTrace;
use crate::source::HighlightedSource;

pub(crate) struct Chapter {
    pub first_step: usize,
    /// Names for the chapter, the longest first.
    pub names: Vec<Msg>,
    /// The first step at which the names give nothing away.
    pub named_from: usize,
}

/// A marked step, at which the program decided about what it gets wrong.
pub(crate) struct Decision {
    pub step: usize,
    /// What sets the step apart. It never claims that the step is the bug.
    pub why: Msg,
}

/// The step at which a place was first read in its chapter.
struct FirstRead {
    step: usize,
    place: Place,
}

pub(crate) struct ReplayTrace {
    /// The program's source. A program given with `--command` has none.
    pub source: Option<Arc<HighlightedSource>>,
    /// What could not be shown, and why.
    pub notes: Vec<Msg>,
    pub suspect: Option<Suspect>,
    pub probes: ProbeSet,
    /// The marked steps, in order.
    pub decisions: Vec<Decision>,
    /// What the program never looked at.
    pub omissions: Vec<Msg>,
    /// The program's answer, or `null` if it gave none.
    answer: Answer,
    /// Every step. The last one says how the program ended.
    steps: Vec<ReplayStep>,
    chapters: Vec<Chapter>,
    outline: Arc<Outline>,
    /// The board before the first step.
    opening: BoardSnapshot,
    /// The numbers of the steps that print.
    prints: Vec<usize>,
    /// The numbers of the steps that access the board.
    accesses: Vec<usize>,
    /// For each place that a step touches, that step's number.
    touches: Vec<usize>,
    first_reads: Vec<FirstRead>,
}

impl ReplayTrace {
    pub fn new(
        steps: Vec<ReplayStep>,
        chapters: Vec<Chapter>,
        decisions: Vec<Decision>,
        answer: Answer,
    ) -> Self {
        let mut outline = Outline { last_step: steps.len(), ..Outline::default() };
        outline.chapters = chapters.iter().map(|chapter| chapter.first_step).collect();
        outline.decisions = decisions.iter().map(|decision| decision.step).collect();
        let mut prints = Vec::new();
        let mut accesses = Vec::new();
        let mut touches = Vec::new();
        let mut erased = 0;
        for (number, step) in (1..).zip(&steps) {
            let erases = step.picture.piece_state.erased.len() > erased;
            erased = step.picture.piece_state.erased.len();
            // Tiles leave in pairs, so only every second erasure is an event.
            let completes_pair = erases && erased % 2 == 0;
            if step.tone() != Tone::Neutral || completes_pair {
                outline.events.push(Event { step: number, tone: step.tone() });
            }
            if step.tone() == Tone::Bad {
                outline.bad_events.push(number);
            }
            touches.extend(step.places().iter().map(|_| number));
            match step.event {
                ReplayEvent::Print(_) => prints.push(number),
                ReplayEvent::Access(_) => accesses.push(number),
                _ => {}
            }
        }
        let mut opening = BoardSnapshot::default();
        opening.piece_state.board = steps.first().map_or(0, |step| step.picture.piece_state.board);
        Self {
            source: None,
            notes: Vec::new(),
            suspect: None,
            probes: ProbeSet::default(),
            decisions,
            omissions: Vec::new(),
            first_reads: first_reads(&steps, &outline),
            answer,
            steps,
            chapters,
            outline: Arc::new(outline),
            opening,
            prints,
            accesses,
            touches,
        }
    }

    /// The step with this number. `None` at step 0.
    pub fn step(&self, step: usize) -> Option<&ReplayStep> {
        self.steps.get(step.checked_sub(1)?)
    }

    /// The step before this one, but for the calls that have returned since. `None` if it is far back.
    pub fn step_before_calls(&self, step: usize) -> Option<&ReplayStep> {
        const MOST_STEPS_BACK: usize = 2_000;
        let depth = self.step(step)?.call_context.depth;
        self.steps[..step - 1]
            .iter()
            .rev()
            .take(MOST_STEPS_BACK)
            .find(|it| it.call_context.depth <= depth)
    }

    pub fn picture(&self, step: usize) -> &BoardSnapshot {
        self.step(step).map_or(&self.opening, |step| &step.picture)
    }

    pub fn has_accesses(&self) -> bool {
        !self.accesses.is_empty()
    }

    /// The places that have been read by a step, since its chapter began.
    pub fn trail(&self, step: usize) -> impl Iterator<Item = Place> {
        let start = self.outline.chapter_before(step + 1);
        let until = |step: usize| self.first_reads.partition_point(|read| read.step < step);
        self.first_reads[until(start)..until(step + 1)].iter().map(|read| read.place)
    }

    pub fn starts_chapter(&self, step: usize) -> bool {
        self.outline.chapters.binary_search(&step).is_ok()
    }

    pub fn has_trail(&self) -> bool {
        !self.first_reads.is_empty()
    }

    pub fn has_prints(&self) -> bool {
        !self.prints.is_empty()
    }

    /// The last few lines that have been printed by a step.
    pub fn printed_by(&self, step: usize, most_lines: usize) -> Vec<String> {
        /// A line may be printed in many pieces.
        const MOST_PIECES: usize = 400;
        let done = &self.prints[..self.prints.partition_point(|print| *print <= step)];
        let mut text = String::new();
        for print in &done[done.len().saturating_sub(MOST_PIECES)..] {
            if let ReplayEvent::Print(piece) = &self.steps[print - 1].event {
                text += piece;
            }
        }
        let mut lines: Vec<_> = text.lines().rev().take(most_lines).map(str::to_owned).collect();
        lines.reverse();
        lines
    }

    /// The next step that `is_wanted`, wrapping round at the end.
    pub fn next_where(&self, now: usize, is_wanted: impl Fn(&ReplayStep) -> bool) -> Option<usize> {
        (now + 1..=self.steps.len())
            .chain(1..=now.min(self.steps.len()))
            .find(|step| is_wanted(&self.steps[step - 1]))
    }

    /// The step at which the program goes wrong, as nearly as that can be told.
    pub fn deciding_step(&self) -> usize {
        if let Some(decision) = self.decisions.first() {
            return decision.step;
        }
        let first = |is_wanted: &dyn Fn(&ReplayStep) -> bool| self.next_where(0, is_wanted);
        let erased = |step: &ReplayStep| step.picture.piece_state.erased.len();
        let parting =
            first(&|step| matches!(step.event, ReplayEvent::Command { tone: Tone::Bad, .. }));
        let found = match &self.suspect {
            Some(Suspect { erased_before: Some(count), .. }) => {
                first(&|step| erased(step) > *count).or(first(&|step| erased(step) == *count))
            }
            Some(suspect) => first(&|step| {
                step.access().is_some() && step.picture.piece_state.board == suspect.board
            }),
            None => None,
        };
        parting.or(found).unwrap_or(self.steps.len())
    }

    /// The step here that matches `step` of `other`. The two replays differ only in their line
    /// steps, so all other steps are counted.
    pub fn step_like(&self, other: &Self, step: usize) -> usize {
        let is_shared = |step: &ReplayStep| !matches!(step.event, ReplayEvent::Line);
        let passed = other.steps.iter().take(step).filter(|it| is_shared(it)).count();
        let shared = (1..).zip(&self.steps).filter(|(_, it)| is_shared(it));
        shared.take(passed).last().map_or(0, |(number, _)| number)
    }

    pub fn chapter_name(&self, step: usize) -> Option<&Msg> {
        let chapter = self.chapters.get(self.outline.chapters_by(step.max(1)).checked_sub(1)?)?;
        if chapter.named_from <= chapter.first_step { chapter.names.first() } else { None }
    }
}

fn first_reads(steps: &[ReplayStep], outline: &Outline) -> Vec<FirstRead> {
    let mut first_reads = Vec::new();
    let mut seen = HashSet::new();
    for (number, step) in (1..).zip(steps) {
        if outline.chapters.binary_search(&number).is_ok() {
            seen.clear();
        }
        if matches!(step.kind(), "read" | "condition") {
            let new = step.places().into_iter().filter(|place| seen.insert(*place));
            first_reads.extend(new.map(|place| FirstRead { step: number, place }));
        }
    }
    first_reads
}

impl AnyTrace for ReplayTrace {
    fn answer(&self) -> &Answer {
        &self.answer
    }

    fn outline(&self) -> &Arc<Outline> {
        &self.outline
    }

    fn narrate(&self, step: usize) -> Narration {
        let Some(now) = self.step(step) else {
            return Narration::without_line(
                self.notes.first().cloned().unwrap_or(msg!("replay-opening")),
            );
        };
        let say = narrate::sentence(now, self.step(step - 1));
        Narration {
            line: now.call_context.line.unwrap_or(0),
            quoted_code: now.quoted_code(),
            tone: now.tone(),
            ..Narration::without_line(say)
        }
    }

    fn facts(&self, step: usize) -> Value {
        let Some(now) = self.step(step) else { return Value::Null };
        let mut facts = facts::facts(now);
        if self.probes == ProbeSet::Decisions {
            facts["collections"] = facts::collections(now);
        }
        if self.outline.decisions.contains(&step) {
            facts["marked"] = true.into();
        }
        facts
    }

    fn work_by(&self, step: usize) -> u64 {
        // A program that keeps the board in a collection makes no accesses.
        let work = if self.has_accesses() { &self.accesses } else { &self.touches };
        work.partition_point(|number| *number <= step) as u64
    }

    fn chapter_names(&self, chapter: usize, step: usize) -> Vec<Msg> {
        let named = self.chapters.get(chapter).filter(|chapter| chapter.named_from <= step);
        named.map(|chapter| chapter.names.clone()).unwrap_or_default()
    }

    fn describe(&self, step: usize, spot: Spot) -> Option<Msg> {
        let mut parts = vec![Msg::from(spot.at)];
        for overlay in &self.picture(step).overlays {
            if let Some(label) = overlay.labels.iter().find(|label| label.cell == spot.at) {
                parts.push(Msg::text(format!("{} {}", overlay.name, label.text).trim_end()));
            }
        }
        let drawn = self.step(step).map_or(&[][..], |it| &it.call_context.drawn);
        for NamedCollection { name, contents } in drawn {
            let items = contents.drawing.iter().flat_map(|drawing| &drawing.items);
            let here = items.filter(|item| item.place == Place::Cell(spot.at));
            parts.extend(here.map(|item| Msg::text(format!("{name} {}", item.label).trim_end())));
        }
        Some(Msg::join(parts, " · "))
    }

    fn next_touching(&self, now: usize, spot: Spot) -> Option<usize> {
        let board = self.picture(now).piece_state.board;
        self.next_where(now, |step| {
            step.picture.piece_state.board == board && step.places().contains(&Place::Cell(spot.at))
        })
    }

    fn pacing_hints(&self, range: StepRange, sentence: &dyn Fn(usize) -> Msg) -> PacingHints {
        let mut pacing_hints =
            PacingHints { outline: Arc::clone(&self.outline), range, ..PacingHints::default() };
        pacing_hints.highlights = range.steps().filter(|it| self.outline.is_stop(*it)).collect();
        let mut explained = Vec::new();
        for step in range.steps() {
            let kind = (self.steps[step - 1].kind(), self.steps[step - 1].tone());
            if !explained.contains(&kind) || self.outline.decisions.contains(&step) {
                explained.push(kind);
                pacing_hints.lessons.push(Lesson { step, sentence: sentence(step) });
            }
        }
        pacing_hints
    }

    fn summarise(&self, steps: StepRange) -> Narration {
        let lines = || steps.steps().filter_map(|step| self.step(step)?.call_context.line);
        Narration::without_line(match (lines().min(), lines().max()) {
            (Some(first), Some(last)) => {
                msg!("replay-stretch", first = first, last = last, count = steps.to - steps.from)
            }
            _ => self.narrate(steps.to).say,
        })
    }

    fn board_at(&self, step: usize) -> usize {
        self.picture(step).piece_state.board
    }

    fn focus_region(&self, step: usize) -> Option<Region> {
        let Place::Cell(cell) = self.step(step)?.places().pop()? else { return None };
        Some(Region::around([cell])?.inflated(1))
    }
}
