//! Calls a solution on one input, as the judge would.

use std::process::Command;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::Value;

use super::languages::{Language, Submission};
use super::outcome::{Crash, Outcome};
use super::process::{Exit, Heard, Process};
use crate::locale::{Lang, msg};
use crate::problem::Problem;
use crate::puzzle::Answer;
use crate::puzzles::{Case, Input};
use crate::system::interrupt::Stop;

/// Starts each reply, which keeps replies apart from whatever the solution prints.
const MARKER: &str = "@gridstep-reply ";

/// What is being checked.
pub enum Program {
    File(Submission),
    /// A program and its arguments. It reads a case as JSON and prints its answer as JSON.
    Command(Vec<String>),
}

/// Whether a call sees what the call before it left in the globals.
#[derive(Clone, Copy, PartialEq)]
pub enum Globals {
    Fresh,
    /// Fresh, and the calls that follow will keep them.
    Started,
    Kept,
}

impl Globals {
    fn letter(self) -> char {
        match self {
            Self::Fresh => 'F',
            Self::Started => 'S',
            Self::Kept => 'K',
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Reply {
    Ready,
    Unusable(String),
    Unloadable(Crash),
    Answer(Answer),
    Crash(Crash),
    ReadsInput,
}

pub struct Runner<'p> {
    program: &'p Program,
    process: Option<Process>,
    /// Whether the process has globals that it cannot renew.
    is_spent: bool,
    pub timeout: Duration,
}

impl<'p> Runner<'p> {
    pub fn new(program: &'p Program, timeout: Duration) -> Self {
        Self { program, process: None, is_spent: false, timeout }
    }

    /// Starts the program ahead of the first call, which shows any syntax error.
    pub fn warm_up(&mut self) -> Result<(), Stop> {
        if let Program::File(submission) = self.program {
            self.process = Some(self.start(submission, submission.command())?);
        }
        Ok(())
    }

    pub fn call(&mut self, input: &Input, globals: Globals) -> Result<Outcome, Stop> {
        let submission = match self.program {
            Program::File(submission) => submission,
            Program::Command(words) => return self.call_command(words, input),
        };
        let process = match self.process.take() {
            Some(process) if globals == Globals::Kept || !self.is_spent => process,
            _ => self.start(submission, submission.command())?,
        };
        // C++ cannot load its file again. It forks for a fresh call, where there is `fork`.
        self.is_spent =
            submission.language == Language::Cpp && (globals != Globals::Fresh || cfg!(windows));
        self.ask(submission, process, input, globals)
    }

    /// The crash on this input with the lines that it happened on, if a debug build can tell.
    pub fn locate_crash(&mut self, input: &Input) -> Result<Option<Crash>, Stop> {
        let Program::File(submission) = self.program else { return Ok(None) };
        let Some(command) = submission.debug_command()? else { return Ok(None) };
        match self.call_anew(submission, command, input) {
            Ok(Outcome::Crash(crash)) => Ok(Some(crash)),
            Err(Stop::Interrupted) => Err(Stop::Interrupted),
            _ => Ok(None),
        }
    }

    fn call_anew(
        &mut self,
        submission: &Submission,
        command: Command,
        input: &Input,
    ) -> Result<Outcome, Stop> {
        let process = self.start(submission, command)?;
        self.is_spent = true;
        self.ask(submission, process, input, Globals::Started)
    }

    /// A failure here is no input's fault, so it ends the check.
    fn start(&self, submission: &Submission, mut command: Command) -> Result<Process, Stop> {
        const START_UP: Duration = Duration::from_secs(10);
        command.arg(MARKER);
        let mut process = spawn(command, MARKER)?;
        let problem = match process.listen(Instant::now() + self.timeout.max(START_UP))? {
            Heard::Line(line) => match serde_json::from_str(&line) {
                Ok(Reply::Unusable(why)) => submission.does_not_compile(&why),
                _ => return Ok(process),
            },
            Heard::End => submission.does_not_load(&self.crash(&process.exit())),
            _ => Problem::error(msg!("loading-cut-off")).in_file(&*submission.path),
        };
        Err(problem.into())
    }

    fn ask(
        &mut self,
        submission: &Submission,
        mut process: Process,
        input: &Input,
        globals: Globals,
    ) -> Result<Outcome, Stop> {
        let arguments = Value::Array(input.arguments().into_values().collect());
        let arguments = match submission.language {
            Language::Python | Language::JavaScript => arguments.to_string(),
            Language::Java | Language::Cpp => counted_words(&arguments),
        };
        process.send(&format!("{} {arguments}", globals.letter()));
        let line = match process.listen(Instant::now() + self.timeout)? {
            Heard::Line(line) => line,
            other => return Ok(self.failure(other, process)),
        };
        self.process = Some(process);
        Ok(match serde_json::from_str(&line) {
            Ok(Reply::Answer(answer)) => Outcome::Answer(answer),
            Ok(Reply::ReadsInput) => Outcome::ReadsInput,
            Ok(Reply::Unloadable(crash)) => return Err(submission.does_not_load(&crash).into()),
            Ok(Reply::Crash(crash)) => {
                Outcome::Crash(Crash { message: submission.in_own_terms(&crash.message), ..crash })
            }
            _ => Outcome::Answer(Answer::new(crate::locale::text::shorten(&line, 200))),
        })
    }

    fn call_command(&self, words: &[String], input: &Input) -> Result<Outcome, Stop> {
        const KEPT_LINES: usize = 10_000;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        let mut process = spawn(command, "")?;
        process.send(&Case::new(input.clone()).to_json(Lang::En).to_string());
        process.close_input();
        let (deadline, mut lines) =
            (Instant::now() + self.timeout, std::collections::VecDeque::new());
        loop {
            match process.listen(deadline)? {
                Heard::Line(line) if line.is_empty() => {}
                Heard::Line(line) => lines.push_back(line),
                Heard::End => break,
                other => return Ok(self.failure(other, process)),
            }
            lines.drain(..lines.len().saturating_sub(KEPT_LINES));
        }
        let exit = process.exit();
        if !exit.status.is_some_and(|status| status.success()) {
            return Ok(Outcome::Crash(self.crash(&exit)));
        }
        Ok(Outcome::Answer(last_json(lines.make_contiguous())))
    }

    fn failure(&self, heard: Heard, process: Process) -> Outcome {
        match heard {
            Heard::Timeout => {
                Outcome::Timeout { after: self.timeout, printed_bytes: process.printed_bytes() }
            }
            Heard::TooMuchOutput => Outcome::TooMuchOutput,
            Heard::TooMuchMemory => Outcome::TooMuchMemory,
            Heard::End | Heard::Line(_) => Outcome::Crash(self.crash(&process.exit())),
        }
    }

    fn crash(&self, Exit { status, errors }: &Exit) -> Crash {
        let last_words =
            errors.lines().rev().find(|line| !line.trim().is_empty()).unwrap_or_default();
        // A failed library assertion starts with a long path and a longer signature.
        let last_words = last_words.rfind("Assertion").map_or(last_words, |at| &last_words[at..]);
        let status = status.map(|status| status.to_string()).unwrap_or_default();
        let lines = match self.program {
            Program::File(submission) => submission.lines_named_in(errors),
            Program::Command(_) => Vec::new(),
        };
        Crash { message: format!("{status}  {}", last_words.trim()).trim().to_owned(), lines }
    }
}

fn spawn(command: Command, marker: &str) -> Result<Process, Problem> {
    let program = command.get_program().to_string_lossy().into_owned();
    Process::spawn(command, marker).map_err(|error| {
        Problem::error(msg!("cannot-start", program = program, why = error.to_string()))
    })
}

/// Each list as its length and then its elements, for languages without a JSON reader.
fn counted_words(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let words = items.iter().map(counted_words);
            [items.len().to_string()].into_iter().chain(words).collect::<Vec<_>>().join(" ")
        }
        Value::String(row) => row.clone(),
        number => number.to_string(),
    }
}

/// The JSON that the output ends with, on one line or several. Other text is taken as a string.
fn last_json(lines: &[String]) -> Answer {
    let starts =
        (0..lines.len()).rev().filter(|at| at + 1 == lines.len() || lines[*at].starts_with('['));
    let mut values =
        starts.take(50).filter_map(|at| serde_json::from_str(&lines[at..].concat()).ok());
    values.next().unwrap_or_else(|| Answer::new(lines.last()))
}
