//! The rules, solvers and traces of the three puzzles, one folder each.

mod answer;
mod cancellation;
mod case;
pub mod distancing;
mod grid;
pub mod limits;
mod options;
mod outline;
pub mod pillars;
mod run;
pub mod shisen;
#[cfg(test)]
pub mod tests;
mod trace;

pub use answer::Answer;
pub(crate) use answer::Dispute;
pub(crate) use cancellation::Cancellation;
pub use case::Case;
pub(crate) use case::Input;
pub use grid::Cell;
pub(crate) use grid::{Direction, Grid};
pub(crate) use options::{Comparison, Rule, Variant};
pub use options::{Options, PuzzleKind, Strategy, Turns};
pub(crate) use outline::{Event, Outline, Tone};
pub use run::Run;
pub use trace::TooManySteps;
pub(crate) use trace::{Halt, Narration, Puzzle, Readout, Sink, Step, Trace, Variable};
