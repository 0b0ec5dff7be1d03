//! A child process that is watched for time, memory and output, and never outlives its owner.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::memory_use;
use super::time_limits::scaled;
use crate::locale::msg;
use crate::problem::Problem;
use crate::system::interrupt::{self, StopReason};

pub const MEBIBYTE: u64 = 1 << 20;
pub const MEMORY_LIMIT_BYTES: u64 = 1024 * MEBIBYTE;
pub const OUTPUT_LIMIT_BYTES: u64 = 64 * MEBIBYTE;
const LONGEST_LINE_BYTES: u64 = 4 * MEBIBYTE;
const KEPT_STDERR_BYTES: usize = 64 << 10;
const POLL_INTERVAL: Duration = Duration::from_millis(40);

/// What ended a wait on a process.
pub enum ProcessEvent {
    Line(String),
    OutputClosed,
    Timeout,
    TooMuchOutput,
    TooMuchMemory,
}

/// How a process ended.
pub struct Exit {
    pub status: Option<std::process::ExitStatus>,
    /// The last of what it wrote to standard error.
    pub stderr: String,
}

/// What is kept of standard error.
#[derive(Default)]
struct StderrBuffer {
    bytes: Vec<u8>,
    /// If false, only the last `KEPT_STDERR_BYTES` are kept.
    keeps_all: bool,
    /// If false, the encoding is guessed, since a compiler may write in the system's own.
    is_utf8: bool,
}

impl StderrBuffer {
    fn text(&self) -> String {
        if self.is_utf8 {
            String::from_utf8_lossy(&self.bytes).into_owned()
        } else {
            crate::input::decode(&self.bytes)
        }
    }
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    lines: mpsc::Receiver<String>,
    printed_bytes: Arc<AtomicU64>,
    stderr: Arc<Mutex<StderrBuffer>>,
    stderr_reader: JoinHandle<()>,
    #[cfg(unix)]
    _watchdog: Option<super::watchdog::Watchdog>,
}

