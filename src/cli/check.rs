//! The `check` command.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use indicatif::ProgressBar;

use super::args::{CaseArgs, CheckArgs, InputArgs, SolutionArgs};
use super::select::select;
use super::terminal::Terminal;
use super::{Status, app};
use crate::check::{
    CardResults, CheckRequest, CheckResult, Code, Purpose, Report, Search, SearchFindings,
    SearchOptions, SearchProgress, SolutionSource, replay_failure,
};
use crate::input;
use crate::locale::msg;
use crate::model::{PuzzleKind, Rule};
use crate::problem::Problem;
use crate::puzzles::{Case, Input};
use crate::system::interrupt::{self, StopReason};
use crate::system::output::{IfExists, check_destination, write_whole};
use crate::system::watch::{FileWatch, POLL_INTERVAL};

pub fn check(args: &CheckArgs, terminal: Terminal) -> Result<Status, StopReason> {
    interrupt::catch();
    let sink = ReportSink {
        is_json: args.json,
        save: args.save.clone(),
        existing: Mutex::new(IfExists::from_force(args.force)),
        terminal,
    };
    if let Some(path) = &args.save {
        check_destination(path, IfExists::from_force(args.force))?;
    }
    match &args.solution {
        Some(_) if args.watch && args.open => watch_in_window(args, sink),
        Some(solution) if args.watch => watch_in_terminal(args, solution, &sink),
        _ => check_without_watching(args, &sink),
    }
}

fn check_without_watching(args: &CheckArgs, sink: &ReportSink) -> Result<Status, StopReason> {
    let (check_request, check_result) = check_once(args, None, sink)?;
    let has_failed = check_result.summary.as_ref().is_some_and(|it| it.counterexample.is_some());
    if has_failed && args.open {
        app::open_checked(check_request, Some(check_result), sink.terminal)?;
    }
    Ok(if has_failed { Status::WrongAnswer } else { Status::Success })
}

/// `--watch`: checks again whenever the solution is saved, until interrupted.
fn watch_in_terminal(
    args: &CheckArgs,
    solution: &Path,
    sink: &ReportSink,
) -> Result<Status, StopReason> {
    let terminal = sink.terminal;
    let mut watch = FileWatch::new(solution.to_path_buf());
    let mut card = None;
    loop {
        match check_once(args, card.as_ref(), sink) {
            Ok((_, check_result)) => card = check_result.summary.map(|summary| summary.card),
            Err(StopReason::Failed(problem)) => terminal.report(&problem),
            Err(StopReason::Interrupted) => return Err(StopReason::Interrupted),
        }
        terminal.note(&msg!("check-watching"));
        while !watch.was_saved() {
            interrupt::check()?;
            std::thread::sleep(POLL_INTERVAL);
        }
    }
}

/// `--watch --open`: the window does the checking, and each report is printed too.
fn watch_in_window(args: &CheckArgs, sink: ReportSink) -> Result<Status, StopReason> {
    let solution_source = solution_source(args);
    let terminal = sink.terminal;
    let named = match &solution_source {
        SolutionSource::File(path) => Code::read(path)?.puzzle(args.puzzle).ok(),
        _ => Some(args.puzzle.ok_or(msg!("command-needs-puzzle"))?),
    };
    let search_options = Some(search_options(args, named, terminal)?);
    let reporter = move |report: &Report| {
        if let Err(problem) = sink.deliver(report) {
            terminal.report(&problem);
        }
    };
    let check_request = CheckRequest {
        solution_source,
        puzzle: args.puzzle,
        search_options,
        reporter: Some(Arc::new(reporter)),
    };
    app::open_checked(check_request, None, terminal)?;
    Ok(Status::Success)
}

/// Prints reports, and saves their counterexamples for `--save`.
struct ReportSink {
    is_json: bool,
    save: Option<PathBuf>,
    existing: Mutex<IfExists>,
    terminal: Terminal,
}

fn check_once(
    args: &CheckArgs,
    earlier_card: Option<&CardResults>,
    sink: &ReportSink,
) -> Result<(CheckRequest, CheckResult), StopReason> {
    let solution_source = solution_source(args);
    let terminal = sink.terminal;
    let bar = terminal.progress_bar(args.cases.into(), &msg!("check-preparing"));
    bar.enable_steady_tick(Duration::from_millis(200));
    let solution = Arc::new(solution_source.prepare(args.puzzle, Purpose::Check)?);
    let search_options = bar.suspend(|| search_options(args, Some(solution.puzzle), terminal))?;
    bar.inc_length(search_options.own_inputs.len() as u64);
    let search = search_options.search(&solution);
    let findings = &run_search(&search, &bar, terminal)?;
    let replay = replay_failure(&solution, findings.failure.as_ref())?;
    drop(bar);
    let report = Report { search: &search, findings, replay, earlier_card };
    sink.deliver(&report)?;
    if report.findings.failure.is_some() && !args.open && args.save.is_none() && !args.json {
        terminal.note(&msg!("check-hint"));
    }
    let summary = Some(report.summary());
    Ok((
        CheckRequest {
            solution_source,
            puzzle: args.puzzle,
            search_options: Some(search_options),
            reporter: None,
        },
        CheckResult { solution, summary },
    ))
}

