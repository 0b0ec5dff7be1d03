//! The names that users choose by: of the puzzles, their strategies and their rules.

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

    /// The name of the puzzle's main argument in the judge's signature.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Distancing => "places",
            Self::Shisen => "board",
            Self::Pillars => "build_frame",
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
    /// The student's own program, given with `--solution`. Without one, it stands for the default.
    Yours,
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
        msg!("rule-turns", turns = self as u8)
    }
}
