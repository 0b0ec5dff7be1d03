//! The puzzles' names and their table of options, which drives the chips, the keys and the flags.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::locale::{Msg, msg};

/// One of the puzzles.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ValueEnum, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PuzzleKind {
    /// Distancing (Programmers 81302).
    Distancing,
    /// Shisen-Sho (Programmers 1836).
    Shisen,
    /// Pillars & Beams (Programmers 60061).
    Pillars,
}

impl PuzzleKind {
    pub(crate) const ALL: [Self; 3] = [Self::Distancing, Self::Shisen, Self::Pillars];

    /// The default comes first.
    pub(crate) fn strategies(self) -> &'static [Strategy] {
        match self {
            Self::Distancing => &[Strategy::Probe, Strategy::Bfs, Strategy::Pairs],
            Self::Shisen => &[Strategy::Routes, Strategy::Bfs],
            Self::Pillars => &[Strategy::Local, Strategy::Rescan],
        }
    }

    pub(crate) fn has_turns(self) -> bool {
        self == Self::Shisen
    }

    pub(crate) fn title(self) -> Msg {
        match self {
            Self::Distancing => msg!("distancing-title"),
            Self::Shisen => msg!("shisen-title"),
            Self::Pillars => msg!("pillars-title"),
        }
    }

    /// What the work counter of a comparison counts.
    pub(crate) fn work_unit(self) -> Msg {
        match self {
            Self::Distancing => msg!("distancing-work"),
            Self::Shisen => msg!("shisen-work"),
            Self::Pillars => msg!("pillars-work"),
        }
    }
}

/// A way to solve a puzzle. All the strategies of a puzzle give the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strategy {
    /// Distancing: probe two cells out from each person.
    Probe,
    /// Distancing and Shisen-Sho: breadth-first search.
    Bfs,
    /// Distancing: measure every pair of people.
    Pairs,
    /// Shisen-Sho: try each candidate route.
    Routes,
    /// Pillars & Beams: re-check only the parts that could have rested on a removed one.
    Local,
    /// Pillars & Beams: re-check every standing part.
    Rescan,
}

impl Strategy {
    pub(crate) fn title(self) -> Msg {
        match self {
            Self::Probe => msg!("strategy-probe"),
            Self::Bfs => msg!("strategy-bfs"),
            Self::Pairs => msg!("strategy-pairs"),
            Self::Routes => msg!("strategy-routes"),
            Self::Local => msg!("strategy-local"),
            Self::Rescan => msg!("strategy-rescan"),
        }
    }
}

macro_rules! display_as_flag_value {
    ($($kind:ty),*) => {$(
        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.to_possible_value().map_or(Ok(()), |value| f.pad(value.get_name()))
            }
        }
    )*};
}
display_as_flag_value!(PuzzleKind, Strategy, Turns);

/// How often a Shisen-Sho path may turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Turns {
    /// The judge's rule: a line or an L.
    #[default]
    #[value(name = "1")]
    One = 1,
    /// The classic game: also a Z or a U.
    #[value(name = "2")]
    Two = 2,
}

impl Turns {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    pub(crate) fn title(self) -> Msg {
        msg!("shisen-rule", turns = self as u8)
    }
}

/// Which Shisen-Sho paths count. The other puzzles have one rule each and ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub turns: Turns,
    pub outside: bool,
}

impl Default for Rule {
    fn default() -> Self {
        Self { turns: Turns::One, outside: true }
    }
}

impl Rule {
    /// How many cells a path may stray beyond the board.
    pub fn margin(self) -> i32 {
        i32::from(self.turns == Turns::Two && self.outside)
    }
}

/// Choices that override a case's own. One that does not apply to a puzzle is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(crate) strategy: Option<Strategy>,
    pub(crate) turns: Option<Turns>,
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
}

/// Two runs of one case, side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Comparison {
    Strategies(Strategy, Strategy),
    Turns,
}

impl Comparison {
    /// Everything worth comparing in a puzzle.
    pub fn all(kind: PuzzleKind) -> Vec<Self> {
        let strategies = kind.strategies();
        let pairs = strategies.iter().enumerate().flat_map(|(index, first)| {
            strategies[index + 1..].iter().map(|second| Self::Strategies(*first, *second))
        });
        pairs.chain(kind.has_turns().then_some(Self::Turns)).collect()
    }

    pub fn applies_to(self, kind: PuzzleKind) -> bool {
        match self {
            Self::Strategies(a, b) => [a, b].iter().all(|one| kind.strategies().contains(one)),
            Self::Turns => kind.has_turns(),
        }
    }

    pub fn sides(self, base: Options) -> [Options; 2] {
        match self {
            Self::Strategies(a, b) => [a, b].map(|strategy| base.with_strategy(strategy)),
            Self::Turns => [Turns::One, Turns::Two].map(|turns| base.with_turns(turns)),
        }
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
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let strategy = |name: &str| Strategy::from_str(name.trim(), true).ok();
        match text.split_once(',').map(|(a, b)| (strategy(a), strategy(b))) {
            Some((Some(a), Some(b))) if a != b => Ok(Self::Strategies(a, b)),
            _ if text == "turns" => Ok(Self::Turns),
            _ => Err("give two different strategies, such as local,rescan, or `turns`".into()),
        }
    }
}