impl ReportSink {
    fn deliver(&self, report: &Report) -> Result<(), Problem> {
        let terminal = self.terminal;
        let lang = terminal.lang;
        let text =
            if self.is_json { report.to_json(lang).to_string() } else { report.to_text(lang) };
        terminal.print([text])?;
        if let (Some(path), Some(counterexample)) = (&self.save, report.counterexample()) {
            let mut existing = self.existing.lock().unwrap_or_else(PoisonError::into_inner);
            write_whole(path, counterexample.file_text(lang).as_bytes(), *existing)?;
            // This run wrote the file, so under --watch its next report may replace it.
            *existing = IfExists::Replace;
            terminal.note(&msg!("check-saved", path = &**path));
        }
        Ok(())
    }
}

fn run_search(
    search: &Search,
    bar: &ProgressBar,
    terminal: Terminal,
) -> Result<SearchFindings, StopReason> {
    bar.set_message(terminal.lang.say(&msg!("check-trying")));
    search.run(&|progress| match progress {
        SearchProgress::TriedOne => bar.inc(1),
        SearchProgress::Shrinking => bar.set_message(terminal.lang.say(&msg!("check-shrinking"))),
    })
}

fn own_inputs(
    args: &CheckArgs,
    puzzle: PuzzleKind,
    terminal: Terminal,
) -> Result<Vec<Input>, Problem> {
    let holds_a_case = |path: &PathBuf| {
        let loaded = input::load(path, Some(puzzle));
        loaded.iter().flat_map(|it| &it.found).any(|found| found.case.is_ok())
    };
    // With --command, the first path is either the source file to watch or one more input.
    let may_be_input = args.command.is_some() && !args.watch;
    let first = args.solution.iter().filter(|path| may_be_input && holds_a_case(path));
    let mut inputs = Vec::new();
    for path in first.chain(&args.inputs) {
        let refusal = |cause| Problem::error(cause).in_file(&**path);
        let select_args = CaseArgs { puzzle: Some(puzzle), ..CaseArgs::default() };
        let (selected, status) = select(
            &InputArgs { input: path.clone(), select: select_args, yours: SolutionArgs::default() },
            terminal,
        )?;
        if status != Status::Success {
            return Err(refusal(msg!("own-unreadable")));
        }
        let follows_judge_rules =
            |case: &Case| case.puzzle() == puzzle && case.rule == Rule::default();
        let before = inputs.len();
        let found = selected.len();
        inputs.extend(
            selected.into_iter().filter(|it| follows_judge_rules(&it.case)).map(|it| it.case.input),
        );
        if inputs.len() == before {
            return Err(refusal(msg!("own-elsewhere", puzzle = puzzle.title())));
        }
        let left_out = found - (inputs.len() - before);
        if left_out > 0 {
            let warning = msg!("own-left-out", count = left_out, puzzle = puzzle.title());
            terminal.report(&Problem::warning(warning).in_file(&**path));
        }
    }
    Ok(inputs)
}

fn solution_source(args: &CheckArgs) -> SolutionSource {
    match &args.command {
        Some(line) if args.watch => SolutionSource::Command(line.clone(), args.solution.clone()),
        Some(line) => SolutionSource::Command(line.clone(), None),
        None => SolutionSource::File(args.solution.clone().unwrap_or_default()),
    }
}

/// `puzzle` is `None` if the solution is too broken to tell which it solves. The user's own inputs
/// cannot be read without it.
fn search_options(
    args: &CheckArgs,
    puzzle: Option<PuzzleKind>,
    terminal: Terminal,
) -> Result<SearchOptions, Problem> {
    let own_inputs = match puzzle {
        Some(puzzle) => own_inputs(args, puzzle, terminal)?,
        None if args.inputs.is_empty() => Vec::new(),
        None => return Err(Problem::error(msg!("no-solution")).with_hint(msg!("mend-signature"))),
    };
    Ok(SearchOptions {
        own_inputs,
        seed: args.seed,
        cases: args.cases as usize,
        timeout: Duration::from_secs_f64(args.timeout),
    })
}
