//! A student's program with probes in it, and what has been learnt of its arrays and collections.

use std::time::Duration;

use super::calibration::{Calibration, Sample};
use super::collection_proofs::{Proofs, SceneRun};
use super::command_loop;
use super::execution::Execution;
use super::interpreter::LogInterpreter;
use super::mapping::WIDEST_MARGIN;
use super::proof::{BoardShape, SceneMap};
use crate::check::instrument::{Instrumented, ProbeTables, instrument};
use crate::check::languages::{Code, Purpose, Submission};
use crate::check::outcome::CallOutcome;
use crate::check::runner::{Globals, HarnessRequest, Program, Runner};
use crate::check::time_limits::scaled;
use crate::model::replay::Replay;
use crate::model::view::Coordinates;
use crate::model::{ProbeSet, PuzzleKind};
use crate::puzzles::{Input, for_kind};
use crate::source::Language;
use crate::system::interrupt::{self, StopReason};

/// The length of a full log, in entries. A large array's snapshot counts as several.
const BUDGET: usize = 100_000;
/// The length of the log for calibration, and for a program that is known to hang.
const SHORT_BUDGET: usize = 12_000;
/// A proof scene on a board is tiny, and repeats itself in each room.
const SCENE_BUDGET: usize = 3_000;
/// Conditions and collections make the log of the same work about this many times as long.
const DECISIONS_FACTOR: usize = 2;

/// What a program does once its log is full.
#[derive(Clone, Copy)]
pub enum WhenLogIsFull {
    /// It stops after this many entries.
    Stop(usize),
    Finish,
    /// It runs on, and logs a line now and then, which shows where it hangs.
    SampleLines,
}

pub struct Tracer {
    program: Program,
    /// The source without probes.
    source: String,
    pub probes: ProbeSet,
    pub tables: ProbeTables,
    pub calibration: Calibration,
    pub proofs: Proofs,
    /// The first line in the body of the program's loop over the commands.
    pub command_loop_line: Option<usize>,
}

impl Tracer {
    /// Instruments and compiles the code, and runs it on the puzzle's calibration inputs.
    pub fn prepare(code: &Code, puzzle: PuzzleKind, probes: ProbeSet) -> Result<Self, StopReason> {
        let Instrumented { source, tables } = instrument(&code.syntax(), probes);
        let submission =
            Submission::prepare(Code { text: source, ..code.clone() }, Purpose::Trace(probes))?;
        let mut tracer = Self {
            program: Program::File(submission),
            source: code.text.clone(),
            probes,
            tables,
            calibration: Calibration::default(),
            proofs: Proofs::default(),
            command_loop_line: None,
        };
        for_kind!(puzzle, P => tracer.calibrate::<P>())?;
        Ok(tracer)
    }

    fn calibrate<P: Replay + Into<Input>>(&mut self) -> Result<(), StopReason> {
        const TIMEOUT: Duration = Duration::from_secs(3);
        let scenes =
            if self.probes == ProbeSet::Decisions { P::proof_scenes() } else { Vec::new() };
        // Plans of commands serve both purposes.
        let scenes_suffice = !scenes.is_empty() && P::COORDINATES == Coordinates::Points;
        let plain = if scenes_suffice { Vec::new() } else { P::calibration() };
        let scene_budget = if scenes_suffice { SHORT_BUDGET } else { SCENE_BUDGET };
        let inputs = plain
            .iter()
            .map(|it| (it, SHORT_BUDGET))
            .chain(scenes.iter().map(|it| (it, scene_budget)));
        let samples = interrupt::map_in_parallel(inputs.collect(), |(puzzle, budget)| {
            let (_, execution) =
                self.run(&[], puzzle, WhenLogIsFull::Stop(budget), scaled(TIMEOUT))?;
            Ok(Sample { boards: puzzle.boards(), commands: puzzle.commands().len(), execution })
        });
        let samples: Vec<Sample> = samples.into_iter().collect::<Result<_, StopReason>>()?;
        let (of_plain, of_scenes) = samples.split_at(plain.len());

        self.calibration = Calibration::learn(of_plain, &self.tables, self.probes);
        self.command_loop_line = command_loop::first_line(&samples);
        let runs = scenes.iter().zip(of_scenes);
        let runs: Vec<_> = runs
            .map(|(scene, it)| SceneRun { scene: SceneMap::of(scene), execution: &it.execution })
            .collect();
        let several_boards = of_scenes.iter().any(|sample| sample.boards.len() > 1);
        self.proofs = Proofs::learn(&runs, several_boards, &self.tables);
        Ok(())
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

    /// A line of the student's own source, counted from 1.
    pub fn source_line(&self, number: usize) -> &str {
        self.source.lines().nth(number.wrapping_sub(1)).unwrap_or_default()
    }

    /// How many elements a snapshot of an array holds each way: enough for any board with its margins.
    pub fn snapshot_side<P: Replay>(&self, puzzle: &P) -> usize {
        let boards = puzzle.boards().len();
        let extent = BoardShape::of(puzzle).extent;
        let is_read = boards > 0 || self.probes == ProbeSet::Decisions;
        let longest = if is_read { boards.max(extent.row.max(extent.col) as usize) } else { 0 };
        longest + 2 * WIDEST_MARGIN as usize + 1
    }

    /// Traces a call that follows the untraced `earlier` ones.
    pub fn run<P: Replay + Into<Input>>(
        &self,
        earlier: &[Input],
        puzzle: &P,
        when_full: WhenLogIsFull,
        timeout: Duration,
    ) -> Result<(CallOutcome, Execution), StopReason> {
        /// A prime, so that the samples do not fall in step with a loop.
        const LINES_PER_SAMPLE: i32 = 20_011;
        // The probes read these two values from `GRIDSTEP_TRACE` in place of an interval.
        const STOP: i32 = -1;
        const RUN_ON: i32 = 0;
        let (budget, interval) = match when_full {
            WhenLogIsFull::Stop(budget) => (budget, STOP),
            WhenLogIsFull::Finish => (BUDGET, RUN_ON),
            WhenLogIsFull::SampleLines => (SHORT_BUDGET, LINES_PER_SAMPLE),
        };
        let has_decisions = self.probes == ProbeSet::Decisions;
        let budget = if has_decisions { budget * DECISIONS_FACTOR } else { budget };
        let side = self.snapshot_side(puzzle);
        let settings =
            format!("{side} {budget} {interval} {} {}", earlier.len(), u8::from(has_decisions));
        let mut command = self.submission().command();
        command.env("GRIDSTEP_TRACE", settings);
        let observed = Runner::new(&self.program, timeout).observe(
            self.submission(),
            command,
            earlier,
            &puzzle.clone().into(),
            HarnessRequest::Call(Globals::in_series(earlier.len())),
        )?;
        let interpreter = LogInterpreter::new(
            &self.tables,
            self.language(),
            &self.proofs.collections,
            BoardShape::of(puzzle),
        );
        let execution = interpreter.run(observed.own_prints());
        Ok((observed.outcome, execution))
    }
}
