//! A student's program, ready to be replayed on any case of its puzzle.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::builder::ReplayBuilder;
use super::command_steps::CommandOperations;
use super::execution::Execution;
use super::tracer::{Tracer, WhenLogIsFull};
use super::{board_steps, command_loop, command_steps, ending};
use crate::check::languages::{Code, Purpose};
use crate::check::outcome::CallOutcome;
use crate::check::runner::{Program, Runner};
use crate::check::time_limits::scaled;
use crate::locale::{Msg, msg};
use crate::model::replay::Replay;
use crate::model::{Cancellation, Detail, Options, PuzzleKind};
use crate::puzzles::replay::ReplayTrace;
use crate::puzzles::{Case, Input, Replayer, Run, for_kind, with_puzzle};
use crate::source::{HighlightedSource, highlight};
use crate::system::interrupt::{self, StopReason};

/// Why a replay cannot show the solution's own lines.
#[derive(Clone, Copy)]
enum Untraceable {
    /// It is a `--command` program.
    NoSource,
    /// With probes, it does not compile or load.
    DoesNotCompile,
    /// With probes, it ends differently, so its log cannot be trusted.
    EndsDifferently,
}

impl Untraceable {
    fn note(self) -> Msg {
        match self {
            Self::NoSource => msg!("replay-no-source"),
            Self::DoesNotCompile => msg!("replay-uncompiled"),
            Self::EndsDifferently => msg!("replay-differs"),
        }
    }
}

type TracerResult = Result<Arc<Tracer>, Untraceable>;

/// A run with probes whose log can be trusted.
struct TracedRun {
    tracer: Arc<Tracer>,
    execution: Execution,
}

pub struct Solution {
    pub program: Program,
    pub puzzle: PuzzleKind,
    /// `None` for a `--command` program.
    source: Option<Arc<HighlightedSource>>,
    /// The tracer is built when it is first needed.
    tracing: Mutex<Option<TracerResult>>,
}

impl Solution {
    pub fn new(program: Program, puzzle: PuzzleKind) -> Self {
        let source =
            program.code().map(|code| Arc::new(highlight(&code.file_name(), &code.syntax())));
        Self { program, puzzle, source, tracing: Mutex::default() }
    }

    /// Compiles the code with and without probes at the same time.
    pub fn with_tracer(code: &Code, asked: Option<PuzzleKind>) -> Result<Self, StopReason> {
        let trace = || code.puzzle(asked).ok().map(|puzzle| build_tracer(code, puzzle)).transpose();
        let (plain, tracing) =
            interrupt::run_both(|| Program::from_code(code.clone(), asked, Purpose::Answer), trace);
        let (program, puzzle) = plain?;
        Ok(Self { tracing: Mutex::new(tracing?), ..Self::new(program, puzzle) })
    }

    /// Whether a replay shows more than the solution's answer.
    pub fn has_steps(&self) -> bool {
        self.source.is_some()
            || for_kind!(self.puzzle, P => P::calibration().iter().any(|it| !it.commands().is_empty()))
    }

    /// Calls the solution without probes.
    pub fn call(&self, case: &Case) -> Result<CallOutcome, StopReason> {
        Runner::new(&self.program, timeout_for(&case.input))
            .call_after(&case.earlier_calls, &case.input)
    }

