//! Calls a solution on one input, as the judge would. assets/harness/README.md has the protocol.

use std::process::Command;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::Value;

use super::external_command;
use super::languages::{Code, Purpose, Submission};
use super::outcome::{CallOutcome, Crash, ObservedCall, ObservedCalls};
use super::process::{Process, ProcessEvent, split_command};
use super::time_limits::scaled;
use crate::locale::text::shorten;
use crate::locale::{Msg, msg};
use crate::model::{Answer, PuzzleKind};
use crate::problem::Problem;
use crate::puzzles::Input;
use crate::source::Language;
use crate::system::interrupt::StopReason;

/// Starts each reply, which keeps replies apart from whatever the solution prints.
const MARKER: &str = "@gridstep-reply ";

/// A solution in a form that can be run.
pub enum Program {
    File(Submission),
    /// A program and its arguments. It reads a case as JSON and prints its answer as JSON.
    Command(Vec<String>),
}

impl Program {
    /// Prepares the code to run, and says which puzzle it solves: the one `asked` for, or else the
    /// one that its parameters fit.
    pub fn from_code(
        code: Code,
        asked: Option<PuzzleKind>,
        purpose: Purpose,
    ) -> Result<(Self, PuzzleKind), StopReason> {
        let puzzle = code.puzzle(asked);
        let program = Self::File(Submission::prepare(code, purpose)?);
        if puzzle.is_err() {
            // A syntax error may be why no `solution` was found, and is then the better thing to
            // report.
            Runner::new(&program, Duration::ZERO).warm_up()?;
        }
        Ok((program, puzzle?))
    }

    pub fn command(line: &str) -> Result<Self, Msg> {
        split_command(line).map(Self::Command).ok_or(msg!("bad-command"))
    }

    pub fn judge_notes(&self) -> &[Msg] {
        match self {
            Self::File(submission) => &submission.judge_notes,
            Self::Command(_) => &[],
        }
    }

    pub fn code(&self) -> Option<&Code> {
        match self {
            Self::File(submission) => Some(&submission.code),
            Self::Command(_) => None,
        }
    }
}

/// Whether a call sees what the call before it left in the globals.
#[derive(Clone, Copy, PartialEq)]
pub enum Globals {
    Fresh,
    /// Fresh globals, which the calls that follow may keep.
    FreshThenKept,
    Kept,
}

