//! The steps of a Distancing trace.

use serde::Serialize;

use super::rules::Seat;
use crate::puzzle::{Cell, Step, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct DistancingStep {
    #[serde(flatten)]
    pub action: Action,
    pub room: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Action {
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

impl Action {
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
        matches!(self.action, Action::Room { .. })
    }

    fn verdict(&self) -> Option<Tone> {
        match self.action {
            Action::Pass => Some(Tone::Good),
            Action::Answer { .. } => Some(Tone::Neutral),
            action => action.offender().map(|_| Tone::Bad),
        }
    }

    fn kind(&self) -> &'static str {
        match self.action {
            Action::Probe { via: None, found: Seat::Person, .. } => "adjacent",
            Action::Probe { found: Seat::Person, .. } => "two apart",
            Action::Probe { via: None, found: Seat::Table, .. } => "near table",
            Action::Probe { via: None, .. } => "near partition",
            Action::Probe { .. } => "far cell",
            Action::Measure { person, other } => match person.distance(other) {
                1 => "adjacent",
                2 => "near pair",
                _ => "far pair",
            },
            Action::Between { found: Seat::Partition, .. } => "closed way",
            Action::Between { .. } => "open way",
            Action::Room { .. } => "room",
            Action::Person { .. } => "person",
            Action::Dequeue { .. } => "dequeue",
            Action::Pass => "pass",
            Action::Answer { .. } => "answer",
        }
    }

    /// No step explains a verdict: the one that finds two people too close is itself the verdict.
    fn explains(&self) -> bool {
        false
    }

    fn work(&self) -> u32 {
        use Action::{Between, Measure, Probe};
        u32::from(matches!(self.action, Probe { .. } | Measure { .. } | Between { .. }))
    }
}
