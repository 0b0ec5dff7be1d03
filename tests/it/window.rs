//! The real window under Xvfb, driven by real key presses and clicks.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use crate::support::{Folder, eventually, project_file};

/// Killed when it is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Asked and not killed, so that an X server removes its socket.
        let _ =
            Command::new("sh").args(["-c", &format!("kill {} 2>/dev/null", self.0.id())]).status();
        let _ = self.0.wait();
    }
}

struct Desktop {
    app: Running,
    _server: Running,
    display: String,
    window: String,
    folder: Folder,
    screen: Folder,
}

/// What it remembers goes to `home`, so that `folder` has only the files that were asked for.
fn start(folder: &Folder, home: &Folder, display: &str, arguments: &str) -> Running {
    let mut app = folder.command(arguments);
    app.env("DISPLAY", display)
        .env("WINIT_X11_SCALE_FACTOR", "1")
        .env("XDG_STATE_HOME", home.path(""));
    Running(app.spawn().unwrap())
}

impl Desktop {
    fn open(folder: Folder, arguments: &str) -> Self {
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
                "1280x720x24",
                "-fbdir",
            ])
            .arg(screen.path(""));
        let mut server = Running(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is needed"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let app = start(&folder, &screen, &display, arguments);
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
        self.x(&format!("xdotool mousemove 1279 0 windowfocus --sync {}", self.window));
        self.picture();
    }

    /// Starts gridstep again for the same user, once it has ended.
    fn restart(&mut self, arguments: &str) -> &mut Self {
        self.exit_status();
        self.app = start(&self.folder, &self.screen, &self.display, arguments);
        self.find_window();
        self
    }

    fn exit_status(&mut self) -> ExitStatus {
        eventually("the app quit", || self.app.0.try_wait().unwrap())
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        self.folder.tool(&format!("sh -c 'kill -{name} {}'", self.app.0.id()));
        self
    }

    fn remembered(&self) -> String {
        std::fs::read_to_string(self.screen.path("gridstep/state.json")).unwrap_or_default()
    }

    fn x_command(&self, command_line: &str) -> Command {
        let mut words = command_line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8");
        command
    }

    fn x(&self, command_line: &str) -> String {
        let output = self.x_command(command_line).output().expect("xdotool and xclip are needed");
        String::from_utf8(output.stdout).unwrap()
    }

    fn press(&self, keys: &str) -> &Self {
        self.x(&format!("xdotool key {keys}"));
        self
    }

    fn title(&self) -> String {
        self.x(&format!("xdotool getwindowname {}", self.window))
    }

    #[track_caller]
    fn shows(&self, words: &str) -> &Self {
        eventually(words, || self.title().contains(words).then_some(()));
        self
    }

    /// Seconds of processor time.
    fn work(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.app.0.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }

    /// The screen, once the app has gone to sleep.
    fn picture(&self) -> Vec<u8> {
        eventually("the app asleep", || {
            let before = (self.work(), self.screen.read("Xvfb_screen0"));
            std::thread::sleep(Duration::from_millis(600));
            (before == (self.work(), self.screen.read("Xvfb_screen0"))).then_some(before.1)
        })
    }

    fn paste(&self, text: &[u8]) -> &Self {
        let mut xclip = self.x_command("xclip -selection clipboard");
        let mut xclip = xclip
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        xclip.stdin.take().unwrap().write_all(text).unwrap();
        xclip.wait().unwrap();
        eventually("the text on the clipboard", || {
            (self.clipboard().as_bytes() == text).then_some(())
        });
        self.press("ctrl+v")
    }

    fn clipboard(&self) -> String {
        self.x("xclip -selection clipboard -o")
    }

    /// Copies the case on screen until it has this answer.
    fn answers(&self, answer: &str) -> &Self {
        eventually(answer, || {
            self.press("ctrl+c").picture();
            (self.folder.pipe(&self.clipboard(), "solve -").stdout.trim() == answer).then_some(())
        });
        self
    }

    fn save_by_rename(&self, name: &str, content: &str) {
        self.folder.write("editor.tmp", content);
        std::fs::rename(self.folder.path("editor.tmp"), self.folder.path(name)).unwrap();
    }
}

