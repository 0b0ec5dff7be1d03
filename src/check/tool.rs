//! Runs a compiler or another tool to its end.

use std::process::Command;
use std::time::{Duration, Instant};

use super::process::{
    Exit, MEBIBYTE, MEMORY_LIMIT_BYTES, OUTPUT_LIMIT_BYTES, Process, ProcessEvent,
};
use super::time_limits::scaled;
use crate::locale::msg;
use crate::system::interrupt::StopReason;

/// What a tool printed, if it ran to its end.
pub struct ToolOutput {
    pub succeeded: bool,
    pub output: String,
    pub stderr: String,
}

/// A running tool. Dropping it kills the process.
pub struct ToolProcess {
    name: String,
    process: Process,
}

impl ToolProcess {
    /// `None` if the tool cannot be started.
    pub fn start(command: Command) -> Option<Self> {
        let name = command.get_program().to_string_lossy().into_owned();
        let mut process = Process::spawn(command, "").ok()?;
        process.close_input();
        Some(Self { name, process })
    }

    pub fn finish(mut self) -> Result<ToolOutput, StopReason> {
        const TIMEOUT: Duration = Duration::from_secs(60);
        let deadline = Instant::now() + scaled(TIMEOUT);
        let mut output = String::new();
        let why = loop {
            match self.process.next_event(deadline)? {
                ProcessEvent::Line(line) => output.extend([&line, "\n"]),
                ProcessEvent::OutputClosed => {
                    let Exit { status, stderr } = self.process.wait_for_exit();
                    // There is no exit code after a signal, as when the system runs out of memory.
                    let Some(code) = status.and_then(|it| it.code()) else {
                        break msg!("tool-killed");
                    };
                    return Ok(ToolOutput { succeeded: code == 0, output, stderr });
                }
                ProcessEvent::Timeout => break msg!("tool-too-slow", secs = TIMEOUT.as_secs()),
                ProcessEvent::TooMuchMemory => {
                    break msg!("tool-too-large", limit = MEMORY_LIMIT_BYTES / MEBIBYTE);
                }
                ProcessEvent::TooMuchOutput => {
                    break msg!("tool-too-wordy", limit = OUTPUT_LIMIT_BYTES / MEBIBYTE);
                }
            }
        };
        Err(msg!("tool-cut-off", tool = self.name, why = why).into())
    }
}

/// Runs a tool to its end. `None` if it cannot be started.
pub fn run_tool(command: Command) -> Result<Option<ToolOutput>, StopReason> {
    ToolProcess::start(command).map(ToolProcess::finish).transpose()
}