impl Process {
    /// Only the lines of standard output that start with `marker` are passed on, without the
    /// marker.
    pub fn spawn(mut command: Command, marker: &str) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        {
            use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
            let flags = CreationFlags(crate::system::console::flags_for_children());
            command.wrap(flags).wrap(KillOnDrop).wrap(JobObject);
        }
        let mut child = command.spawn()?;
        let stdout_pipe = child.stdout().take().ok_or(io::ErrorKind::BrokenPipe)?;
        let stderr_pipe = child.stderr().take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, lines) = mpsc::sync_channel(256);
        let printed_bytes = Arc::<AtomicU64>::default();
        let stderr = Arc::<Mutex<_>>::default();
        let count = Arc::clone(&printed_bytes);
        let marker = marker.to_owned();
        std::thread::spawn(move || forward_lines(stdout_pipe, &marker, &sender, &count));
        let count = Arc::clone(&printed_bytes);
        let kept = Arc::clone(&stderr);
        let stderr_reader = std::thread::spawn(move || collect_stderr(stderr_pipe, &kept, &count));
        Ok(Self {
            #[cfg(unix)]
            _watchdog: super::watchdog::Watchdog::for_group(child.id()),
            child,
            lines,
            printed_bytes,
            stderr,
            stderr_reader,
        })
    }

    /// Like `spawn`, with an error that can be shown to the user.
    pub fn start(command: Command, marker: &str) -> Result<Self, Problem> {
        let program = command.get_program().to_string_lossy().into_owned();
        Self::spawn(command, marker).map_err(|error| {
            Problem::error(msg!("cannot-start", program = program, why = error.to_string()))
        })
    }

    /// Writes a line to standard input, and restarts the count of printed bytes. A failed write is
    /// ignored, since a dead process is noticed when its output closes.
    pub fn send(&mut self, line: &str) {
        self.printed_bytes.store(0, Ordering::Relaxed);
        if let Some(stdin) = self.child.stdin() {
            let _ = stdin.write_all(format!("{line}\n").as_bytes());
        }
    }

    /// Keeps standard error from its start, up to the output limit. A trace log is of no use
    /// without its start.
    pub fn keep_all_stderr(&mut self) {
        if let Ok(mut stderr) = self.stderr.lock() {
            stderr.keeps_all = true;
        }
    }

    /// Reads standard error as UTF-8, so that one bad byte spoils nothing around it.
    pub fn expect_utf8(&mut self) {
        if let Ok(mut stderr) = self.stderr.lock() {
            stderr.is_utf8 = true;
        }
    }

    pub fn close_input(&mut self) {
        self.child.stdin().take();
    }

    pub fn printed_bytes(&self) -> u64 {
        self.printed_bytes.load(Ordering::Relaxed)
    }

    /// Waits for a line, for the end of the output, or until a limit is hit.
    pub fn next_event(&mut self, deadline: Instant) -> Result<ProcessEvent, StopReason> {
        loop {
            interrupt::check()?;
            let left = deadline.saturating_duration_since(Instant::now());
            if self.printed_bytes() > OUTPUT_LIMIT_BYTES {
                return Ok(ProcessEvent::TooMuchOutput);
            } else if left.is_zero() {
                return Ok(ProcessEvent::Timeout);
            }
            match self.lines.recv_timeout(left.min(POLL_INTERVAL)) {
                Ok(line) => return Ok(ProcessEvent::Line(line)),
                Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(ProcessEvent::OutputClosed),
                Err(_) if memory_use::bytes_of(self.child.id()) > MEMORY_LIMIT_BYTES => {
                    return Ok(ProcessEvent::TooMuchMemory);
                }
                Err(_) => {}
            }
        }
    }

    /// Kills the process, and returns what was kept of its standard error.
    pub fn kill(mut self) -> String {
        // This fails only if the whole group has gone already.
        let _ = self.child.start_kill();
        self.wait_for_exit().stderr
    }

    /// Gives a process whose output has closed a moment to exit.
    pub fn wait_for_exit(self) -> Exit {
        self.wait_for_exit_until(Instant::now() + scaled(Duration::from_secs(1)))
    }

    pub fn wait_for_exit_until(mut self, deadline: Instant) -> Exit {
        let mut status = None;
        while Instant::now() < deadline {
            status = self.child.try_wait().ok().flatten();
            if status.is_some() && self.stderr_reader.is_finished() {
                break;
            }
            std::thread::sleep(Duration::from_micros(200));
        }
        let stderr = self.stderr.lock().map(|kept| kept.text()).unwrap_or_default();
        Exit { status, stderr }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both calls fail only if the whole group has already gone.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

/// Splits a command line into words as a shell would. `None` if it has none, or an open quote.
pub fn split_command(line: &str) -> Option<Vec<String>> {
    // On Windows a backslash belongs to a path, and escapes nothing.
    let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
    shlex::split(&line).filter(|words| !words.is_empty())
}

fn forward_lines(
    stream: impl Read,
    marker: &str,
    lines: &mpsc::SyncSender<String>,
    count: &AtomicU64,
) {
    let mut stream = BufReader::new(stream);
    let mut line = Vec::new();
    while let Ok(length @ 1..) =
        stream.by_ref().take(LONGEST_LINE_BYTES).read_until(b'\n', &mut line)
    {
        count.fetch_add(length as u64, Ordering::Relaxed);
        if let Some(rest) = line.strip_prefix(marker.as_bytes())
            && lines.send(String::from_utf8_lossy(rest).trim_end().to_owned()).is_err()
        {
            return;
        }
        line.clear();
    }
}

fn collect_stderr(mut stream: impl Read, kept: &Mutex<StderrBuffer>, count: &AtomicU64) {
    let mut buffer = vec![0; KEPT_STDERR_BYTES];
    while let Ok(length @ 1..) = stream.read(&mut buffer) {
        count.fetch_add(length as u64, Ordering::Relaxed);
        let Ok(mut stderr) = kept.lock() else { return };
        let StderrBuffer { bytes: kept, keeps_all, .. } = &mut *stderr;
        kept.extend(&buffer[..length]);
        if *keeps_all {
            kept.truncate(OUTPUT_LIMIT_BYTES as usize);
            continue;
        }
        let excess = kept.len().saturating_sub(KEPT_STDERR_BYTES);
        if excess > 0 {
            let to_line_end = kept[excess..].iter().position(|byte| *byte == b'\n');
            kept.drain(..excess + to_line_end.unwrap_or(0));
        }
    }
}