impl Globals {
    /// For the call with this index, among calls that share their globals.
    pub fn in_series(index: usize) -> Self {
        if index == 0 { Self::FreshThenKept } else { Self::Kept }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum HarnessRequest {
    Call(Globals),
    /// A call that is expected to hang. The harness is to report the lines that it hangs in.
    Hang,
}

impl HarnessRequest {
    fn letter(self) -> char {
        match self {
            Self::Call(Globals::Fresh) => 'F',
            Self::Call(Globals::FreshThenKept) => 'S',
            Self::Call(Globals::Kept) => 'K',
            Self::Hang => 'H',
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum HarnessReply {
    Ready,
    Unusable(String),
    Unloadable(Crash),
    Answer(Answer),
    Crash(Crash),
    Hang(Vec<usize>),
    ReadsInput,
}

/// Calls a program, and keeps its harness process alive between calls where it can.
pub struct Runner<'p> {
    pub program: &'p Program,
    process: Option<Process>,
    /// Whether the process has used globals that it cannot reset, so that a fresh call needs a new
    /// one.
    has_used_globals: bool,
    /// What the last process to end wrote to standard error, which is where prints go.
    last_stderr: String,
    pub timeout: Duration,
}

impl<'p> Runner<'p> {
    pub fn new(program: &'p Program, timeout: Duration) -> Self {
        Self {
            program,
            process: None,
            has_used_globals: false,
            last_stderr: String::new(),
            timeout,
        }
    }

    /// Starts the program ahead of the first call, which shows any syntax error.
    pub fn warm_up(&mut self) -> Result<(), StopReason> {
        if let Program::File(submission) = self.program {
            self.process = Some(self.start(submission, submission.command())?);
        }
        Ok(())
    }

    pub fn call(&mut self, input: &Input, globals: Globals) -> Result<CallOutcome, StopReason> {
        let submission = match self.program {
            Program::File(submission) => submission,
            Program::Command(words) => {
                return Ok(external_command::call(words, input, self.timeout)?.outcome);
            }
        };
        let process = match self.process.take() {
            Some(process) if globals == Globals::Kept || !self.has_used_globals => process,
            _ => self.start(submission, submission.command())?,
        };
        // C++ cannot reload its file. Only a fresh call that forks leaves the globals untouched.
        self.has_used_globals = submission.code.language == Language::Cpp
            && (globals != Globals::Fresh || cfg!(windows));
        self.send_request(submission, process, input, HarnessRequest::Call(globals))
    }

    /// Calls the program on each of `earlier` and then on `input`, all with the same globals.
    pub fn call_after(
        &mut self,
        earlier: &[Input],
        input: &Input,
    ) -> Result<CallOutcome, StopReason> {
        for (index, input) in earlier.iter().enumerate() {
            self.call(input, Globals::in_series(index))?;
        }
        self.call(input, if earlier.is_empty() { Globals::Fresh } else { Globals::Kept })
    }

    /// Makes one call, after any `earlier` ones, in a process of its own. So all that is printed
    /// belongs to those calls.
    pub fn observe(
        &mut self,
        submission: &Submission,
        command: Command,
        earlier: &[Input],
        input: &Input,
        request: HarnessRequest,
    ) -> Result<ObservedCall, StopReason> {
        self.process = None;
        let mut process = self.start(submission, command)?;
        for (index, input) in earlier.iter().enumerate() {
            let request = HarnessRequest::Call(Globals::in_series(index));
            let outcome = self.send_request(submission, process, input, request)?;
            let Some(running) = self.process.take() else {
                return Ok(ObservedCall { outcome, prints: Vec::new() });
            };
            process = running;
        }
        let outcome = self.send_request(submission, process, input, request)?;
        if request == HarnessRequest::Hang
            && let Some(process) = self.process.take()
        {
            self.last_stderr = process.kill();
        }
        Ok(ObservedCall { outcome, prints: self.all_prints() })
    }

    /// Makes a call with fresh globals on each input in turn, for as long as one process lasts.
    pub fn observe_each(
        &mut self,
        submission: &Submission,
        command: Command,
        inputs: &[Input],
    ) -> Result<ObservedCalls, StopReason> {
        self.process = Some(self.start(submission, command)?);
        let mut outcomes = Vec::new();
        for input in inputs {
            let Some(process) = self.process.take() else { break };
            let request = HarnessRequest::Call(Globals::Fresh);
            outcomes.push(self.send_request(submission, process, input, request)?);
        }
        Ok(ObservedCalls { outcomes, prints: self.all_prints() })
    }

    /// Lets the process end, since C++ streams may hold on to their last prints until then.
    fn all_prints(&mut self) -> Vec<String> {
        if let Some(mut process) = self.process.take() {
            process.close_input();
            self.last_stderr = process.wait_for_exit().stderr;
        }
        self.last_stderr.lines().map(str::to_owned).collect()
    }

    /// Starts a harness and waits for its first reply. A failure here is no input's fault, so it
    /// ends the check.
    fn start(&self, submission: &Submission, mut command: Command) -> Result<Process, StopReason> {
        const START_UP_TIMEOUT: Duration = Duration::from_secs(10);
        command.arg(MARKER);
        let mut process = Process::start(command, MARKER)?;
        process.expect_utf8();
        if submission.purpose.is_trace() {
            process.keep_all_stderr();
        }
        let problem = match process
            .next_event(Instant::now() + self.timeout.max(scaled(START_UP_TIMEOUT)))?
        {
            ProcessEvent::Line(line) => match serde_json::from_str(&line) {
                Ok(HarnessReply::Unusable(why)) => submission.does_not_compile(&why),
                Ok(HarnessReply::Unloadable(crash)) => submission.does_not_load(&crash),
                _ => return Ok(process),
            },
            ProcessEvent::OutputClosed => {
                submission.does_not_load(&Crash::from_exit(&process.wait_for_exit(), Vec::new()))
            }
            _ => Problem::error(msg!("loading-cut-off")).in_file(&*submission.code.path),
        };
        Err(problem.into())
    }

    fn send_request(
        &mut self,
        submission: &Submission,
        mut process: Process,
        input: &Input,
        request: HarnessRequest,
    ) -> Result<CallOutcome, StopReason> {
        let arguments = Value::Array(input.arguments().into_values().collect());
        let arguments = match submission.code.language {
            Language::Python | Language::JavaScript => arguments.to_string(),
            Language::Java | Language::Cpp => length_prefixed(&arguments),
        };
        process.send(&format!("{} {arguments}", request.letter()));
        let line = match process.next_event(Instant::now() + self.timeout)? {
            ProcessEvent::Line(line) => line,
            other => return Ok(self.without_reply(submission, &other, process)),
        };
        self.process = Some(process);
        Ok(match serde_json::from_str(&line) {
            Ok(HarnessReply::Answer(answer)) => CallOutcome::Answer(answer),
            Ok(HarnessReply::ReadsInput) => CallOutcome::ReadsInput,
            Ok(HarnessReply::Unloadable(crash)) => {
                return Err(submission.does_not_load(&crash).into());
            }
            Ok(HarnessReply::Crash(crash)) => CallOutcome::Crash(Crash {
                message: submission.with_original_names(&crash.message),
                ..crash
            }),
            // A hang's lines are passed on as those of a crash without a message.
            Ok(HarnessReply::Hang(lines)) => {
                CallOutcome::Crash(Crash { message: String::new(), lines })
            }
            _ => CallOutcome::Answer(Answer::new(shorten(&line, 200))),
        })
    }

    /// The outcome of a call whose process hit a limit or died before it replied.
    fn without_reply(
        &mut self,
        submission: &Submission,
        event: &ProcessEvent,
        process: Process,
    ) -> CallOutcome {
        if let Some(outcome) = CallOutcome::at_limit(event, &process, self.timeout) {
            self.last_stderr = process.kill();
            return outcome;
        }
        let exit = process.wait_for_exit();
        let crash = Crash::from_exit(&exit, submission.lines_named_in(&exit.stderr));
        self.last_stderr = exit.stderr;
        CallOutcome::Crash(crash)
    }
}

/// Writes each list as its length and then its elements, for languages without a JSON reader.
fn length_prefixed(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let words = items.iter().map(length_prefixed);
            [items.len().to_string()].into_iter().chain(words).collect::<Vec<_>>().join(" ")
        }
        Value::String(row) => row.clone(),
        number => number.to_string(),
    }
}