#[test]
fn a_step_has_the_same_pixels_forwards_backwards_and_by_a_jump() {
    let desktop = Desktop::open(Folder::new(), "");
    desktop.shows("Example 1 · step 0/157 · gridstep");
    for puzzle in ["1", "2", "3"] {
        let start = desktop.press(puzzle).picture();
        let forwards =
            desktop.press("Right Right Right Right Right period Right").shows("step 7/").picture();
        let backwards =
            desktop.press("Right Right Right Left comma Left").shows("step 7/").picture();
        let jumped = desktop.press("End d k d k g 7 Return").shows("step 7/").picture();
        assert!(
            forwards != start && forwards == backwards && forwards == jumped,
            "puzzle {puzzle}"
        );
    }
    desktop.press("k").shows("예제 1 · 7/29");
}

#[test]
fn playing_holding_and_the_mouse_all_move_the_playhead() {
    let desktop = Desktop::open(Folder::new(), "distancing --step 3");
    desktop
        .shows("step 3/")
        .press(
            "bracketright bracketright bracketright bracketright bracketright bracketright space",
        )
        .shows("157/157");
    desktop.x("xdotool keydown Left");
    desktop.shows("step 0/").x("xdotool keyup Left");
    desktop.x("xdotool mousemove 90 290 click 1");
    desktop.shows("step 54/");
    desktop.x("xdotool mousemove 500 668 mousedown 1 mousemove 1270 600 mouseup 1");
    desktop.shows("157/157").x("xdotool mousemove 230 38 click 1");
    let fitted = desktop.shows("step 0/14").picture();
    desktop.x("xdotool mousemove 400 300 click 4 click 4 mousedown 1 mousemove 450 330 mouseup 1 mousemove 230 38");
    assert!(desktop.picture() != fitted && desktop.press("0").picture() == fitted);
}

