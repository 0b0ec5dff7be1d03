//! Pillars & Beams: build and demolish, ignoring whatever would leave a part unsupported.

mod boundary;
mod card;
mod contrast;
mod crux;
mod describe;
mod diagnose;
mod dispute;
mod edit;
mod examples;
mod falls;
mod figure;
mod framing;
mod generate;
mod mistakes;
mod narrate;
mod part;
mod quiz;
mod random;
mod read;
mod replay;
mod rules;
mod shrink;
mod sketch;
mod solve;
mod state;
mod step;
mod systematic;
mod teach;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

pub(crate) use self::dispute::Dispute;
pub(crate) use self::figure::{Figure, Icon, PartRole};
use self::narrate::LineId;
pub(crate) use self::part::Support;
pub use self::part::{Part, PartKind};
pub(crate) use self::rules::{BuildCommand, Plan};
pub(crate) use self::solve::Method;
use self::state::Lifetimes;
pub(crate) use self::step::PillarsAction;
use self::step::PillarsStep;
use crate::locale::{Msg, msg};
use crate::model::place::PlaceRange;
use crate::model::view::Coordinates;
use crate::model::{
    Answer, Cancellation, CodeLine, Example, Narration, Puzzle, Readout, Region, Rule, Sink,
    StepRange, Strategy, Trace,
};

impl Puzzle for Plan {
    type Method = Method;
    type Step = PillarsStep;
    type Line = LineId;
    type Index = Lifetimes;
    type Dispute = Dispute;

    const STRATEGIES: &[(Strategy, Method)] =
        &[(Strategy::Local, Method::Local), (Strategy::Rescan, Method::Rescan)];
    const HAS_TURNS: bool = false;
    const FUNCTION: &[&str] = narrate::SUPPORTED;
    const COORDINATES: Coordinates = Coordinates::Points;
    const FILM: &str = examples::FILM;
    const ACTED_RULES: &str = examples::ACTED_RULES;

    fn title() -> Msg {
        msg!("pillars-title")
    }

    fn examples() -> Vec<Example> {
        examples::examples()
    }

    fn method_title(method: Method) -> Msg {
        match method {
            Method::Local => msg!("strategy-local"),
            Method::Rescan => msg!("strategy-rescan"),
        }
    }

    fn method_summary(method: Method) -> Msg {
        match method {
            Method::Local => msg!("pillars-about-local"),
            Method::Rescan => msg!("pillars-about-rescan"),
        }
    }

    fn work_unit() -> Msg {
        msg!("pillars-work")
    }

    fn code(method: Method) -> &'static [CodeLine<LineId>] {
        narrate::code(method)
    }

    fn arguments(&self) -> Vec<(&'static str, Value)> {
        vec![("n", json!(self.size)), ("build_frame", json!(self.commands))]
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.commands[..])
    }

    fn solve<S: Sink<Self::Step>>(
        &self,
        method: Method,
        _: Rule,
        sink: &mut S,
    ) -> Result<Answer, S::Full> {
        solve::solve(self, method, sink)
    }

    fn index(&self, _: Rule, steps: &[PillarsStep], _: &Cancellation) -> Lifetimes {
        state::lifetimes(self, steps)
    }

    fn dispute(&self, right: &Answer, yours: &Answer) -> Option<Dispute> {
        Dispute::between(self, right, yours)
    }

    fn narrate(trace: &Trace<Self>, step: usize) -> Narration {
        narrate::narrate(trace, step)
    }

    fn derived_fact(trace: &Trace<Self>, step: usize) -> Option<(&'static str, Value)> {
        Some(("falls", json!(trace.falls(step)?)))
    }

    fn has_large_effect(trace: &Trace<Self>, step: usize) -> bool {
        const MOST_PARTS_OF_A_SMALL_FALL: usize = 3;
        let falling = trace.falling_waves(step).into_iter().flatten().flatten();
        falling.take(MOST_PARTS_OF_A_SMALL_FALL + 1).count() > MOST_PARTS_OF_A_SMALL_FALL
    }

    fn summarise(trace: &Trace<Self>, steps: StepRange) -> Narration {
        narrate::summarise(trace, steps)
    }

    fn readout(trace: &Trace<Self>, step: usize) -> Readout {
        narrate::readout(trace, step)
    }

    fn chapter_names(_: &Trace<Self>, chapter: usize, _: usize) -> Vec<Msg> {
        vec![(chapter + 1).into()]
    }

    fn deciding_step(trace: &Trace<Self>, dispute: Dispute) -> Option<usize> {
        let Dispute::Part { part, .. } = dispute else { return None };
        let command = trace.input.commands.iter().rposition(|command| command.part == part)?;
        let verdict = trace.outline.events.get(command)?.step;
        // A refusal is decided one step earlier, where the support is seen to be missing.
        let refused = matches!(
            trace.step(verdict)?.action,
            PillarsAction::Restore { .. } | PillarsAction::Refuse
        );
        Some(verdict - usize::from(refused))
    }

    fn board_at(_: &Trace<Self>, _: usize) -> usize {
        0
    }

    fn content(&self, _: usize) -> Region {
        framing::content(self)
    }

    fn place_range(&self, _: usize, _: Rule) -> PlaceRange {
        PlaceRange { first: [0; 2], last: [self.size; 2] }
    }

    fn focus_region(trace: &Trace<Self>, step: usize) -> Option<Region> {
        framing::focus_region(trace, step)
    }
}
