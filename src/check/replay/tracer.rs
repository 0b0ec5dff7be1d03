//! A student's program with probes in it, and what has been learnt of its arrays and collections.

use std::process::Command;
use std::time::Duration;

use super::calibration::{Calibration, Sample};
use super::collection_proofs::{Proofs, SceneRun};
use super::command_loop;
use super::execution::Execution;
use super::interpreter::LogInterpreter;
use super::log::logs_of_calls;
use super::mapping::WIDEST_MARGIN;
use super::proof::{BoardShape, SceneMap};
use crate::check::instrument::{Instrumented, ProbeTables, instrument};
use crate::check::languages::{Code, Purpose, Submission};
use crate::check::outcome::{CallOutcome, ObservedCalls};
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
    /// Its call ends after this many entries.
    Stop(usize),
    Finish,
    /// It runs on, and logs a line now and then, which shows where it hangs.
    SampleLines,
}

pub struct TracedCall {
    pub outcome: CallOutcome,
    pub execution: Execution,
}

pub struct Tracer {
    program: Program,
    /// The source without probes.
    source: String,
    /// Whether the functions that set the globals up are logged too.
    logs_loading: bool,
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
            // Released step numbers count them.
            logs_loading: probes == ProbeSet::Basic,
            probes,
            tables,
            calibration: Calibration::default(),
            proofs: Proofs::default(),
            command_loop_line: None,
        };
        let mut calibrated = for_kind!(puzzle, P => tracer.calibrate::<P>());
        if tracer.logs_loading && matches!(calibrated, Err(StopReason::Failed(_))) {
            // Filling a large table may have used up the log before the call.
            tracer.logs_loading = false;
            calibrated = for_kind!(puzzle, P => tracer.calibrate::<P>());
        }
        calibrated?;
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
        let timeout = scaled(TIMEOUT);
        let (of_plain, of_scenes) = interrupt::run_both(
            || self.run_apart(&plain, WhenLogIsFull::Stop(SHORT_BUDGET), timeout),
            || self.run_each(&scenes, WhenLogIsFull::Stop(scene_budget), timeout),
        );
        let sample = |(puzzle, call): (&P, TracedCall)| Sample {
            boards: puzzle.boards(),
            commands: puzzle.commands().len(),
            execution: call.execution,
        };
        let calls = of_plain?.into_iter().chain(of_scenes?);
        let samples: Vec<_> = plain.iter().chain(&scenes).zip(calls).map(sample).collect();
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
    ) -> Result<TracedCall, StopReason> {
        let observed = Runner::new(&self.program, timeout).observe(
            self.submission(),
            self.command(self.snapshot_side(puzzle), when_full, earlier.len()),
            earlier,
            &puzzle.clone().into(),
            HarnessRequest::Call(Globals::in_series(earlier.len())),
        )?;
        let execution = self.interpret(puzzle, observed.own_prints());
        Ok(TracedCall { outcome: observed.outcome, execution })
    }

    /// Traces a call on each of a few small inputs. An interpreter takes longer to start than to
    /// make such a call, so the calls share a process. If it dies, the rest each get their own.
    pub fn run_each<P: Replay + Into<Input>>(
        &self,
        puzzles: &[P],
        when_full: WhenLogIsFull,
        timeout: Duration,
    ) -> Result<Vec<TracedCall>, StopReason> {
        let is_interpreted = matches!(self.language(), Language::Python | Language::JavaScript);
        let side = puzzles.iter().map(|puzzle| self.snapshot_side(puzzle)).max();
        let Some(side) = side.filter(|_| is_interpreted) else {
            return self.run_apart(puzzles, when_full, timeout);
        };
        let inputs: Vec<Input> = puzzles.iter().cloned().map(Into::into).collect();
        let ObservedCalls { outcomes, prints } = Runner::new(&self.program, timeout).observe_each(
            self.submission(),
            self.command(side, when_full, 0),
            &inputs,
        )?;
        let mut calls = Vec::new();
        for ((puzzle, outcome), log) in puzzles.iter().zip(outcomes).zip(logs_of_calls(&prints)) {
            calls.push(TracedCall { outcome, execution: self.interpret(puzzle, log) });
        }
        calls.extend(self.run_apart(&puzzles[calls.len()..], when_full, timeout)?);
        Ok(calls)
    }

    /// Traces a call on each input, each in a process of its own.
    fn run_apart<P: Replay + Into<Input>>(
        &self,
        puzzles: &[P],
        when_full: WhenLogIsFull,
        timeout: Duration,
    ) -> Result<Vec<TracedCall>, StopReason> {
        let run = |puzzle| self.run(&[], puzzle, when_full, timeout);
        interrupt::map_in_parallel(puzzles.iter().collect(), run).into_iter().collect()
    }

    /// The harness's command, with the settings that the probes read.
    fn command(&self, side: usize, when_full: WhenLogIsFull, untraced_calls: usize) -> Command {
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
        let [decisions, loading] =
            [has_decisions, self.logs_loading && untraced_calls == 0].map(u8::from);
        let settings = format!("{side} {budget} {interval} {untraced_calls} {decisions} {loading}");
        let mut command = self.submission().command();
        command.env("GRIDSTEP_TRACE", settings);
        command
    }

    fn interpret<P: Replay>(&self, puzzle: &P, log: &[String]) -> Execution {
        let layouts = &self.proofs.collections;
        LogInterpreter::new(&self.tables, self.language(), layouts, BoardShape::of(puzzle)).run(log)
    }
}
