//! What a puzzle is made of: the traits that each implements, and the machinery that all share.

mod answer;
mod author_captions;
pub(crate) mod card;
pub(crate) mod cue;
pub(crate) mod diagnose;
pub(crate) mod edit;
mod examples;
pub(crate) mod generate;
mod grid;
mod kind;
pub mod limits;
pub(crate) mod mistakes;
mod narration;
mod options;
mod outline;
mod pacing_hints;
pub(crate) mod place;
pub(crate) mod quiz;
mod race;
mod region;
pub(crate) mod replay;
mod shots;
pub(crate) mod shrink;
mod sink;
pub(crate) mod sketch;
mod step_list;
pub(crate) mod teach;
mod trace;
pub(crate) mod view;

pub use self::answer::Answer;
pub(crate) use self::answer::IMPOSSIBLE;
pub(crate) use self::examples::{Example, ExampleGroup, example};
pub use self::grid::Cell;
pub(crate) use self::grid::{Direction, Grid};
pub use self::kind::{PuzzleKind, Strategy, Turns};
pub(crate) use self::narration::{CodeLine, CodeListing, Narration, Readout, SolverVariable, line};
pub use self::options::Options;
pub(crate) use self::options::{Comparison, Detail, ProbeSet, Rule, Variant};
pub(crate) use self::pacing_hints::{Lesson, PacingHints};

pub(crate) use self::author_captions::AuthorCaptions;
pub(crate) use self::outline::{Event, Outline, StepRange, Tone};
pub(crate) use self::race::Race;
pub(crate) use self::region::Region;
pub(crate) use self::shots::Shots;
pub use self::sink::TooManySteps;
pub(crate) use self::sink::{Discard, Halt, Sink, Step};
pub(crate) use self::trace::{Puzzle, Trace};

pub(crate) use crate::system::cancellation::Cancellation;
