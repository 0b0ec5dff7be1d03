//! The steps of a Pillars & Beams trace.

use serde::Serialize;

use super::part::{Part, Support};
use super::rules::CommandFlaw;
use crate::model::{Step, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct PillarsStep {
    #[serde(flatten)]
    pub action: PillarsAction,
    /// The command's index. For the answer, it is one past the last command.
    pub command: u32,
    /// How many pillars stand after this step.
    pub pillars: u32,
    pub beams: u32,
}

/// What a step does. Every command ends in exactly one event.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum PillarsAction {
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
        matches!(
            self.action,
            PillarsAction::Arrive | PillarsAction::Lift | PillarsAction::Ignore { .. }
        )
    }

    fn verdict(&self) -> Option<Tone> {
        match self.action {
            PillarsAction::Place { .. } | PillarsAction::Remove => Some(Tone::Good),
            PillarsAction::Refuse
            | PillarsAction::Restore { .. }
            | PillarsAction::Ignore { .. } => Some(Tone::Bad),
            PillarsAction::Answer => Some(Tone::Neutral),
            _ => None,
        }
    }

    fn kind(&self) -> &'static str {
        match self.action {
            PillarsAction::Arrive => "arrive",
            PillarsAction::Support { support: Support::BeamsAtBothEnds, holds: true } => {
                "between beams"
            }
            PillarsAction::Support { support: Support::BeamsAtBothEnds, .. } => "not between beams",
            PillarsAction::Support { holds: true, .. } => "support found",
            PillarsAction::Support { .. } => "support missing",
            PillarsAction::Place { .. } => "place",
            PillarsAction::Refuse => "refuse",
            PillarsAction::Lift => "lift",
            PillarsAction::Absent { .. } => "absent",
            PillarsAction::Recheck { held_by: Some(_), .. } => "still held",
            PillarsAction::Recheck { .. } => "falls",
            PillarsAction::Remove => "remove",
            PillarsAction::Restore { .. } => "restore",
            PillarsAction::Ignore { .. } => "ignore",
            PillarsAction::Answer => "answer",
        }
    }

    fn explains(&self) -> bool {
        self.finds_fault()
    }

    fn finds_fault(&self) -> bool {
        matches!(self.action, PillarsAction::Recheck { held_by: None, .. })
    }

    fn has_long_effect(&self) -> bool {
        matches!(self.action, PillarsAction::Restore { .. })
    }

    fn work(&self) -> u32 {
        u32::from(matches!(self.action, PillarsAction::Recheck { .. }))
    }
}
