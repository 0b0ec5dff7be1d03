//! Distancing: no two people within Manhattan distance 2, unless partitions separate them.

mod boundary;
mod card;
mod contrast;
mod describe;
mod diagnose;
mod dispute;
mod edit;
mod examples;
mod figure;
mod framing;
mod generate;
mod mistakes;
mod narrate;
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

use self::dispute::Dispute;
pub(crate) use self::figure::{Figure, Icon};
use self::narrate::LineId;
pub(crate) use self::rules::{Places, Room, Seat, between};
pub(crate) use self::solve::Method;
pub(crate) use self::step::{DistancingAction, DistancingStep};
use crate::locale::{Msg, msg};
use crate::model::place::PlaceRange;
use crate::model::view::Coordinates;
use crate::model::{
    Answer, Cancellation, CodeLine, Example, Grid, Narration, Puzzle, Readout, Region, Rule, Sink,
    StepRange, Strategy, Trace,
};

impl Puzzle for Places {
    type Method = Method;
    type Step = DistancingStep;
    type Line = LineId;
    /// No index is needed: the outline's events are the rooms' verdicts, in order.
    type Index = ();
    type Dispute = Dispute;

    const STRATEGIES: &[(Strategy, Method)] = &[
        (Strategy::Probe, Method::Probe),
        (Strategy::Bfs, Method::Bfs),
        (Strategy::Pairs, Method::Pairs),
    ];
    const HAS_TURNS: bool = false;
    const COORDINATES: Coordinates = Coordinates::Cells;
    const FILM: &str = examples::FILM;
    const ACTED_RULES: &str = examples::ACTED_RULES;

    fn title() -> Msg {
        msg!("distancing-title")
    }

    fn examples() -> Vec<Example> {
        examples::examples()
    }

    fn method_title(method: Method) -> Msg {
        match method {
            Method::Probe => msg!("strategy-probe"),
            Method::Bfs => msg!("strategy-bfs"),
            Method::Pairs => msg!("strategy-pairs"),
        }
    }

    fn method_summary(method: Method) -> Msg {
        match method {
            Method::Probe => msg!("distancing-about-probe"),
            Method::Bfs => msg!("distancing-about-bfs"),
            Method::Pairs => msg!("distancing-about-pairs"),
        }
    }

    fn work_unit() -> Msg {
        msg!("distancing-work")
    }

    fn code(method: Method) -> &'static [CodeLine<LineId>] {
        narrate::code(method)
    }

    fn arguments(&self) -> Vec<(&'static str, Value)> {
        let rooms: Vec<_> = self.rooms.iter().map(|room| room.lines(Seat::symbol)).collect();
        vec![("places", json!(rooms))]
    }

    fn bytes(&self) -> usize {
        self.rooms.iter().map(Grid::bytes).sum()
    }

    fn solve<S: Sink<Self::Step>>(
        &self,
        method: Method,
        _: Rule,
        sink: &mut S,
    ) -> Result<Answer, S::Full> {
        solve::solve(self, method, sink)
    }

    fn index(&self, _: Rule, _: &[DistancingStep], _: &Cancellation) {}

    fn dispute(&self, right: &Answer, yours: &Answer) -> Option<Dispute> {
        Dispute::between(right, yours)
    }

    fn narrate(trace: &Trace<Self>, step: usize) -> Narration {
        narrate::narrate(trace, step)
    }

    fn summarise(trace: &Trace<Self>, steps: StepRange) -> Narration {
        narrate::summarise(trace, steps)
    }

    fn readout(trace: &Trace<Self>, step: usize) -> Readout {
        narrate::readout(trace, step)
    }

    fn chapter_names(_: &Trace<Self>, chapter: usize, _: usize) -> Vec<Msg> {
        vec![msg!("distancing-chapter", room = chapter + 1), (chapter + 1).into()]
    }

    fn deciding_step(trace: &Trace<Self>, dispute: Dispute) -> Option<usize> {
        trace.outline.events.get(dispute.room).map(|event| event.step)
    }

    fn board_at(trace: &Trace<Self>, step: usize) -> usize {
        trace.room_at(step)
    }

    fn content(&self, room: usize) -> Region {
        framing::content(self, room)
    }

    fn place_range(&self, room: usize, _: Rule) -> PlaceRange {
        PlaceRange::of_cells(self.rooms[room].extent(), 0)
    }

    fn focus_region(trace: &Trace<Self>, step: usize) -> Option<Region> {
        framing::focus_region(trace, step)
    }
}
