//! Runs a `--command` program, in any language, once for each input.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::outcome::{CallOutcome, Crash, ObservedCall};
use super::process::{Process, ProcessEvent};
use super::search_path::user_command;
use crate::locale::Lang;
use crate::model::Answer;
use crate::puzzles::{Case, Input};
use crate::system::interrupt::StopReason;

/// `words` are the program and its arguments. The case goes to its standard input as JSON.
pub fn call(
    words: &[String],
    input: &Input,
    timeout: Duration,
) -> Result<ObservedCall, StopReason> {
    const KEPT_LINES: usize = 10_000;
    let mut command = user_command(&words[0]);
    command.args(&words[1..]);
    let mut process = Process::start(command, "")?;
    process.send(&Case::new(input.clone()).to_json(Lang::En).to_string());
    process.close_input();
    let deadline = Instant::now() + timeout;
    let mut lines = VecDeque::new();
    let at_limit = loop {
        match process.next_event(deadline)? {
            ProcessEvent::Line(line) if line.is_empty() => {}
            ProcessEvent::Line(line) => lines.push_back(line),
            other => break CallOutcome::at_limit(&other, &process, timeout),
        }
        lines.drain(..lines.len().saturating_sub(KEPT_LINES));
    };
    let mut prints = Vec::from(lines);
    if let Some(outcome) = at_limit {
        return Ok(ObservedCall { outcome, prints });
    }
    let exit = process.wait_for_exit();
    let outcome = if exit.status.is_some_and(|status| status.success()) {
        CallOutcome::Answer(take_answer(&mut prints))
    } else {
        CallOutcome::Crash(Crash::from_exit(&exit, Vec::new()))
    };
    prints.extend(exit.stderr.lines().map(str::to_owned));
    Ok(ObservedCall { outcome, prints })
}

/// Removes the JSON that the output ends with, on one line or several, and returns it. Without any
/// JSON, the last line is taken as a string.
fn take_answer(lines: &mut Vec<String>) -> Answer {
    const MOST_STARTS: usize = 50;
    let starts =
        (0..lines.len()).rev().filter(|at| at + 1 == lines.len() || lines[*at].starts_with('['));
    let parse = |at: usize| Some((at, serde_json::from_str(&lines[at..].concat()).ok()?));
    match starts.take(MOST_STARTS).find_map(parse) {
        Some((at, answer)) => {
            lines.truncate(at);
            answer
        }
        None => Answer::new(lines.pop()),
    }
}
