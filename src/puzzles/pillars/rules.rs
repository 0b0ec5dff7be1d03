//! A wall, and the commands to carry out on it.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::part::Part;
use crate::locale::{Msg, msg};

/// The smallest wall that the judge sends.
pub const JUDGE_LEAST_SIZE: i32 = 5;
/// The most commands that the judge sends.
pub const JUDGE_COMMANDS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BuildCommand {
    pub part: Part,
    /// True to install the part, and false to remove it.
    pub installs: bool,
}

impl BuildCommand {
    pub fn install(part: Part) -> Self {
        Self { part, installs: true }
    }

    pub fn remove(part: Part) -> Self {
        Self { part, installs: false }
    }

    pub fn numbers(self) -> [i32; 4] {
        [self.part.x, self.part.y, self.part.kind as i32, i32::from(self.installs)]
    }

    /// The command in words. `number` counts from 1.
    pub fn described(self, number: usize) -> Msg {
        msg!("spot-command", number = number, installs = u8::from(self.installs), part = self.part)
    }
}

impl std::fmt::Display for BuildCommand {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        json!(self).fmt(f)
    }
}

impl Serialize for BuildCommand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.numbers().serialize(serializer)
    }
}

/// A wall with points (0, 0) to (`size`, `size`), and what to do on it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub size: i32,
    pub commands: Vec<BuildCommand>,
}

impl Plan {
    /// The smallest wall of the judge's that holds every part named.
    pub fn smallest_size(commands: &[BuildCommand]) -> i32 {
        let reach = commands.iter().map(|command| command.part.far_end().into_iter().max());
        reach.flatten().fold(JUDGE_LEAST_SIZE, i32::max)
    }
}

/// Why the judge would never send a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CommandFlaw {
    OffTheWall,
    BeamOnFloor,
    AlreadyThere,
    NothingThere,
}

impl From<CommandFlaw> for Msg {
    fn from(flaw: CommandFlaw) -> Self {
        match flaw {
            CommandFlaw::OffTheWall => msg!("flaw-off-the-wall"),
            CommandFlaw::BeamOnFloor => msg!("flaw-beam-on-floor"),
            CommandFlaw::AlreadyThere => msg!("flaw-already-there"),
            CommandFlaw::NothingThere => msg!("flaw-nothing-there"),
        }
    }
}