    fn tracer(&self) -> Result<TracerResult, StopReason> {
        let Some(code) = self.program.code() else { return Ok(Err(Untraceable::NoSource)) };
        let mut kept = self.tracing.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tracing) = &*kept {
            return Ok(tracing.clone());
        }
        Ok(kept.insert(build_tracer(code, self.puzzle)?).clone())
    }

    /// Runs the solution with probes. The log is trusted only if the run ends as the `plain` one
    /// did.
    fn run_traced<P: Replay + Into<Input>>(
        &self,
        puzzle: &P,
        earlier: &[Input],
        plain: &CallOutcome,
    ) -> Result<Result<TracedRun, Untraceable>, StopReason> {
        const SAMPLING_TIMEOUT: Duration = Duration::from_millis(1_500);
        /// Probes slow a program down, so its timeout is this many times as long.
        const SLOWDOWN: u32 = 4;
        let tracer = match self.tracer()? {
            Ok(tracer) => tracer,
            Err(why) => return Ok(Err(why)),
        };
        let input: Input = puzzle.clone().into();
        let (when_full, timeout) = if plain.is_hang() {
            (WhenLogIsFull::SampleLines, SAMPLING_TIMEOUT)
        } else {
            (WhenLogIsFull::Finish, timeout_for(&input) * SLOWDOWN)
        };
        match tracer.run(earlier, &input, &puzzle.boards(), when_full, timeout) {
            Ok((traced, execution))
                if traced.answer() == plain.answer() && traced.is_hang() == plain.is_hang() =>
            {
                Ok(Ok(TracedRun { tracer, execution }))
            }
            Ok(_) | Err(StopReason::Failed(_)) => Ok(Err(Untraceable::EndsDifferently)),
            Err(stop) => Err(stop),
        }
    }

    fn steps<P: Replay + Into<Input>>(
        &self,
        puzzle: &P,
        right: &Run,
        outcome: &CallOutcome,
        detail: Detail,
    ) -> Result<ReplayTrace, StopReason> {
        let (tracer, execution, mut notes) =
            match self.run_traced(puzzle, &right.case.earlier_calls, outcome)? {
                Ok(TracedRun { tracer, execution }) => (Some(tracer), execution, Vec::new()),
                Err(why) => (None, Execution::default(), vec![why.note()]),
            };
        let boards = puzzle.boards();
        let commands = puzzle.commands().len();
        let mut builder = if commands > 0 {
            let has_ended = outcome.answer().is_some() && !execution.is_cut;
            let iterations = tracer.as_ref().and_then(|it| {
                command_loop::iterations(
                    &execution,
                    it.command_loop_line?,
                    commands,
                    has_ended,
                    &it.tables,
                )
            });
            if tracer.is_some() && iterations.is_none() {
                notes.push(msg!("replay-untied"));
            }
            let command_operations = CommandOperations {
                operations: &execution.operations,
                iterations: iterations.unwrap_or_default(),
                detail,
            };
            command_steps::build(
                puzzle,
                &mut Runner::new(&self.program, timeout_for(&right.case.input)),
                &command_operations,
            )?
        } else if !boards.is_empty()
            && let Some(tracer) = tracer
        {
            let is_unmapped = tracer.calibration.is_empty();
            if is_unmapped {
                notes.push(msg!("replay-unmapped"));
            }
            let detail = if is_unmapped { Detail::EveryLine } else { detail };
            board_steps::build::<P>(&boards, &tracer, &execution, detail)
        } else {
            ReplayBuilder::default()
        };
        builder.notes.splice(..0, notes);
        let mut replay = ending::finish(builder, outcome, &execution, right.dispute.as_ref());
        replay.source.clone_from(&self.source);
        let wrong = if right.dispute.is_some() { outcome.answer() } else { None };
        replay.suspect =
            wrong.and_then(|yours| puzzle.suspect(right.variant.rule, right.answer(), yours));
        Ok(replay)
    }
}

impl Replayer for Solution {
    fn puzzle(&self) -> PuzzleKind {
        self.puzzle
    }

    fn replay(&self, case: &Case, options: Options) -> Result<Run, StopReason> {
        let variant = case.variant(options);
        let outcome = self.call(case)?;
        let got = outcome.answer().cloned().map(Arc::new);
        let case = Case { got, lesson: None, ..case.under(variant.rule) };
        let mut right = case.trace_until(Options::default(), &Cancellation::default())?;
        right.no_answer_reason = outcome.no_answer_reason();
        if variant.detail == Detail::Answer {
            right.variant.detail = Detail::Answer;
            return Ok(right);
        }
        let detail = variant.detail;
        let replay =
            with_puzzle!(&case.input, puzzle => self.steps(&**puzzle, &right, &outcome, detail))?;
        Ok(right.replaced_by(replay, variant))
    }
}

fn build_tracer(code: &Code, puzzle: PuzzleKind) -> Result<TracerResult, StopReason> {
    match Tracer::prepare(code, puzzle) {
        Ok(tracer) => Ok(Ok(Arc::new(tracer))),
        Err(StopReason::Failed(_)) => Ok(Err(Untraceable::DoesNotCompile)),
        Err(stop) => Err(stop),
    }
}

/// The judge's own time limit, or less for a tiny case, so that a hang is seen sooner.
fn timeout_for(input: &Input) -> Duration {
    const TINY_BYTES: usize = 400;
    scaled(Duration::from_secs(if input.judge_text().len() <= TINY_BYTES { 3 } else { 10 }))
}
