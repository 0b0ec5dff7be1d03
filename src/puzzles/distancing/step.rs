//! The steps of a Distancing trace.

use serde::Serialize;

use super::rules::Seat;
use crate::model::{Cell, Step, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct DistancingStep {
    #[serde(flatten)]
    pub action: DistancingAction,
    pub room: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum DistancingAction {
    Room {
        people: u32,
    },
    Person {
        person: Cell,
    },
    Dequeue {
        person: Cell,
        at: Cell,
    },
    /// Reads `at`: next to the person, or next to the empty table `via`.
    Probe {
        person: Cell,
        via: Option<Cell>,
        at: Cell,
        found: Seat,
    },
    Measure {
        person: Cell,
        other: Cell,
    },
    Between {
        person: Cell,
        other: Cell,
        at: Cell,
        found: Seat,
    },
    Pass,
    Answer {
        passed: u32,
    },
}

/// A seat that a step reads, and the cell from which it is looked at.
#[derive(Clone, Copy)]
pub(crate) struct SeatRead {
    pub from: Cell,
    pub at: Cell,
    pub found: Seat,
}

impl DistancingAction {
    pub fn read(self) -> Option<SeatRead> {
        match self {
            Self::Probe { person, via, at, found } => {
                Some(SeatRead { from: via.unwrap_or(person), at, found })
            }
            Self::Between { person, at, found, .. } => Some(SeatRead { from: person, at, found }),
            _ => None,
        }
    }

    /// The person in focus.
    pub fn person(self) -> Option<Cell> {
        match self {
            Self::Person { person }
            | Self::Dequeue { person, .. }
            | Self::Probe { person, .. }
            | Self::Measure { person, .. }
            | Self::Between { person, .. } => Some(person),
            Self::Room { .. } | Self::Pass | Self::Answer { .. } => None,
        }
    }

    /// The second person of the pair in focus.
    pub fn other(self) -> Option<Cell> {
        match self {
            Self::Measure { other, .. } | Self::Between { other, .. } => Some(other),
            _ => None,
        }
    }

    /// The person found to sit too close to the one in focus.
    pub fn offender(self) -> Option<Cell> {
        match self {
            Self::Probe { at, found: Seat::Person, .. } => Some(at),
            Self::Measure { person, other } if person.distance(other) == 1 => Some(other),
            Self::Between { other, found, .. } if found != Seat::Partition => Some(other),
            _ => None,
        }
    }

    pub(super) fn starts_afresh(self) -> bool {
        matches!(
            self,
            Self::Person { .. } | Self::Measure { .. } | Self::Pass | Self::Answer { .. }
        )
    }
}

impl Step for DistancingStep {
    fn opens_chapter(&self) -> bool {
        matches!(self.action, DistancingAction::Room { .. })
    }

    fn verdict(&self) -> Option<Tone> {
        match self.action {
            DistancingAction::Pass => Some(Tone::Good),
            DistancingAction::Answer { .. } => Some(Tone::Neutral),
            action => action.offender().map(|_| Tone::Bad),
        }
    }

    fn kind(&self) -> &'static str {
        match self.action {
            DistancingAction::Probe { via: None, found: Seat::Person, .. } => "adjacent",
            DistancingAction::Probe { found: Seat::Person, .. } => "two apart",
            DistancingAction::Probe { via: None, found: Seat::Table, .. } => "near table",
            DistancingAction::Probe { via: None, .. } => "near partition",
            DistancingAction::Probe { .. } => "far cell",
            DistancingAction::Measure { person, other } => match person.distance(other) {
                1 => "adjacent",
                2 => "near pair",
                _ => "far pair",
            },
            DistancingAction::Between { found: Seat::Partition, .. } => "closed way",
            DistancingAction::Between { .. } => "open way",
            DistancingAction::Room { .. } => "room",
            DistancingAction::Person { .. } => "person",
            DistancingAction::Dequeue { .. } => "dequeue",
            DistancingAction::Pass => "pass",
            DistancingAction::Answer { .. } => "answer",
        }
    }

    /// No step explains a verdict: the one that finds two people too close is itself the verdict.
    fn explains(&self) -> bool {
        false
    }

    fn work(&self) -> u32 {
        use DistancingAction::{Between, Measure, Probe};
        u32::from(matches!(self.action, Probe { .. } | Measure { .. } | Between { .. }))
    }
}
