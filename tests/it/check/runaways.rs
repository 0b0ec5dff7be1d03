//! Solutions that crash, hang or have to be stopped.

use super::{assert_says, report, with_slip};
#[cfg(target_os = "linux")]
use crate::support::{Folder, eventually};

#[test]
fn a_crash_shows_the_students_own_line() {
    let slips = [
        ("distancing.py", "0 <= near[0] < 5", "0 <= near[0]", "distancing.py:16: if room[near[0]]"),
        ("distancing.js", "room[r]?.[c]", "room[r][c]", "distancing.js:6: const seat"),
        ("distancing.java", "row >= 0 && ", "", "distancing.java:17: if (row < 5"),
        ("distancing.cpp", "r >= 0 && ", "", "distancing.cpp:19: near +="),
    ];
    for (name, right, wrong, line) in slips {
        let report = report(name, with_slip(name, right, wrong), "");
        assert_says(&report, "crash", "message", line);
        assert_says(&report, "crash", "message", "An index is out of range.");
        assert_eq!(report["message"].to_string().contains("may not notice"), name.ends_with("cpp"));
    }
}

#[test]
fn a_runaway_is_cut_off_and_reported() {
    let runaways = [
        (
            "a.py",
            "def solution(n, f):\n    while True: pass",
            "--timeout 0.3",
            "timeout",
            "cut off after 0.3 s",
        ),
        (
            "a.py",
            "def solution(n, f):\n    while True: print('x' * 9999)",
            "",
            "timeout",
            "MiB of output",
        ),
        (
            "a.py",
            "def solution(n, f):\n    kept = []\n    while True: kept.append('x' * 9999999)",
            "",
            "crash",
            "memory",
        ),
        ("a.py", "def solution(n, f):\n    return input()", "", "crash", "standard input"),
        ("a.py", "import os\ndef solution(n, f):\n    os._exit(3)", "", "crash", "3"),
        (
            "a.js",
            "function solution(n, f) { return require('fs').readFileSync(0); }",
            "",
            "crash",
            "standard input",
        ),
        (
            "a.java",
            "class S { int solution(int n, int[][] f) throws Exception { return System.in.read(); } }",
            "",
            "crash",
            "standard input",
        ),
        (
            "a.cpp",
            "#include <cstdio>\nint solution(int n, std::vector<std::vector<int>> f) { return getchar(); }",
            "",
            "crash",
            "standard input",
        ),
    ];
    for (name, source, options, verdict, words) in runaways {
        assert_says(&report(name, source, options), verdict, "message", words);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    let folder = Folder::new();
    let source = format!(
        "import subprocess\ndef solution(places):\n    with open({:?}, 'a') as ids: print(subprocess.Popen(['sleep', '600']).pid, file=ids)\n    while True: pass",
        folder.path("ids"),
    );
    let child = folder
        .write("a.py", source)
        .write("ids", "")
        .command("check a.py --timeout 600")
        .spawn()
        .unwrap();
    eventually("the solution start", || folder.read("ids").ends_with(b"\n").then_some(()));
    folder.interrupt(child).exits(130);
    assert_eq!(folder.names(), ["a.py", "ids"]);
    for id in String::from_utf8(folder.read("ids")).unwrap().lines() {
        // A process that nobody has reaped yet has no command line.
        eventually("its child end", || {
            std::fs::read(format!("/proc/{id}/cmdline"))
                .unwrap_or_default()
                .is_empty()
                .then_some(())
        });
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_solution_outlives_a_killed_check() {
    let folder = Folder::new();
    let source = format!(
        "import os\ndef solution(places):\n    with open({:?}, 'a') as ids: print(os.getpid(), file=ids)\n    while True: pass",
        folder.path("ids"),
    );
    folder.write("a.py", source).write("ids", "");
    let mut child = folder.command("check a.py --timeout 600").spawn().unwrap();
    eventually("the solution start", || folder.read("ids").ends_with(b"\n").then_some(()));
    child.kill().unwrap();
    child.wait().unwrap();
    for id in String::from_utf8(folder.read("ids")).unwrap().lines() {
        let command_line = || std::fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default();
        eventually("the solution end", || command_line().is_empty().then_some(()));
    }
}

#[test]
fn a_hang_names_its_lines_and_shows_what_was_printed() {
    let hangs = [
        (
            "a.py",
            "def solution(n, f):\n    print('시작')\n    while n:\n        n = n * 1\n    return []",
            "lines 3 to 4",
        ),
        (
            "a.js",
            "function solution(n, f) {\n  console.log('시작');\n  while (n) n = n * 1;\n}",
            "a.js:3",
        ),
        (
            "a.java",
            "class S { int solution(int n, int[][] f) {\n System.out.println(\"시작\");\n while (n > 0) n = n * 1;\n return 0; } }",
            "a.java:3",
        ),
        (
            "a.cpp",
            "int solution(int n, std::vector<std::vector<int>> f) {\n puts(\"시작\");\n for (volatile int i = n; i; ) i = i * 1;\n return 0; }",
            "a.cpp:3",
        ),
    ];
    for (name, source, lines) in hangs {
        let report = report(name, source, "--timeout 0.1");
        assert_says(&report, "timeout", "message", lines);
        assert_eq!(report["output"], "시작", "{name}");
    }
}
