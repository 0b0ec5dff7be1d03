//! A student's program, for code that may not know how programs are run.

use std::sync::Arc;

use super::case::Case;
use super::lineup::Lineup;
use super::run::Run;
use crate::model::{Cancellation, Halt, Options, PuzzleKind, Strategy, TooManySteps};
use crate::problem::Problem;
use crate::system::interrupt::StopReason;

/// Runs a student's program. Only the command line and the window's confirmation ever make one.
pub(crate) trait Replayer: Send + Sync {
    fn puzzle(&self) -> PuzzleKind;
    /// Runs the program on a case, which must be of its `puzzle`.
    fn replay(&self, case: &Case, options: Options) -> Result<Run, StopReason>;
}

pub(crate) type SharedReplayer = Arc<dyn Replayer>;

impl From<Halt> for StopReason {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::TooManySteps => Problem::error(TooManySteps).into(),
            Halt::Cancelled => Self::Interrupted,
        }
    }
}

impl Case {
    /// Solves or replays the case once for each of `sides`.
    pub(crate) fn line_up(
        &self,
        sides: &[Options],
        yours: Option<&SharedReplayer>,
        cancellation: &Cancellation,
    ) -> Result<Lineup, StopReason> {
        let run = |options: &Options| match yours {
            Some(yours) if options.strategy == Some(Strategy::Yours) => {
                yours.replay(self, *options)
            }
            _ => Ok(self.trace_until(*options, cancellation)?),
        };
        sides.iter().map(run).collect::<Result<_, _>>().map(Lineup::new)
    }
}
