//! The solver's state at any step.

use super::rules::{Places, Seat};
use super::step::{DistancingAction, DistancingStep};
use crate::model::{Cell, Step, Tone, Trace};

impl Trace<Places> {
    /// Whether a room keeps the rule, once that is known.
    pub fn verdict(&self, room: usize, step: usize) -> Option<bool> {
        // The last event is the answer.
        let event = self.outline.events[..self.input.rooms.len()].get(room)?;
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
                DistancingAction::Person { person } => queue.push(person),
                DistancingAction::Dequeue { at, .. } => queue.retain(|cell| *cell != at),
                DistancingAction::Probe { via: None, at, found: Seat::Table, .. } => queue.push(at),
                _ => {}
            }
        }
        queue
    }
}
