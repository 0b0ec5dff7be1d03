//! The real window under Xvfb, with real key presses and clicks to drive it.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use crate::support::{Folder, eventually, in_time, output_of, run_to_end};

/// Killed when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Asked and not killed, so that an X server removes its socket.
        if matches!(self.0.try_wait(), Ok(None)) {
            run_to_end(Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]));
        }
        let deadline = Instant::now() + Duration::from_secs(10);
        while matches!(self.0.try_wait(), Ok(None)) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(20));
        }
        let _ = self.0.kill();
    }
}

pub struct Desktop {
    app: Running,
    _server: Running,
    display: String,
    pub window: String,
    pub folder: Folder,
    pub screen: Folder,
}

/// Environment variables that make the machine look like another.
type System<'a> = &'a [(&'a str, &'a str)];

/// What it remembers goes to `home`, so that `folder` has only the files that were asked for.
fn start(
    folder: &Folder,
    home: &Folder,
    display: &str,
    arguments: &str,
    system: System,
) -> Running {
    let mut app = folder.command(arguments);
    app.env("DISPLAY", display)
        .env("WINIT_X11_SCALE_FACTOR", "1")
        .env("XDG_STATE_HOME", home.path(""));
    app.env("GRIDSTEP_AREAS_FILE", home.path("areas.json"))
        .env("GRIDSTEP_IDLE_FILE", home.path("idle"))
        .envs(system.iter().copied());
    Running(app.spawn().unwrap())
}

impl Desktop {
    pub fn open(folder: Folder, arguments: &str) -> Self {
        Self::open_on(&[], folder, arguments)
    }

    pub fn open_on(system: System, folder: Folder, arguments: &str) -> Self {
        let screen = Folder::new();
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nocursor",
                "-screen",
                "0",
                "1440x900x24",
                "-fbdir",
            ])
            .arg(screen.path(""));
        let mut server = Running(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is needed"),
        );
        let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
        let number = in_time("the display", move || lines.next().unwrap().unwrap());
        let display = format!(":{number}");
        let app = start(&folder, &screen, &display, arguments, system);
        let mut desktop =
            Self { app, _server: server, display, window: String::new(), folder, screen };
        desktop.find_window();
        desktop
    }

    fn find_window(&mut self) {
        let find = || {
            let found = self.x("xdotool search --onlyvisible --name [0-9]/[0-9]");
            found.lines().next().map(str::to_owned)
        };
        self.window = eventually("the window", find);
        self.x(&format!("xdotool mousemove 1439 0 windowfocus --sync {}", self.window));
        self.picture();
    }

    /// Starts gridstep again for the same user, once it has ended.
    pub fn restart(&mut self, arguments: &str) -> &mut Self {
        self.exit_status();
        self.app = start(&self.folder, &self.screen, &self.display, arguments, &[]);
        self.find_window();
        self
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        eventually("the app quit", || self.app.0.try_wait().unwrap())
    }

    pub fn is_running(&mut self) -> bool {
        self.app.0.try_wait().unwrap().is_none()
    }

    /// The middle of the button or the area that has this name, in the words of `mousemove`.
    pub fn find(&self, name: &str) -> String {
        let [left, top, right, bottom] = eventually(name, || {
            let text = std::fs::read(self.screen.path("areas.json")).ok()?;
            serde_json::from_slice::<HashMap<String, [i32; 4]>>(&text).ok()?.remove(name)
        });
        format!("--window {} {} {}", self.window, left.midpoint(right), top.midpoint(bottom))
    }

    pub fn click(&self, name: &str) -> &Self {
        self.x(&format!("xdotool mousemove {} click 1", self.find(name)));
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        self.folder.tool(&format!("sh -c 'kill -{name} {}'", self.app.0.id()));
        self
    }

    /// The text of the state file and of every draft.
    pub fn remembered(&self) -> String {
        let drafts = std::fs::read_dir(self.screen.path("gridstep/drafts")).into_iter().flatten();
        let drafts = drafts.flatten().map(|entry| entry.path());
        let finished = drafts.filter(|path| path.extension().is_some());
        let files = [self.screen.path("gridstep/state.json")].into_iter().chain(finished);
        files.filter_map(|path| std::fs::read_to_string(path).ok()).collect()
    }

    fn x_command(&self, command_line: &str) -> Command {
        let mut words = command_line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn x(&self, command_line: &str) -> String {
        let output = run_to_end(&mut self.x_command(command_line));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn press(&self, keys: &str) -> &Self {
        self.x(&format!("xdotool key {keys}"));
        self
    }

    fn title(&self) -> String {
        self.x(&format!("xdotool getwindowname {}", self.window))
    }

    #[track_caller]
    pub fn shows(&self, words: &str) -> &Self {
        eventually(words, || self.title().contains(words).then_some(()));
        self
    }

    /// The screen, once the window says that it has dealt with all the input so far.
    pub fn picture(&self) -> Vec<u8> {
        self.press("Control_R");
        eventually("the window idle", || std::fs::remove_file(self.screen.path("idle")).ok());
        self.screen.read("Xvfb_screen0")
    }

    pub fn paste(&self, text: &[u8]) -> &Self {
        self.set_clipboard(text).press("ctrl+v")
    }

    pub fn set_clipboard(&self, text: &[u8]) -> &Self {
        let mut xclip = self.x_command("xclip -selection clipboard");
        let mut xclip = xclip
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        xclip.stdin.take().unwrap().write_all(text).unwrap();
        output_of(xclip);
        eventually("the text on the clipboard", || {
            (self.clipboard().as_bytes() == text).then_some(())
        });
        self
    }

    pub fn clipboard(&self) -> String {
        self.x("xclip -selection clipboard -o")
    }

    /// Copies the case on screen until it has this answer.
    pub fn answers(&self, answer: &str) -> &Self {
        eventually(answer, || {
            self.press("ctrl+c").picture();
            (self.folder.pipe(&self.clipboard(), "solve -").stdout.trim() == answer).then_some(())
        });
        self
    }

    pub fn save_by_rename(&self, name: &str, content: &str) {
        self.folder.write("editor.tmp", content);
        std::fs::rename(self.folder.path("editor.tmp"), self.folder.path(name)).unwrap();
    }
}
