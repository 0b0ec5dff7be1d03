//! Every step of one run of a student's program.

use std::sync::Arc;

use serde_json::Value;

use super::step::{BoardSnapshot, ReplayEvent, ReplayStep};
use super::{facts, narrate};
use crate::locale::{Msg, msg};
use crate::model::replay::Suspect;
use crate::model::teach::Spot;
use crate::model::{
    Answer, Event, Lesson, Narration, Outline, PacingHints, Region, StepRange, Tone,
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

pub(crate) struct ReplayTrace {
    /// The program's source. A program given with `--command` has none.
    pub source: Option<Arc<HighlightedSource>>,
    /// What could not be shown, and why.
    pub notes: Vec<Msg>,
    pub suspect: Option<Suspect>,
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
}

impl ReplayTrace {
    pub fn new(steps: Vec<ReplayStep>, chapters: Vec<Chapter>, answer: Answer) -> Self {
        let mut outline = Outline { last_step: steps.len(), ..Outline::default() };
        outline.chapters = chapters.iter().map(|chapter| chapter.first_step).collect();
        let mut prints = Vec::new();
        let mut accesses = Vec::new();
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
            answer,
            steps,
            chapters,
            outline: Arc::new(outline),
            opening,
            prints,
            accesses,
        }
    }

    /// The step with this number. `None` at step 0.
    pub fn step(&self, step: usize) -> Option<&ReplayStep> {
        self.steps.get(step.checked_sub(1)?)
    }

    pub fn picture(&self, step: usize) -> &BoardSnapshot {
        self.step(step).map_or(&self.opening, |step| &step.picture)
    }

    pub fn has_accesses(&self) -> bool {
        !self.accesses.is_empty()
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
            tone: now.tone(),
            ..Narration::without_line(say)
        }
    }

    fn facts(&self, step: usize) -> Value {
        self.step(step).map(facts::facts).unwrap_or_default()
    }

    fn work_by(&self, step: usize) -> u64 {
        self.accesses.partition_point(|access| *access <= step) as u64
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
        Some(Msg::join(parts, " · "))
    }

    fn next_touching(&self, now: usize, spot: Spot) -> Option<usize> {
        let board = self.picture(now).piece_state.board;
        self.next_where(now, |step| {
            step.picture.piece_state.board == board
                && step.access().is_some_and(|it| it.cell_on_board() == Some(spot.at))
        })
    }

    fn pacing_hints(&self, range: StepRange, sentence: &dyn Fn(usize) -> Msg) -> PacingHints {
        let mut pacing_hints =
            PacingHints { outline: Arc::clone(&self.outline), range, ..PacingHints::default() };
        pacing_hints.highlights = range.steps().filter(|it| self.outline.is_event(*it)).collect();
        let mut explained = Vec::new();
        for step in range.steps() {
            let kind = (self.steps[step - 1].kind(), self.steps[step - 1].tone());
            if !explained.contains(&kind) {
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
        Some(Region::around(self.step(step)?.access()?.cell_on_board())?.inflated(1))
    }
}
