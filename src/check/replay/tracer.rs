//! A student's program with probes in it, and what has been learnt of its arrays.

use std::time::Duration;

use super::calibration::{Calibration, Sample};
use super::command_loop;
use super::execution::Execution;
use super::mapping::{WIDEST_MARGIN, extent_of};
use crate::check::instrument::{Instrumented, ProbeTables, instrument};
use crate::check::languages::{Code, Purpose, Submission};
use crate::check::outcome::CallOutcome;
use crate::check::runner::{Globals, HarnessRequest, Program, Runner};
use crate::check::time_limits::scaled;
use crate::model::replay::Replay;
use crate::model::{Grid, PuzzleKind};
use crate::puzzles::{Input, for_kind};
use crate::source::Language;
use crate::system::interrupt::StopReason;

/// The length of a full log, in entries. A large array's snapshot counts as several.
const BUDGET: usize = 100_000;
/// The length of the log for calibration, and for a program that is known to hang.
const SHORT_BUDGET: usize = 12_000;

/// What a program does once its log is full.
#[derive(Clone, Copy)]
pub enum WhenLogIsFull {
    Stop,
    Finish,
    /// It runs on, and logs a line now and then, which shows where it hangs.
    SampleLines,
}

pub struct Tracer {
    program: Program,
    pub tables: ProbeTables,
    pub calibration: Calibration,
    /// The first line in the body of the program's loop over the commands.
    pub command_loop_line: Option<usize>,
}

/// How many elements a snapshot of an array holds each way: enough for any board with its margins.
pub fn snapshot_side(boards: &[Grid<char>]) -> usize {
    let extent = extent_of(boards);
    boards.len().max(extent.row.max(extent.col) as usize) + 2 * WIDEST_MARGIN as usize + 1
}

impl Tracer {
    /// Instruments and compiles the code, and runs it on the puzzle's calibration inputs.
    pub fn prepare(code: &Code, puzzle: PuzzleKind) -> Result<Self, StopReason> {
        let Instrumented { source, tables } = instrument(&code.syntax());
        let submission =
            Submission::prepare(Code { text: source, ..code.clone() }, Purpose::Trace)?;
        let mut tracer = Self {
            program: Program::File(submission),
            tables,
            calibration: Calibration::default(),
            command_loop_line: None,
        };
        let samples = for_kind!(puzzle, P => tracer.samples::<P>())?;
        tracer.calibration = Calibration::learn(&samples, &tracer.tables);
        tracer.command_loop_line = command_loop::first_line(&samples);
        Ok(tracer)
    }

    fn samples<P: Replay + Into<Input>>(&self) -> Result<Vec<Sample>, StopReason> {
        const TIMEOUT: Duration = Duration::from_secs(3);
        let sample = |puzzle: P| {
            let boards = puzzle.boards();
            let commands = puzzle.commands().len();
            let (_, execution) =
                self.run(&[], &puzzle.into(), &boards, WhenLogIsFull::Stop, scaled(TIMEOUT))?;
            Ok(Sample { boards, commands, execution })
        };
        P::calibration().into_iter().map(sample).collect()
    }

    fn submission(&self) -> &Submission {
        match &self.program {
            Program::File(submission) => submission,
            Program::Command(_) => unreachable!("a tracer is made from a file"),
        }
    }

    pub fn language(&self) -> Language {
        self.submission().code.language
    }

    pub fn run(
        &self,
        earlier: &[Input],
        input: &Input,
        boards: &[Grid<char>],
        when_full: WhenLogIsFull,
        timeout: Duration,
    ) -> Result<(CallOutcome, Execution), StopReason> {
        /// A prime, so that the samples do not fall in step with a loop.
        const LINES_PER_SAMPLE: i32 = 20_011;
        // The probes read these two values from `GRIDSTEP_TRACE` in place of an interval.
        const STOP: i32 = -1;
        const RUN_ON: i32 = 0;
        let (budget, interval) = match when_full {
            WhenLogIsFull::Stop => (SHORT_BUDGET, STOP),
            WhenLogIsFull::Finish => (BUDGET, RUN_ON),
            WhenLogIsFull::SampleLines => (SHORT_BUDGET, LINES_PER_SAMPLE),
        };
        let mut command = self.submission().command();
        command.env(
            "GRIDSTEP_TRACE",
            format!("{} {budget} {interval} {} 0", snapshot_side(boards), earlier.len()),
        );
        let mut runner = Runner::new(&self.program, timeout);
        let observed = runner.observe(
            self.submission(),
            command,
            earlier,
            input,
            HarnessRequest::Call(Globals::in_series(earlier.len())),
        )?;
        let execution = Execution::from_log(observed.own_prints(), &self.tables, self.language());
        Ok((observed.outcome, execution))
    }
}
