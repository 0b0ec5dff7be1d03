//! The `check` command.

use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressBar;

use super::args::{CaseArgs, CheckArgs, InputArgs};
use super::select::select;
use super::terminal::Terminal;
use super::{Status, app};
use crate::check::{Card, Code, Findings, Program, Progress, Purpose, Report, Search};
use crate::input;
use crate::locale::msg;
use crate::problem::Problem;
use crate::puzzle::{PuzzleKind, Rule};
use crate::puzzles::{Case, Input};
use crate::system::interrupt::{self, Stop};
use crate::system::output::{Existing, check_destination, write_whole};
use crate::system::watch::{POLL_INTERVAL, Watch};

pub fn check(args: &CheckArgs, terminal: Terminal) -> Result<Status, Stop> {
    interrupt::catch();
    let mut earlier = Earlier { existing: Existing::from_force(args.force), card: None };
    if let Some(path) = &args.save {
        check_destination(path, earlier.existing)?;
    }
    let (Some(solution), true) = (&args.solution, args.watch) else {
        return check_once(args, &mut earlier, terminal);
    };
    let mut watch = Watch::new(solution.clone());
    loop {
        match check_once(args, &mut earlier, terminal) {
            Err(Stop::Failed(problem)) => terminal.report(&problem),
            other => _ = other?,
        }
        terminal.note(&msg!("check-watching"));
        while !watch.was_saved() {
            interrupt::check()?;
            std::thread::sleep(POLL_INTERVAL);
        }
    }
}

/// What one check leaves for the next, under `--watch`.
struct Earlier {
    existing: Existing,
    card: Option<Card>,
}

fn check_once(args: &CheckArgs, earlier: &mut Earlier, terminal: Terminal) -> Result<Status, Stop> {
    let bar = terminal.progress_bar(args.cases.into(), &msg!("check-preparing"));
    bar.enable_steady_tick(Duration::from_millis(200));
    let timeout = Duration::from_secs_f64(args.timeout);
    let (program, puzzle) = program(args)?;
    let own_inputs = bar.suspend(|| own_inputs(args, puzzle, terminal))?;
    bar.inc_length(own_inputs.len() as u64);
    let search = Search {
        program: &program,
        puzzle,
        own_inputs,
        seed: args.seed,
        cases: args.cases as usize,
        timeout,
    };
    let findings = find(&search, bar, terminal)?;
    let report =
        Report { search: &search, findings: &findings, earlier_card: earlier.card.as_ref() };
    let status = deliver(&report, args, &mut earlier.existing, terminal);
    earlier.card = Some(findings.card);
    status
}

fn deliver(
    report: &Report,
    args: &CheckArgs,
    existing: &mut Existing,
    terminal: Terminal,
) -> Result<Status, Stop> {
    let lang = terminal.lang;
    terminal.print([if args.json {
        report.to_json(lang).to_string()
    } else {
        report.to_text(lang)
    }])?;
    let Some(counterexample) = report.counterexample() else { return Ok(Status::Success) };
    if let Some(path) = &args.save {
        write_whole(path, counterexample.file_text(lang).as_bytes(), *existing)?;
        // Under --watch, the file is now this run's own.
        *existing = Existing::Replace;
        terminal.note(&msg!("check-saved", path = &**path));
    }
    if args.open {
        app::open_counterexample(counterexample, report.broken_rules(), terminal)?;
    } else if args.save.is_none() && !args.json {
        terminal.note(&msg!("check-hint"));
    }
    Ok(Status::WrongAnswer)
}

fn find(search: &Search, bar: ProgressBar, terminal: Terminal) -> Result<Findings, Stop> {
    bar.set_message(terminal.lang.say(&msg!("check-trying")));
    search.run(&|progress| match progress {
        Progress::TriedOne => bar.inc(1),
        Progress::Shrinking => bar.set_message(terminal.lang.say(&msg!("check-shrinking"))),
    })
}

fn own_inputs(
    args: &CheckArgs,
    puzzle: PuzzleKind,
    terminal: Terminal,
) -> Result<Vec<Input>, Problem> {
    let holds_a_case = |path: &&PathBuf| {
        let loaded = input::load(path, Some(puzzle));
        loaded.iter().flat_map(|it| &it.found).any(|found| found.case.is_ok())
    };
    // Beside a command, the first path may be the source that is to be watched, or an input.
    let first =
        args.solution.iter().filter(|_| args.command.is_some() && !args.watch).filter(holds_a_case);
    let mut inputs = Vec::new();
    for path in first.chain(&args.inputs) {
        let refusal = |cause| Problem::error(cause).in_file(&**path);
        let select_args = CaseArgs { puzzle: Some(puzzle), ..CaseArgs::default() };
        let (selected, status) =
            select(&InputArgs { input: path.clone(), select: select_args }, terminal)?;
        if status != Status::Success {
            return Err(refusal(msg!("own-unreadable")));
        }
        let is_judges = |case: &Case| case.puzzle() == puzzle && case.rule == Rule::default();
        let before = inputs.len();
        inputs
            .extend(selected.into_iter().filter(|it| is_judges(&it.case)).map(|it| it.case.input));
        if inputs.len() == before {
            return Err(refusal(msg!("own-elsewhere", puzzle = puzzle.title())));
        }
    }
    Ok(inputs)
}

fn program(args: &CheckArgs) -> Result<(Program, PuzzleKind), Stop> {
    let (None, Some(path)) = (&args.command, &args.solution) else {
        let program = Program::command(args.command.as_deref().unwrap_or_default())?;
        return Ok((program, args.puzzle.ok_or(msg!("command-needs-puzzle"))?));
    };
    Program::of(Code::read(path)?, args.puzzle, Purpose::Check)
}
