//! The real window on other machines: their screens, keyboards and graphics drivers.

use crate::desktop::Desktop;
use crate::support::{Folder, Outcome, WITHOUT_VULKAN, solution};

#[test]
fn the_first_window_fits_a_scaled_screen() {
    let desktop = Desktop::open_on(&[("WINIT_X11_SCALE_FACTOR", "1.5")], Folder::new(), "shisen");
    let geometry = desktop.x(&format!("xdotool getwindowgeometry --shell {}", desktop.window));
    let pixels = |name: &str| -> u32 {
        geometry.lines().find_map(|line| line.strip_prefix(name)).unwrap().parse().unwrap()
    };
    const TASK_BAR: u32 = 72;
    assert!(pixels("X=") + pixels("WIDTH=") <= 1440, "{geometry}");
    assert!(pixels("Y=") + pixels("HEIGHT=") <= 900 - TASK_BAR, "{geometry}");
    assert!(pixels("WIDTH=") > 1100, "{geometry}");
}

#[test]
fn undo_is_on_the_key_marked_z_and_ctrl_a_does_not_quit() {
    let mut desktop = Desktop::open(Folder::new(), "distancing");
    for layout in ["de", "fr"] {
        // The server takes its layout from the last keyboard used, which must be xdotool's.
        desktop.press("Shift_L").x(&format!("setxkbmap {layout}"));
        desktop.signal("TERM").restart("distancing").press("m Right space").answers("[0,0,1,1,1]");
        desktop.press("ctrl+a ctrl+z").answers("[1,0,1,1,1]");
        assert!(desktop.is_running(), "{layout}");
    }
}

#[test]
fn a_caps_lock_that_is_a_ctrl_or_an_esc_acts_as_one() {
    const CAPS_LOCK: u8 = 66;
    let mut desktop = Desktop::open(Folder::new(), "distancing");
    desktop.press("Shift_L").x("setxkbmap -option ctrl:swapcaps");
    desktop.signal("TERM").restart("distancing").press("m Right space").answers("[0,0,1,1,1]");
    desktop.x(&format!("xdotool keydown {CAPS_LOCK} key z keyup {CAPS_LOCK}"));
    desktop.answers("[1,0,1,1,1]");

    desktop.x("setxkbmap -option  -option caps:escape");
    desktop.signal("TERM").restart("distancing").press("q").shows("Question 1");
    desktop.x(&format!("xdotool key {CAPS_LOCK}"));
    desktop.shows("Example 1");
}

#[test]
fn without_vulkan_the_window_draws_with_opengl() {
    let desktop = Desktop::open_on(&WITHOUT_VULKAN, Folder::new(), "shisen");
    let start = desktop.picture();
    assert!(desktop.press("Right").shows("step 1/").picture() != start);
}

#[test]
fn a_case_opens_from_a_named_pipe() {
    let folder = Folder::new();
    let pipe = folder.path("case");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::spawn(move || std::fs::write(pipe, r#"{"title": "Piped", "board": ["AA"]}"#));
    Desktop::open(folder, "case").shows("Piped");
}

#[test]
fn a_bad_file_from_the_desktop_opens_a_window_that_says_so() {
    const BY_BUNDLE: &str = "GRIDSTEP_FROM_DESKTOP";
    assert!(include_str!("../../assets/platforms/Info.plist").contains(BY_BUNDLE));
    for (system, arguments) in [(&[][..], "--from-desktop a.json"), (&[(BY_BUNDLE, "1")], "a.json")]
    {
        let folder = Folder::new();
        folder.write("a.json", r#"{"board": ["AB"#);
        let desktop = Desktop::open_on(system, folder, arguments);
        let with_message = desktop.shows("Example 1").picture();
        assert!(desktop.press("Escape").picture() != with_message);
    }
}

/// Writes a shell script that can be run by its name.
#[cfg(unix)]
fn write_program(folder: &Folder, name: &str, body: &str) {
    folder.write(name, format!("#!/bin/sh\n{body}\n")).tool(&format!("chmod +x {name}"));
}

#[cfg(unix)]
#[test]
fn with_finders_path_a_program_is_found_where_the_users_shell_has_it() {
    let folder = Folder::new();
    write_program(&folder, "only-in-shell", r#"echo '"ABCD"'"#);
    let home = folder.path("");
    write_program(
        &folder,
        "shell",
        &format!("echo Welcome; PATH={}:$PATH; eval \"$4\"", home.display()),
    );
    let mut command = folder.command("solve shisen --command only-in-shell --puzzle shisen");
    command.env("PATH", "/usr/bin:/bin:/usr/sbin:/sbin").env("SHELL", folder.path("shell"));
    assert_eq!(Outcome::of(command.spawn().unwrap()).exits(0).stdout, "\"ABCD\"\n");
}

#[cfg(unix)]
#[test]
fn java_runs_on_its_compilers_own_machine_and_announces_no_options() {
    let folder = Folder::new();
    write_program(&folder, "java", "echo UnsupportedClassVersionError >&2; exit 1");
    folder.write("a.java", solution("shisen.java"));
    let path = format!("{}:{}", folder.path("").display(), std::env::var("PATH").unwrap());
    let mut command = folder.command("trace shisen --solution a.java");
    command.env("PATH", path).env("JAVA_TOOL_OPTIONS", "-Xss2m").env("_JAVA_OPTIONS", "-Xss2m");
    let printed = Outcome::of(command.spawn().unwrap()).exits(0).stdout;
    assert!(printed.contains("\"read\"") && !printed.contains("Picked up"), "{printed}");
    let mut command = folder.command("check a.java --json --cases 1");
    folder.write("a.java", solution("shisen.java").replace("IMPOSSIBLE", "NO"));
    let report = Outcome::of(command.env("JAVA_TOOL_OPTIONS", "-Xss2m").spawn().unwrap()).exits(1);
    assert!(!report.stdout.contains("Picked up"), "{}", report.stdout);
}

/// `strace` makes the system calls fail as an SMB share on macOS does.
#[cfg(target_os = "linux")]
#[test]
fn a_share_that_cannot_sync_or_rename_safely_still_gets_its_file() {
    let folder = Folder::new();
    folder.write("a.py", "def solution(m, n, board): return 'A'");
    let refusals = "-e inject=fsync,renameat2,link,linkat:error=EOPNOTSUPP";
    let program = env!("CARGO_BIN_EXE_gridstep");
    let check = format!("strace -o calls.txt {refusals} {program} check a.py --save a.json");
    folder.tool(&format!("sh -c '{check} >report.txt 2>&1; test $? = 1'"));
    let calls = String::from_utf8(folder.read("calls.txt")).unwrap();
    assert!(calls.matches("(INJECTED)").count() >= 2, "{calls}");
    folder.run("solve a.json").exits(0);
}
