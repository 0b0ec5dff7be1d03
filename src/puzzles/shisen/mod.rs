//! Shisen-Sho: remove pairs that a path with few turns can join, alphabetically first.

mod boundary;
mod card;
mod contrast;
mod crux;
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
mod removals;
mod replay;
mod route;
mod rules;
mod search;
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
pub(crate) use self::figure::{Figure, Icon};
use self::narrate::LineId;
pub(crate) use self::removals::Removal;
use self::removals::Removals;
pub(crate) use self::route::{TileRoute, margin};
pub use self::rules::Letter;
pub(crate) use self::rules::{Board, Square};
use self::solve::Method;
pub(crate) use self::step::ShisenStep;
use crate::locale::{Msg, msg};
use crate::model::place::PlaceRange;
use crate::model::view::Coordinates;
use crate::model::{
    Answer, Cancellation, CodeLine, Example, Narration, Puzzle, Readout, Region, Rule, Sink,
    StepRange, Strategy, Trace,
};

impl Puzzle for Board {
    type Method = Method;
    type Step = ShisenStep;
    type Line = LineId;
    type Index = Removals;
    type Dispute = Dispute;

    const STRATEGIES: &[(Strategy, Method)] =
        &[(Strategy::Routes, Method::Routes), (Strategy::Bfs, Method::Bfs)];
    const HAS_TURNS: bool = true;
    const COORDINATES: Coordinates = Coordinates::Cells;
    const FILM: &str = examples::FILM;
    const ACTED_RULES: &str = examples::ACTED_RULES;

    fn title() -> Msg {
        msg!("shisen-title")
    }

    fn examples() -> Vec<Example> {
        examples::examples()
    }

    fn method_title(method: Method) -> Msg {
        match method {
            Method::Routes => msg!("strategy-routes"),
            Method::Bfs => msg!("strategy-bfs"),
        }
    }

    fn method_summary(method: Method) -> Msg {
        match method {
            Method::Routes => msg!("shisen-about-routes"),
            Method::Bfs => msg!("shisen-about-bfs"),
        }
    }

    fn work_unit() -> Msg {
        msg!("shisen-work")
    }

    fn code(method: Method) -> &'static [CodeLine<LineId>] {
        narrate::code(method)
    }

    fn arguments(&self) -> Vec<(&'static str, Value)> {
        let grid = self.grid();
        let rows = json!(grid.lines(Square::symbol));
        vec![("m", json!(grid.rows())), ("n", json!(grid.cols())), ("board", rows)]
    }

    fn bytes(&self) -> usize {
        self.grid().bytes() + size_of_val(self.pairs())
    }

    fn solve<S: Sink<Self::Step>>(
        &self,
        method: Method,
        rule: Rule,
        sink: &mut S,
    ) -> Result<Answer, S::Full> {
        solve::solve(self, method, rule, sink)
    }

    fn index(&self, rule: Rule, steps: &[ShisenStep], cancellation: &Cancellation) -> Removals {
        Removals::of(self, rule, steps, cancellation)
    }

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

    fn chapter_names(trace: &Trace<Self>, chapter: usize, step: usize) -> Vec<Msg> {
        trace.removed(step).nth(chapter).map(Msg::from).into_iter().collect()
    }

    fn deciding_step(trace: &Trace<Self>, dispute: Dispute) -> Option<usize> {
        let position = match dispute {
            Dispute::Letter { position, .. } => position,
            Dispute::GivesUp => 0,
            Dispute::Clears(_) => return None,
        };
        // The step before a match still shows the pair, joined by its route.
        trace.index.matches.get(position).map(|removal| removal.step - 1)
    }

    fn board_at(_: &Trace<Self>, _: usize) -> usize {
        0
    }

    fn content(&self, _: usize) -> Region {
        framing::content(self)
    }

    fn place_range(&self, _: usize, rule: Rule) -> PlaceRange {
        PlaceRange::of_cells(self.grid().extent(), margin(rule))
    }

    fn focus_region(trace: &Trace<Self>, step: usize) -> Option<Region> {
        framing::focus_region(trace, step)
    }
}
