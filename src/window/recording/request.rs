//! Makes a clip by running `gridstep record` as a child process.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use bevy::prelude::*;

use super::shell_command::shell_command;
use crate::check::SolutionSource;
use crate::input;
use crate::input::Origin;
use crate::locale::text::strip_controls;
use crate::locale::{Lang, Msg, msg};
use crate::problem::Problem;
use crate::puzzles::Case;
use crate::scene::cases::CaseEntry;
use crate::scene::job::Waker;
use crate::system::output::{IfExists, to_stderr, write_whole};
use crate::window::files::output_paths::path_beside;
use crate::window::ui::notices::Notice;

/// How far the recorder has got. The app is woken when that changes.
#[derive(Clone)]
pub struct Progress {
    percent: Arc<AtomicU8>,
    waker: Waker,
}

impl Progress {
    pub fn new(waker: &Waker) -> Self {
        Self { percent: default(), waker: waker.clone() }
    }

    fn report(&self, percent: u8) {
        self.percent.store(percent, Ordering::Relaxed);
        self.waker.wake();
    }

    pub fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }
}

/// What is recorded.
pub enum RecordSource {
    /// An entry, and its case under the rule that is on screen.
    Case(Box<CaseEntry>, Case),
    Script(PathBuf),
}

/// Everything needed to run `gridstep record` once.
pub struct RecordRequest {
    pub source: RecordSource,
    pub output: PathBuf,
    pub options: Vec<OsString>,
    /// The student's program, if the clip may show it.
    pub program: Option<SolutionSource>,
    pub lang: Lang,
}

/// Each flag that has a value, with that value.
pub fn flags<const COUNT: usize>(all: [(&str, Option<String>); COUNT]) -> Vec<OsString> {
    all.into_iter()
        .filter_map(|(flag, value)| Some([flag.into(), value?.into()]))
        .flatten()
        .collect()
}

/// The arguments that name a case, if reading them again gives exactly this case.
fn arguments_naming(entry: &CaseEntry) -> Option<Vec<OsString>> {
    let input = match &entry.origin {
        Origin::File(path) if path.is_file() => std::path::absolute(path).ok()?,
        Origin::Example(name) => name.into(),
        _ => return None,
    };
    let loaded = input::load(&input, None);
    let found = loaded.first()?.found.get(entry.number.unwrap_or(1) - 1)?;
    let number = flags([("--case", entry.number.map(|number| number.to_string()))]);
    (found.case.as_ref().ok()? == entry.case()).then(|| [vec![input.into()], number].concat())
}

/// The arguments that name one input of the recorder.
#[derive(Default)]
struct InputArguments {
    arguments: Vec<OsString>,
    /// The file that had to be written, for an input that had none.
    written_file: Option<PathBuf>,
}

impl InputArguments {
    fn existing(arguments: Vec<OsString>) -> Self {
        Self { arguments, written_file: None }
    }
}

/// How the recorder ended, unless it failed.
enum RecorderExit {
    Finished,
    Cancelled,
}

impl RecordRequest {
    /// The arguments that name the case or the script. A case that no file has is written to one.
    fn source_arguments(&self) -> Result<InputArguments, Problem> {
        let (entry, case) = match &self.source {
            RecordSource::Script(path) => return Ok(InputArguments::existing(vec![path.into()])),
            RecordSource::Case(entry, case) => (entry, case),
        };
        if let Some(source) = arguments_naming(entry) {
            return Ok(InputArguments::existing(source));
        }
        let beside = path_beside(&self.output, "json");
        write_whole(&beside, case.file_text(self.lang).as_bytes(), IfExists::Keep)?;
        Ok(InputArguments { arguments: vec![beside.clone().into()], written_file: Some(beside) })
    }

    /// The arguments that name the student's program. A pasted one is written to a file.
    fn program_arguments(&self) -> Result<InputArguments, Problem> {
        Ok(match &self.program {
            None => InputArguments::default(),
            Some(SolutionSource::File(path)) => {
                InputArguments::existing(vec!["--solution".into(), path.into()])
            }
            Some(SolutionSource::Command(line, _)) => {
                InputArguments::existing(vec!["--command".into(), line.into()])
            }
            Some(SolutionSource::Pasted(code)) => {
                let beside = path_beside(
                    &self.output,
                    &code.path.extension().unwrap_or_default().to_string_lossy(),
                );
                write_whole(&beside, code.text.as_bytes(), IfExists::Keep)?;
                let arguments = vec!["--solution".into(), beside.clone().into()];
                InputArguments { arguments, written_file: Some(beside) }
            }
        })
    }

    pub fn run(self, stdin: std::io::PipeReader, progress: &Progress) -> Result<Notice, Problem> {
        let source = self.source_arguments()?;
        let program = self.program_arguments()?;
        let arguments = [
            vec!["record".into()],
            source.arguments,
            program.arguments,
            vec!["-o".into(), self.output.clone().into()],
            self.options,
        ]
        .concat();
        let result = run_recorder(&arguments, stdin, progress);
        if !matches!(result, Ok(RecorderExit::Finished)) {
            for written in source.written_file.into_iter().chain(program.written_file) {
                // The file was written only for this clip.
                let _ = std::fs::remove_file(written);
            }
        }
        if matches!(result?, RecorderExit::Cancelled) {
            return Ok(Notice::info(msg!("recording-cancelled")));
        }
        // The clip exists now, so the command that repeats it needs `--force`.
        let command = shell_command(&[arguments, vec!["--force".into()]].concat());
        to_stderr(&strip_controls(&command));
        Ok(Notice::done(msg!("recorded", path = &*self.output)).with_command(command))
    }
}

/// Runs the recorder to its end, and reports the percentages that it prints.
fn run_recorder(
    arguments: &[OsString],
    stdin: std::io::PipeReader,
    progress: &Progress,
) -> Result<RecorderExit, Problem> {
    const CANCELLED: i32 = 130;
    let failure = |error: std::io::Error| {
        Problem::error(msg!("cannot-start", program = "gridstep", why = error.to_string()))
    };
    let mut command = Command::new(std::env::current_exe().map_err(failure)?);
    command
        .args(arguments)
        .arg("--supervised")
        .stdin(stdin)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut command,
        crate::system::console::flags_for_children(),
    );
    let mut child = command.spawn().map_err(failure)?;
    let stdout = child.stdout.take();
    let stderr = child.stderr.take();
    let mut errors = String::new();
    std::thread::scope(|scope| {
        scope.spawn(|| stderr.map(|mut stderr| stderr.read_to_string(&mut errors)));
        let Some(stdout) = stdout else { return };
        for line in BufReader::new(stdout).lines().map_while(Result::ok) {
            if let Ok(percent) = line.parse() {
                progress.report(percent);
            }
        }
    });
    match child.wait().map_err(failure)?.code() {
        Some(0) => Ok(RecorderExit::Finished),
        Some(CANCELLED) => Ok(RecorderExit::Cancelled),
        _ => {
            let mut last_lines: Vec<_> = errors.lines().rev().take(6).map(Msg::text).collect();
            last_lines.reverse();
            Err(Problem::error(msg!("recording-failed")).with_hint(Msg::join(last_lines, "\n")))
        }
    }
}
