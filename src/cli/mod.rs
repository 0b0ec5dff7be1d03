//! Arguments in, exit code out.

#[cfg_attr(not(feature = "app"), path = "without_app.rs")]
mod app;
mod args;
mod check;
mod print;
mod select;
mod terminal;
mod yours;

use std::process::ExitCode;

use clap::Parser;

use self::args::{Cli, Command, WindowArgs};
use self::terminal::Terminal;
use crate::locale::{Lang, msg};
use crate::system::interrupt::Stop;

pub(crate) const DEFAULT_SEED: u64 = 1;

/// How a command ended. The worse of two is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    WrongAnswer = 1,
    BadInput = 2,
    Interrupted = 130,
}

/// Runs the `gridstep` program on the arguments of this process.
pub fn run_cli() -> ExitCode {
    let cli = Cli::parse();
    let terminal = Terminal {
        lang: cli.lang.unwrap_or_else(Lang::system),
        asked_lang: cli.lang,
        asked_theme: cli.theme,
    };
    let result = match cli.command {
        None => app::open_window(&cli.window, terminal),
        Some(_) if cli.window != WindowArgs::default() => {
            Err(msg!("options-before-command").into())
        }
        Some(Command::Examples(args)) => print::examples(&args, terminal),
        Some(Command::Solve(args)) => print::answers(&args, terminal),
        Some(Command::Trace(args)) => print::steps(&args, terminal),
        Some(Command::Generate(args)) => print::random_cases(&args, terminal),
        Some(Command::Record(args)) => app::record(&args, terminal),
        Some(Command::Check(args)) => check::check(&args, terminal),
    };
    let status = result.unwrap_or_else(|stop| match stop {
        Stop::Interrupted => {
            terminal.note(&msg!("interrupted"));
            Status::Interrupted
        }
        Stop::Failed(problem) => {
            terminal.report(&problem);
            Status::BadInput
        }
    });
    ExitCode::from(status as u8)
}
