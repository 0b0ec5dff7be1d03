//! Runs the program in a folder of its own.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn json_lines(path: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(project_file(path)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Environment variables that hide every Vulkan driver.
#[cfg(target_os = "linux")]
pub const WITHOUT_VULKAN: [(&str, &str); 2] =
    [("VK_ICD_FILENAMES", "none.json"), ("VK_DRIVER_FILES", "none.json")];

/// Far longer than anything takes. It only keeps a failure from hanging.
const PATIENCE: Duration = Duration::from_secs(900);

/// Does blocking work on another thread, so that it can be given up on.
pub fn in_time<T: Send + 'static>(what: &str, work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(work()).ok());
    receiver.recv_timeout(PATIENCE).unwrap_or_else(|error| panic!("{what}: {error}"))
}

/// What a program printed by the time that it ended.
pub fn output_of(child: Child) -> Output {
    in_time("waiting for a program", || child.wait_with_output().unwrap())
}

pub fn run_to_end(command: &mut Command) -> Output {
    let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    output_of(
        child.unwrap_or_else(|error| panic!("{:?} is needed: {error}", command.get_program())),
    )
}

/// Asks until there is an answer.
pub fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < deadline, "never saw {what}");
        std::thread::sleep(Duration::from_millis(40));
    }
}

pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(child: Child) -> Self {
        let output = output_of(child);
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!stderr.contains("panicked"), "{stderr}");
        Self { code: output.status.code().expect("an exit code"), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn refuses(self, cause: &str) {
        let stderr = self.exits(2).stderr;
        assert!(stderr.contains(cause), "no `{cause}` in: {stderr}");
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub struct Folder {
    dir: tempfile::TempDir,
    /// How many times as long gridstep's own time limits are, so that a busy machine meets none.
    time_scale: u8,
}

impl Folder {
    pub fn new() -> Self {
        Self { dir: tempfile::tempdir().unwrap(), time_scale: 20 }
    }

    /// For a test that waits for a time limit to pass.
    pub fn with_real_time_limits() -> Self {
        Self { time_scale: 1, ..Self::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(&self.dir).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// In English, with no display, and with its temporary files and what it remembers here.
    /// `arguments` is split as a shell would.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridstep"));
        command.args(shlex::split(arguments).unwrap()).current_dir(&self.dir);
        command
            .env("LC_ALL", "C")
            .env("GRIDSTEP_TIME_SCALE", self.time_scale.to_string())
            .env("TMPDIR", self.dir.path())
            .env("XDG_STATE_HOME", self.dir.path());
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "LANGUAGE", "XDG_RUNTIME_DIR"] {
            command.env_remove(name);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.pipe("", arguments)
    }

    pub fn pipe(&self, input: &str, arguments: &str) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
        in_time("writing the input", move || stdin.write_all(input.as_bytes()).unwrap());
        Outcome::of(child)
    }

    /// Another program's standard output. It must succeed without a word of complaint.
    pub fn tool(&self, command_line: &str) -> Vec<u8> {
        let words = shlex::split(command_line).unwrap();
        let output = run_to_end(Command::new(&words[0]).args(&words[1..]).current_dir(&self.dir));
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    }

    /// As Ctrl-C would.
    #[cfg(unix)]
    pub fn interrupt(&self, child: Child) -> Outcome {
        self.tool(&format!("sh -c 'kill -INT {}'", child.id()));
        Outcome::of(child)
    }
}

pub fn solution(name: &str) -> String {
    std::fs::read_to_string(project_file("tests/solutions").join(name)).unwrap()
}

pub fn with_slip(name: &str, right: &str, wrong: &str) -> String {
    assert!(solution(name).contains(right), "{name} has no `{right}`");
    solution(name).replace(right, wrong)
}
