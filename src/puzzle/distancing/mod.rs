//! Distancing: no two people within Manhattan distance 2, unless partitions part them.

mod narrate;
mod solve;
mod step;

use serde::Serialize;
use serde_json::{Value, json};

pub(crate) use self::solve::between;
pub(crate) use self::step::{Action, DistancingStep};
use super::{
    Answer, Cancellation, Cell, Dispute, Grid, Narration, Puzzle, Readout, Sink, Step, Strategy,
    Tone, Trace, Variant,
};
use crate::locale::{Msg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Seat {
    Person,
    Table,
    Partition,
}

impl Seat {
    pub const ALL: [Self; 3] = [Self::Person, Self::Table, Self::Partition];

    pub fn symbol(self) -> char {
        match self {
            Self::Person => 'P',
            Self::Table => 'O',
            Self::Partition => 'X',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|seat| seat.symbol() == symbol)
    }
}

pub(crate) type Room = Grid<Seat>;

/// In reading order.
pub(crate) fn people(room: &Room) -> impl Iterator<Item = Cell> + '_ {
    room.iter().filter(|(_, seat)| *seat == Seat::Person).map(|(cell, _)| cell)
}

/// At least one room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Places {
    pub rooms: Vec<Room>,
}

impl Puzzle for Places {
    type Step = DistancingStep;
    /// The outline's events are the rooms' verdicts, in order.
    type Index = ();

    fn arguments(&self) -> Vec<(&'static str, Value)> {
        let rooms: Vec<_> = self.rooms.iter().map(|room| room.lines(Seat::symbol)).collect();
        vec![("places", json!(rooms))]
    }

    fn bytes(&self) -> usize {
        self.rooms.iter().map(Grid::bytes).sum()
    }

    fn code(strategy: Strategy) -> &'static [&'static str] {
        narrate::code(strategy)
    }

    fn solve<S: Sink<Self::Step>>(
        &self,
        variant: Variant,
        sink: &mut S,
    ) -> Result<Answer, S::Full> {
        solve::solve(self, variant.strategy, sink)
    }

    fn index(&self, _: Variant, _: &[DistancingStep], _: &Cancellation) {}

    fn dispute(&self, right: &Answer, yours: &Answer) -> Option<Dispute> {
        let (right, yours): (Vec<u8>, Vec<u8>) = (right.parse()?, yours.parse()?);
        let well_formed = right.len() == yours.len() && yours.iter().all(|verdict| *verdict <= 1);
        let room = right.iter().zip(&yours).position(|(a, b)| a != b).filter(|_| well_formed)?;
        Some(Dispute::Room { room, keeps_rule: right[room] == 1 })
    }

    fn narrate(trace: &Trace<Self>, step: usize) -> Narration {
        narrate::narrate(trace, step)
    }

    fn readout(trace: &Trace<Self>, step: usize) -> Readout {
        narrate::readout(trace, step)
    }

    fn chapter_names(_: &Trace<Self>, chapter: usize, _: usize) -> Vec<Msg> {
        vec![msg!("distancing-chapter", room = chapter + 1), (chapter + 1).into()]
    }

    fn deciding_step(trace: &Trace<Self>, dispute: Dispute) -> Option<usize> {
        let Dispute::Room { room, .. } = dispute else { return None };
        trace.outline.events.get(room).map(|event| event.step)
    }
}

impl Trace<Places> {
    /// Whether a room keeps the rule, once that is known.
    pub fn verdict(&self, room: usize, step: usize) -> Option<bool> {
        let event = self.outline.events.get(room).filter(|_| room < self.input.rooms.len())?;
        (event.step <= step).then_some(event.tone == Tone::Good)
    }

    /// The room being checked.
    pub fn room_at(&self, step: usize) -> usize {
        self.step(step).map_or(0, |step| step.room as usize)
    }

    /// The steps so far about the person or the pair in focus.
    pub fn probes(&self, step: usize) -> &[DistancingStep] {
        self.trail(step, |step| step.action.starts_afresh() || step.opens_chapter())
    }

    /// The cells waiting in the breadth-first search's queue.
    pub fn queue(&self, step: usize) -> Vec<Cell> {
        let mut queue = Vec::new();
        for step in self.probes(step) {
            match step.action {
                Action::Person { person } => queue.push(person),
                Action::Dequeue { at, .. } => queue.retain(|cell| *cell != at),
                Action::Probe { via: None, at, found: Seat::Table, .. } => queue.push(at),
                _ => {}
            }
        }
        queue
    }
}
