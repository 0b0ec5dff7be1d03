//! The steps of a Pillars & Beams trace.

use serde::Serialize;

use super::part::{Part, Support};
use super::rules::CommandFlaw;
use crate::puzzle::{Step, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct PillarsStep {
    #[serde(flatten)]
    pub action: Action,
    /// The command's index. For the answer, it is one past the last command.
    pub command: u32,
    /// How many pillars stand after this step.
    pub pillars: u32,
    pub beams: u32,
}

/// What a step does. Every command ends in exactly one event.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Action {
    Arrive,
    Support {
        support: Support,
        holds: bool,
    },
    Place {
        held_by: Support,
    },
    Refuse,
    Lift,
    /// A possible dependant that is not there.
    Absent {
        part: Part,
    },
    Recheck {
        part: Part,
        held_by: Option<Support>,
    },
    Remove,
    Restore {
        unsupported: Part,
    },
    Ignore {
        why: CommandFlaw,
    },
    Answer,
}

impl Step for PillarsStep {
    fn opens_chapter(&self) -> bool {
        matches!(self.action, Action::Arrive | Action::Lift | Action::Ignore { .. })
    }

    fn verdict(&self) -> Option<Tone> {
        match self.action {
            Action::Place { .. } | Action::Remove => Some(Tone::Good),
            Action::Refuse | Action::Restore { .. } | Action::Ignore { .. } => Some(Tone::Bad),
            Action::Answer => Some(Tone::Neutral),
            _ => None,
        }
    }

    fn kind(&self) -> &'static str {
        match self.action {
            Action::Arrive => "arrive",
            Action::Support { support: Support::BeamsAtBothEnds, holds: true } => "between beams",
            Action::Support { support: Support::BeamsAtBothEnds, .. } => "not between beams",
            Action::Support { holds: true, .. } => "support found",
            Action::Support { .. } => "support missing",
            Action::Place { .. } => "place",
            Action::Refuse => "refuse",
            Action::Lift => "lift",
            Action::Absent { .. } => "absent",
            Action::Recheck { held_by: Some(_), .. } => "still held",
            Action::Recheck { .. } => "falls",
            Action::Remove => "remove",
            Action::Restore { .. } => "restore",
            Action::Ignore { .. } => "ignore",
            Action::Answer => "answer",
        }
    }

    fn explains(&self) -> bool {
        self.finds_fault()
    }

    fn finds_fault(&self) -> bool {
        matches!(self.action, Action::Recheck { held_by: None, .. })
    }

    fn work(&self) -> u32 {
        u32::from(matches!(self.action, Action::Recheck { .. }))
    }
}
