//! The command line: parses the arguments, runs the command, and gives the exit code.

#[cfg_attr(not(feature = "app"), path = "without_app.rs")]
mod app;
mod args;
mod check;
mod clap_errors;
mod print;
mod select;
mod terminal;
mod usage;
mod values;
mod yours;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use self::args::{Cli, CliCommand, WindowArgs};
use self::terminal::Terminal;
use crate::locale::msg;
use crate::system::interrupt::StopReason;
use crate::system::output::to_stderr;

/// A command's exit code. A worse outcome compares as greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    WrongAnswer = 1,
    BadInput = 2,
    Interrupted = 130,
}

/// Runs the `gridstep` program on the arguments of this process.
pub fn run_cli() -> ExitCode {
    let cli = match parse_arguments() {
        Ok(cli) => cli,
        Err(status) => return ExitCode::from(status as u8),
    };
    let terminal = Terminal {
        lang: cli.lang.unwrap_or(*usage::LANG),
        asked_lang: cli.lang,
        asked_theme: cli.theme,
    };
    let result = match cli.command {
        None => app::open_window(&cli.window, terminal),
        Some(_) if cli.window != WindowArgs::default() => {
            Err(msg!("options-before-command").into())
        }
        Some(CliCommand::Examples(args)) => print::examples(&args, terminal),
        Some(CliCommand::Solve(args)) => print::answers(&args, terminal),
        Some(CliCommand::Trace(args)) => print::steps(&args, terminal),
        Some(CliCommand::Generate(args)) => print::random_cases(&args, terminal),
        Some(CliCommand::Record(args)) => app::record(&args, terminal),
        Some(CliCommand::Check(args)) => check::check(&args, terminal),
    };
    let status = result.unwrap_or_else(|stop| match stop {
        StopReason::Interrupted => {
            terminal.note(&msg!("interrupted"));
            Status::Interrupted
        }
        StopReason::Failed(problem) => {
            terminal.report(&problem);
            Status::BadInput
        }
    });
    ExitCode::from(status as u8)
}

/// With nothing to run, this prints the help, the version or an error, and fails with the status to
/// exit with.
fn parse_arguments() -> Result<Cli, Status> {
    let mut program = usage::translate_help(Cli::command());
    let matches = program.try_get_matches_from_mut(std::env::args_os());
    matches.and_then(|matches| Cli::from_arg_matches(&matches)).map_err(|error| {
        if !error.use_stderr() {
            // A closed pipe is no error.
            let _ = error.print();
            return Status::Success;
        }
        let named = std::env::args_os().skip(1).find_map(|word| program.find_subcommand(word));
        let command = match named.map(clap::Command::get_name) {
            Some("help") | None => "gridstep".to_owned(),
            Some(name) => format!("gridstep {name}"),
        };
        to_stderr(&clap_errors::problem(&error, &command).render(*usage::LANG));
        Status::BadInput
    })
}
