//! A student's program, ready to be replayed on any case of its puzzle.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::assembly::ReplayParts;
use super::builder::ReplayBuilder;
use super::execution::Execution;
use super::findings::Findings;
use super::structures::Structures;
use super::tracer::{TracedCall, Tracer, WhenLogIsFull};
use super::{command_steps, ending};
use crate::check::languages::{Code, Purpose};
use crate::check::outcome::CallOutcome;
use crate::check::runner::{Program, Runner};
use crate::check::time_limits::scaled;
use crate::locale::{Msg, msg};
use crate::model::replay::{Replay, Suspect};
use crate::model::{Cancellation, Cell, Detail, Options, ProbeSet, PuzzleKind, Variant};
use crate::puzzles::replay::ReplayTrace;
use crate::puzzles::{Case, Input, Replayer, Run, for_kind, with_puzzle};
use crate::source::{HighlightedSource, highlight};
use crate::system::interrupt::{self, StopReason};

/// Probes slow a program down, so its timeout is this many times as long.
const SLOWDOWN: u32 = 4;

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
    /// Each tracer is built when it is first needed.
    tracers: Mutex<HashMap<ProbeSet, TracerResult>>,
}

impl Solution {
    pub fn new(program: Program, puzzle: PuzzleKind) -> Self {
        let source =
            program.code().map(|code| Arc::new(highlight(&code.file_name(), &code.syntax())));
        Self { program, puzzle, source, tracers: Mutex::default() }
    }

    /// Compiles the code with and without probes at the same time.
    pub fn with_tracer(
        code: &Code,
        asked: Option<PuzzleKind>,
        probes: ProbeSet,
    ) -> Result<Self, StopReason> {
        let trace =
            || code.puzzle(asked).ok().map(|puzzle| build_tracer(code, puzzle, probes)).transpose();
        let (plain, tracing) =
            interrupt::run_both(|| Program::from_code(code.clone(), asked, Purpose::Answer), trace);
        let (program, puzzle) = plain?;
        let tracers = Mutex::new(tracing?.map(|tracer| (probes, tracer)).into_iter().collect());
        Ok(Self { tracers, ..Self::new(program, puzzle) })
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

    fn tracer(&self, probes: ProbeSet) -> Result<TracerResult, StopReason> {
        let Some(code) = self.program.code() else { return Ok(Err(Untraceable::NoSource)) };
        let mut kept = self.tracers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tracer) = kept.get(&probes) {
            return Ok(tracer.clone());
        }
        let tracer = build_tracer(code, self.puzzle, probes)?;
        kept.insert(probes, tracer.clone());
        Ok(tracer)
    }

    /// Runs the solution with probes. The log is trusted only if the run ends as the `plain` one
    /// did.
    fn run_traced<P: Replay + Into<Input>>(
        &self,
        puzzle: &P,
        earlier: &[Input],
        plain: &CallOutcome,
        probes: ProbeSet,
    ) -> Result<Result<TracedRun, Untraceable>, StopReason> {
        const SAMPLING_TIMEOUT: Duration = Duration::from_millis(1_500);
        let tracer = match self.tracer(probes)? {
            Ok(tracer) => tracer,
            Err(why) => return Ok(Err(why)),
        };
        let (when_full, timeout) = if plain.is_hang() {
            (WhenLogIsFull::SampleLines, SAMPLING_TIMEOUT)
        } else {
            (WhenLogIsFull::Finish, timeout_for(&puzzle.clone().into()) * SLOWDOWN)
        };
        match tracer.run(earlier, puzzle, when_full, timeout) {
            Ok(TracedCall { outcome: traced, execution })
                if traced.answer() == plain.answer() && traced.is_hang() == plain.is_hang() =>
            {
                Ok(Ok(TracedRun { tracer, execution }))
            }
            Ok(_) | Err(StopReason::Failed(_)) => Ok(Err(Untraceable::EndsDifferently)),
            Err(stop) => Err(stop),
        }
    }

    /// Runs the solution without each of a suspect's pieces, in a puzzle where that tells something.
    fn run_without_each<P: Replay + Into<Input>>(
        &self,
        puzzle: &P,
        suspect: Option<&Suspect>,
        probes: ProbeSet,
    ) -> Result<Vec<(P, Execution)>, StopReason> {
        let Some(suspect) = suspect.filter(|_| probes == ProbeSet::Decisions) else {
            return Ok(Vec::new());
        };
        let Ok(tracer) = self.tracer(probes)? else { return Ok(Vec::new()) };
        let without = |cell: &Cell| puzzle.without_piece(suspect.board, *cell);
        let inputs: Vec<P> = suspect.cells.iter().filter_map(without).collect();
        let timeout = timeout_for(&puzzle.clone().into());
        let calls = tracer.run_each(&inputs, WhenLogIsFull::Finish, timeout)?;
        let answered =
            inputs.into_iter().zip(calls).filter(|(_, it)| it.outcome.answer().is_some());
        Ok(answered.map(|(puzzle, call)| (puzzle, call.execution)).collect())
    }

    fn steps<P: Replay + Into<Input>>(
        &self,
        puzzle: &P,
        right: &Run,
        outcome: &CallOutcome,
        Variant { rule, detail, probes, .. }: Variant,
    ) -> Result<ReplayTrace, StopReason> {
        let wrong = outcome.answer().filter(|_| right.dispute.is_some());
        let mut suspect = wrong.and_then(|yours| puzzle.suspect(rule, right.answer(), yours));
        let earlier = &right.case.earlier_calls;
        let (traced, untraced) = interrupt::run_both(
            || self.run_traced(puzzle, earlier, outcome, probes),
            || -> Result<_, StopReason> {
                let runner = &mut Runner::new(&self.program, timeout_for(&right.case.input));
                Ok((
                    Structures::find(puzzle, runner)?,
                    self.run_without_each(puzzle, suspect.as_ref(), probes)?,
                ))
            },
        );
        let mut traced = traced?;
        let (structures, without) = &untraced?;
        let mut notes = Vec::new();
        if traced.is_err() && probes == ProbeSet::Decisions {
            traced = self.run_traced(puzzle, earlier, outcome, ProbeSet::Basic)?;
            notes.extend(traced.is_ok().then(|| msg!("replay-no-decisions")));
        }
        let nothing = Execution::default();
        let ((mut builder, findings), execution) = match &traced {
            Ok(TracedRun { tracer, execution }) => {
                let parts =
                    ReplayParts { puzzle, right, outcome, tracer, execution, without, structures };
                (parts.assemble(detail, &mut suspect), execution)
            }
            Err(why) => {
                notes.push(why.note());
                let has_commands = !puzzle.commands().is_empty();
                let builder = if has_commands {
                    command_steps::build(puzzle, structures, None)
                } else {
                    ReplayBuilder::default()
                };
                ((builder, Findings::default()), &nothing)
            }
        };
        builder.notes.splice(..0, notes);
        let mut replay =
            ending::finish(builder, outcome, execution, right.dispute.as_ref(), findings);
        replay.source.clone_from(&self.source);
        replay.suspect = suspect;
        replay.probes = probes;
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
        let replay =
            with_puzzle!(&case.input, puzzle => self.steps(&**puzzle, &right, &outcome, variant))?;
        Ok(right.replaced_by(replay, variant))
    }
}

fn build_tracer(
    code: &Code,
    puzzle: PuzzleKind,
    probes: ProbeSet,
) -> Result<TracerResult, StopReason> {
    match Tracer::prepare(code, puzzle, probes) {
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
