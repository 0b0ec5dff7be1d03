//! The puzzles, one folder each, and the cases and runs that may be of any of them.

mod any_trace;
mod case;
mod dispatch;
pub(crate) mod distancing;
mod lineup;
pub(crate) mod pillars;
pub(crate) mod replay;
mod run;
pub(crate) mod shisen;
#[cfg(test)]
pub(crate) mod tests;
mod yours;

pub use self::case::Case;
pub(crate) use self::lineup::Lineup;
pub use self::run::Run;
pub(crate) use self::yours::{Replayer, SharedReplayer};

use std::sync::Arc;

use crate::model::PuzzleKind;

/// The judge's arguments for one of the puzzles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Distancing(Arc<distancing::Places>),
    Shisen(Arc<shisen::Board>),
    Pillars(Arc<pillars::Plan>),
}

/// Evaluates `$body` with `$puzzle` bound to the input as its own type.
macro_rules! with_puzzle {
    ($input:expr, $puzzle:ident => $body:expr) => {
        match $input {
            $crate::puzzles::Input::Distancing($puzzle) => $body,
            $crate::puzzles::Input::Shisen($puzzle) => $body,
            $crate::puzzles::Input::Pillars($puzzle) => $body,
        }
    };
}
pub(crate) use with_puzzle;

/// Evaluates `$body` with `$Puzzle` as the type of a kind's input.
macro_rules! for_kind {
    ($kind:expr, $Puzzle:ident => $body:expr) => {
        match $kind {
            $crate::model::PuzzleKind::Distancing => {
                type $Puzzle = $crate::puzzles::distancing::Places;
                $body
            }
            $crate::model::PuzzleKind::Shisen => {
                type $Puzzle = $crate::puzzles::shisen::Board;
                $body
            }
            $crate::model::PuzzleKind::Pillars => {
                type $Puzzle = $crate::puzzles::pillars::Plan;
                $body
            }
        }
    };
}
pub(crate) use for_kind;

macro_rules! inputs {
    ($($variant:ident($puzzle:ty)),*) => {
        $(impl From<$puzzle> for Input {
            fn from(puzzle: $puzzle) -> Self {
                Self::$variant(Arc::new(puzzle))
            }
        })*

        impl Input {
            pub fn kind(&self) -> PuzzleKind {
                match self {
                    $(Self::$variant(_) => PuzzleKind::$variant,)*
                }
            }
        }
    };
}
inputs!(Distancing(distancing::Places), Shisen(shisen::Board), Pillars(pillars::Plan));