#[test]
fn pasted_text_opens_and_a_bad_paste_leaves_the_case() {
    let desktop = Desktop::open(Folder::new(), "distancing");
    let form = |name| std::fs::read(project_file("tests/data/forms").join(name)).unwrap();
    desktop
        .paste(&form("page-table-shisen.txt"))
        .shows("Pasted case #1")
        .press("Tab")
        .answers("\"LKM\"");
    desktop.paste(&form("judge-console.txt")).answers("[[2,0,0],[2,1,1],[3,1,0]]");
    desktop.paste(&form("java-assert.txt")).answers("\"CDB\"");
    assert_eq!(desktop.clipboard(), r#"2, 5, ["DCC.B", "B*.D."]"#);

    let before = desktop.press("Right Escape").shows("step 1/").picture();
    desktop.paste(&form("cut-off.txt"));
    eventually("the error", || (desktop.picture() != before).then_some(()));
    assert!(desktop.press("Escape").shows("step 1/").picture() == before);

    desktop.folder.write("shisen.json", "mine");
    desktop.press("ctrl+s");
    eventually("the saved file", || desktop.folder.path("shisen-2.json").exists().then_some(()));
    assert_eq!(desktop.folder.run("solve shisen-2.json").exits(0).stdout, "\"CDB\"\n");
    assert_eq!(desktop.folder.read("shisen.json"), b"mine");
}

#[test]
fn a_saved_file_reloads_at_the_same_step_unless_it_is_broken() {
    let folder = Folder::new();
    folder.write("a.json", r#"{"title": "first", "board": ["ABBA"]}"#);
    let desktop = Desktop::open(folder, "a.json --step 4");
    let before = desktop.shows("first · step 4/9").picture();
    desktop.save_by_rename("a.json", r#"{"title": "half", "board": ["AB"#);
    eventually("the error", || (desktop.picture() != before).then_some(()));
    desktop
        .shows("first · step 4/9")
        .save_by_rename("a.json", r#"{"title": "second", "board": ["AABBCC"]}"#);
    desktop.shows("second · step 4/10");
}

#[test]
fn an_edit_of_each_puzzle_changes_the_answer_and_undo_restores_it() {
    let mut desktop = Desktop::open(Folder::new(), "");
    desktop
        .press("m Right space")
        .shows("(edited)")
        .answers("[0,0,1,1,1]")
        .press("ctrl+z")
        .answers("[1,0,1,1,1]");
    desktop
        .press("m 2 m Delete Down Down Right Delete")
        .answers("\"ABC\"")
        .press("ctrl+z ctrl+z")
        .answers("\"ABCD\"");

    let frame = "[1,0,0],[1,1,1],[2,1,0],[2,2,1],[3,2,1],[4,2,1],[5,0,0],[5,1,0]]";
    desktop.press("m 3 m").picture();
    desktop.x("xdotool mousemove 104 480 click 1");
    desktop.answers(&format!("[[0,0,0],{frame}")).press("ctrl+z").answers(&format!("[{frame}"));

    desktop.press("ctrl+y ctrl+q");
    assert!(desktop.exit_status().success() && desktop.folder.names().is_empty());
    desktop.restart("").answers(&format!("[[0,0,0],{frame}"));
}

#[test]
fn an_edit_outlives_a_killed_window() {
    let mut desktop = Desktop::open(Folder::new(), "distancing --size 1100x650");
    desktop.press("m Right space m k Right Right").shows("2/");
    eventually("the edit on disk", || desktop.remembered().contains("\"step\": 2").then_some(()));
    desktop.signal("KILL").restart("").shows("예제 1 (편집본) · 2/").answers("[0,0,1,1,1]");
    let geometry = desktop.x(&format!("xdotool getwindowgeometry {}", desktop.window));
    assert!(geometry.contains("1100x650"), "{geometry}");

    desktop.press("m Right Right space").shows("/").answers("[0,0,1,1,1]");
    assert!(desktop.signal("TERM").exit_status().success() && desktop.folder.names().is_empty());
    assert!(desktop.remembered().contains("PPPOP"));
    desktop.restart("shisen --lang en").shows("Example 1 · step 0/14");
}

#[test]
fn without_a_memory_quitting_asks_and_saves_the_edit() {
    let mut desktop = Desktop::open(Folder::new(), "");
    desktop.signal("KILL").exit_status();
    std::fs::remove_dir_all(desktop.screen.path("gridstep")).unwrap();
    desktop.screen.write("gridstep", "not a folder");
    desktop.restart("").press("m Right space ctrl+q").picture();
    assert!(desktop.app.0.try_wait().unwrap().is_none() && desktop.folder.names().is_empty());
    desktop.press("Return");
    assert!(desktop.exit_status().success());
    assert_eq!(desktop.folder.run("solve distancing.json").exits(0).stdout, "[0,0,1,1,1]\n");
}

#[test]
fn saving_again_updates_the_file_unless_somebody_else_changed_it() {
    let desktop = Desktop::open(Folder::new(), "pillars");
    let holds = |name: &str, answer: &str| {
        let is_there = || desktop.folder.run(&format!("solve {name}")).stdout.trim() == answer;
        eventually(answer, || is_there().then_some(()));
    };
    desktop.press("n space ctrl+s");
    holds("pillars.json", "[[0,0,0]]");
    desktop.press("Right space ctrl+s");
    holds("pillars.json", "[[0,0,0],[1,0,0]]");
    desktop.folder.write("pillars.json", "mine");
    desktop.press("Right space ctrl+s");
    holds("pillars-2.json", "[[0,0,0],[1,0,0],[2,0,0]]");
    assert_eq!(desktop.folder.read("pillars.json"), b"mine");
}

#[test]
fn the_window_records_what_its_command_would_and_can_cancel() {
    let desktop = Desktop::open(Folder::new(), "pillars-tower");
    let files = |names: &[&str]| {
        eventually("the files", || (desktop.folder.names() == names).then_some(()))
    };
    desktop.press("r Return");
    eventually("the temporary file", || desktop.folder.names().pop());
    desktop.press("Right").shows("step 1/").press("r");
    files(&[]);

    desktop.picture();
    desktop
        .paste(br#"["ABBA"]"#)
        .shows("Pasted case")
        .press("Right i Right Right o d bracketright r Down Return");
    files(&["shisen.gif", "shisen.json"]);
    desktop
        .folder
        .run("record shisen.json -o again.gif --steps 1..3 --speed 2 --theme light")
        .exits(0);
    assert!(desktop.folder.read("shisen.gif") == desktop.folder.read("again.gif"));
    desktop.press("p");
    files(&["again.gif", "shisen-step-3.json", "shisen-step-3.png", "shisen.gif", "shisen.json"]);
}

#[test]
fn check_opens_its_counterexample_at_the_deciding_step() {
    let source = std::fs::read_to_string(project_file("tests/solutions/distancing.py")).unwrap();
    let folder = Folder::new();
    folder.write("a.py", source.replace("distance < 2", "distance < 1"));
    let mut desktop = Desktop::open(folder, "check a.py --open --save bad.json");
    let steps = desktop.folder.run("trace bad.json").json_lines();
    let violation = steps.iter().find(|step| step["found"] == "person").unwrap();
    desktop.shows(&format!("Counterexample · step {}/", violation["step"])).press("ctrl+q");
    assert_eq!(desktop.exit_status().code(), Some(1));
}
