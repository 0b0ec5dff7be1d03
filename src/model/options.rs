//! The choices that a run is made under.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::kind::{Strategy, Turns};
use crate::locale::{Msg, msg};

/// Which Shisen-Sho paths are allowed. The other puzzles ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub turns: Turns,
    /// Whether a path may leave the board.
    pub outside: bool,
}

impl Default for Rule {
    fn default() -> Self {
        Self { turns: Turns::One, outside: true }
    }
}

/// Choices that override a case's own. One that does not apply to a puzzle is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(crate) strategy: Option<Strategy>,
    pub(crate) turns: Option<Turns>,
    pub(crate) detail: Detail,
    pub(crate) probes: ProbeSet,
}

/// What is logged of a student's program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum ProbeSet {
    /// Lines, calls, scalars and arrays. Its step numbers are released, and never change.
    #[default]
    Basic,
    /// Also conditions, collections and reads through a row, from which steps are marked.
    Decisions,
}

impl ProbeSet {
    pub fn with_decisions(is_wanted: bool) -> Self {
        if is_wanted { Self::Decisions } else { Self::Basic }
    }
}

/// How much of a student's program is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Each access to the board, print and return.
    #[default]
    Accesses,
    EveryLine,
    /// Only the program's answer, beside the puzzle's own steps.
    Answer,
}

impl Detail {
    pub fn every_line(is_wanted: bool) -> Self {
        if is_wanted { Self::EveryLine } else { Self::Accesses }
    }
}

impl Options {
    /// Solves with this strategy in place of the puzzle's default.
    #[must_use]
    pub fn with_strategy(self, strategy: Strategy) -> Self {
        Self { strategy: Some(strategy), ..self }
    }

    /// Allows this many turns, whatever the case says.
    #[must_use]
    pub fn with_turns(self, turns: Turns) -> Self {
        Self { turns: Some(turns), ..self }
    }
}

/// The strategy and the rule that one run really uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    pub strategy: Strategy,
    pub rule: Rule,
    pub detail: Detail,
    pub probes: ProbeSet,
}

/// Two runs of one case, side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Comparison {
    Strategies(Strategy, Strategy),
    Turns,
}

impl Comparison {
    pub fn sides(self, base: Options) -> [Options; 2] {
        match self {
            Self::Strategies(a, b) => [a, b].map(|strategy| base.with_strategy(strategy)),
            Self::Turns => [Turns::One, Turns::Two].map(|turns| base.with_turns(turns)),
        }
    }

    pub fn has_yours(self) -> bool {
        matches!(self, Self::Strategies(Strategy::Yours, _) | Self::Strategies(_, Strategy::Yours))
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Strategies(a, b) => write!(f, "{a},{b}"),
            Self::Turns => f.write_str("turns"),
        }
    }
}

impl std::str::FromStr for Comparison {
    type Err = Msg;

    fn from_str(text: &str) -> Result<Self, Msg> {
        let strategy = |name: &str| Strategy::from_str(name.trim(), true).ok();
        match text.split_once(',').map(|(a, b)| (strategy(a), strategy(b))) {
            Some((Some(a), Some(b))) if a != b => Ok(Self::Strategies(a, b)),
            _ if text == "turns" => Ok(Self::Turns),
            _ => Err(msg!("give-comparison")),
        }
    }
}
