//! `check`, on solutions in all four languages. The wrong ones are the right ones with a slip.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::support::{Folder, Outcome, eventually, project_file};

fn solution(name: &str) -> String {
    std::fs::read_to_string(project_file("tests/solutions").join(name)).unwrap()
}

fn with_slip(name: &str, right: &str, wrong: &str) -> String {
    assert!(solution(name).contains(right), "{name} has no `{right}`");
    solution(name).replace(right, wrong)
}

/// The report, after making sure that nothing was left behind.
fn report(name: &str, source: impl AsRef<[u8]>, options: &str) -> Value {
    let folder = Folder::new();
    let outcome = folder.write(name, source).run(&format!("check '{name}' --json {options}"));
    assert_eq!(folder.names(), [name]);
    let report = outcome.json_lines().pop().unwrap_or_else(|| panic!("{name}: {}", outcome.stderr));
    outcome.exits(i32::from(report["verdict"] != "pass"));
    report
}

#[track_caller]
fn assert_says(report: &Value, verdict: &str, key: &str, words: &str) {
    assert!(
        report["verdict"] == verdict && report[key].as_str().is_some_and(|it| it.contains(words)),
        "{report}"
    );
}

fn right_solutions_pass(extension: &str) {
    for puzzle in ["distancing", "shisen", "pillars"] {
        // As an old Korean editor on Windows saves it, under a name that a shell would trip over.
        let source = solution(&format!("{puzzle}.{extension}")).replace('\n', "\r\n");
        let mut report = report(
            &format!("내 풀이 $(x);.{extension}"),
            encoding_rs::EUC_KR.encode(&source).0,
            "",
        );
        let rules = report.as_object_mut().unwrap().remove("rules").unwrap();
        assert!(rules.as_array().unwrap().iter().all(|rule| rule["holds"] == true), "{rules}");
        assert_eq!(
            report,
            json!({ "verdict": "pass", "cases": 2000, "puzzle": puzzle, "seed": 1 })
        );
    }
}

#[test]
fn right_python_passes() {
    right_solutions_pass("py");
}

#[test]
fn right_javascript_passes() {
    right_solutions_pass("js");
}

#[test]
fn right_java_passes() {
    right_solutions_pass("java");
}

#[test]
fn right_cpp_passes() {
    right_solutions_pass("cpp");
}

#[test]
fn a_wrong_answer_is_shrunk_and_its_cause_named() {
    let slips = [
        ("distancing.py", "distance < 2", "distance < 3", "three cells deep"),
        (
            "distancing.py",
            "0 <= near[0] < 5 and 0 <= near[1] < 5",
            "near[0] < 5 and near[1] < 5",
            "Index -1",
        ),
        ("shisen.js", "isClear(r1, c2) || ", "", "one of the two L"),
        ("shisen.java", "b[1]) || isClear", "b[1]) && isClear", "one of the two L"),
        ("pillars.py", " or (x - 1, y, 1) in parts", "", "right end"),
        ("pillars.cpp", "1) && has(x + 1", "1) || has(x + 1", "One neighbouring beam"),
    ];
    for (name, right, wrong, cause) in slips {
        let report = report(name, with_slip(name, right, wrong), "");
        assert_says(&report, "wrong", "likely_cause", cause);
        let input = &report["input"];
        assert!(input["places"].to_string().matches('P').count() <= 2, "{report}");
        assert!(input["board"].to_string().matches(char::is_uppercase).count() <= 4, "{report}");
        assert!(
            input["build_frame"].as_array().is_none_or(|it| it.len() <= 4 && input["n"] == 5),
            "{report}"
        );
        assert_eq!(
            Folder::new().pipe(&input.to_string(), "solve -").exits(0).json_lines()[0],
            report["expected"]
        );
        assert_ne!(report["got"], report["expected"]);
    }
}

#[test]
fn the_report_draws_the_case_and_saves_it_with_both_answers() {
    let folder = Folder::new();
    folder.write("a.js", with_slip("pillars.js", " || a[2] - b[2]", ""));
    let text = folder.run("check a.js --save bad.json").exits(1).stdout;
    for words in [
        "+===+",
        "the right parts in the wrong order",
        "kind is left out",
        "5, [[0, 0, 0, 1], [0, 1, 1, 1], [0, 1, 0, 1]]",
    ] {
        assert!(text.contains(words), "{text}");
    }
    let saved: Value = serde_json::from_slice(&folder.read("bad.json")).unwrap();
    assert_eq!(saved["got"], json!([[0, 0, 0], [0, 1, 1], [0, 1, 0]]));
    assert_eq!(folder.run("solve bad.json").exits(0).stderr, "");
    folder.run("check a.js --save bad.json").refuses("--force");
}

#[test]
fn stale_globals_are_a_finding_of_their_own() {
    let resets = [
        ("shisen.py", "order.clear()"),
        ("shisen.js", "  order = \"\";"),
        ("shisen.java", "order.setLength(0);"),
        ("shisen.cpp", "order.clear();"),
    ];
    for (name, reset) in resets {
        let report = report(name, with_slip(name, reset, ""), "--cases 20");
        assert_says(&report, "stale-state", "got", "AA");
        assert_eq!(report["after"].as_array().unwrap().len(), 1);
    }
}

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

#[test]
fn a_search_of_every_order_times_out_and_is_named() {
    let source = solution("shisen.py");
    let search = "
    def search(left: list) -> str | None:
        for letter in filter(joins, left):
            for r, c in tiles[letter]: grid[r][c] = '.'
            rest = search([other for other in left if other != letter])
            for r, c in tiles[letter]: grid[r][c] = letter
            if rest is not None: return letter + rest
        return None if left else ''
    return search(sorted(tiles)) or 'IMPOSSIBLE'";
    let source =
        [source.split("    while tiles").next().unwrap(), &search.replace(" -> str | None", "")]
            .concat();
    assert_says(
        &report("a.py", source, "--timeout 1"),
        "timeout",
        "likely_cause",
        "Every removal order",
    );
}

#[test]
fn an_unusable_file_is_exit_2_with_the_cause() {
    let files = [
        ("a.py", "def solution(n, f)\n    return []", "line 1"),
        ("a.js", "function solution(n, f) {\n  return [;\n}", "a.js:2"),
        ("b.java", "class 풀이 {\n int solution(int n, int[][] f) { return 없음; } }", "b.java:2"),
        ("b.cpp", "\nint solution(int n, int f) { return x; }", "b.cpp:2"),
        ("e.py", "def solution(places):\n    import no_such_module", "not installed"),
        ("f.py", "limit = 1 // 0\ndef solution(places): pass", "f.py:1: limit = 1 // 0"),
        ("e.js", "require('no-such-module');\nfunction solution(places) {}", "not installed"),
        ("f.js", "null.length;\nfunction solution(places) {}", "while it loads"),
        (
            "f.java",
            "class S { static int[] a = new int[-1]; int solution(String[][] p) { return 0; } }",
            "while it loads",
        ),
        (
            "f.cpp",
            "int a = std::vector<int>().at(1);\nint solution(int n, int f) { return a; }",
            "while it loads",
        ),
        ("c.py", "def solve(places): pass", "does not define `solution`"),
        ("d.py", "def solution(a, b, c, d): pass", "4 parameters"),
        ("a.rb", "def solution(places) end", "--command"),
    ];
    let folder = Folder::new();
    for (name, source, cause) in files {
        folder.write(name, source).run(&format!("check {name}")).refuses(cause);
    }
    Outcome::of(folder.command("check a.js").env("PATH", "").spawn().unwrap())
        .refuses("Install Node.js");
}

#[test]
fn any_language_plugs_in_with_a_command() {
    let glue = "\nimport json\nprint('debug')\nprint(json.dumps(solution(**json.loads(input())), indent=1))\n";
    let folder = Folder::new();
    let check = "check --command 'python3 \"my a.py\"' --puzzle shisen --cases 10 --json";
    assert_eq!(
        folder.write("my a.py", solution("shisen.py") + glue).run(check).exits(0).json_lines()[0]["cases"],
        10
    );
    let wrong = with_slip("shisen.py", "sorted(tiles)", "sorted(tiles)[::-1]") + glue;
    assert_eq!(folder.write("my a.py", wrong).run(check).exits(1).json_lines()[0]["got"], "BA");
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

#[cfg(unix)]
#[test]
fn watch_checks_again_on_every_save() {
    let folder = Folder::new();
    folder.write("a.py", with_slip("pillars.py", "sorted(parts)", "[]"));
    let mut child = folder.command("check a.py --watch --cases 50").spawn().unwrap();
    let (stdout, (sender, lines)) = (child.stdout.take().unwrap(), std::sync::mpsc::channel());
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line).ok())
    });
    let mut reports = std::iter::from_fn(|| Some(eventually("a report", || lines.try_recv().ok())));
    let mut await_line = |words| reports.find(|line| line.as_ref().unwrap().contains(words));
    await_line("✗ Wrong: a pillar on the floor");
    folder.write("a.py", solution("pillars.py"));
    await_line("Mended since the last save: a pillar on the floor or a pillar");
    folder.write("a.py", with_slip("pillars.py", "sorted(parts)", "sorted(parts)[::-1]"));
    await_line("Broken since the last save: the order of the answer");
    folder.interrupt(child).exits(130);
}

#[test]
fn test_blocks_are_left_out() {
    let blocks = [
        (
            "pillars.py",
            "import unittest\nimport pytest\n@pytest.mark.slow\ndef test_none(): assert solution(5, [])\nunittest.main()",
        ),
        (
            "pillars.js",
            "describe('a', () => it('b', () => solution()));\nexpect(solution(5, [])).toEqual([]);\ntest.each([1])('c', solution);",
        ),
    ];
    for (name, block) in blocks {
        assert_eq!(report(name, solution(name) + block, "--cases 5")["verdict"], "pass");
    }
}

#[cfg(unix)]
#[test]
fn a_compiler_that_is_cut_off_says_so_and_is_not_run_again() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    let endless = format!(
        "#!/bin/sh\n[ $1 = --version ] && exit\necho run >> {:?}\n/usr/bin/yes >&2\nexit 1",
        folder.path("runs")
    );
    folder.write("g++", endless).write("a.cpp", solution("pillars.cpp"));
    std::fs::set_permissions(folder.path("g++"), PermissionsExt::from_mode(0o755)).unwrap();
    Outcome::of(folder.command("check a.cpp").env("PATH", folder.path("")).spawn().unwrap())
        .refuses("`g++` was cut off");
    assert_eq!(folder.read("runs"), b"run\n");
    folder.write("g++", "#!/bin/sh\n[ $1 = --version ] || kill -9 $$");
    Outcome::of(folder.command("check a.cpp").env("PATH", folder.path("")).spawn().unwrap())
        .refuses("cut off by the system");
}

#[test]
fn the_judges_overload_is_the_one_that_is_called() {
    let java = "class Solution { public int solution(String[] room) { return 0; } int solution(int r, int c) { return 0; } }";
    let cpp = "int solution(std::vector<std::string> room) { return 0; }\nint solution(int r, int c) { return 0; }";
    let sources = [
        (
            "a.java",
            format!("{}\n{}", solution("distancing.java"), java.replace("Solution", "ZSolution")),
        ),
        ("a.cpp", format!("{cpp}\n{}", solution("distancing.cpp"))),
        ("b.cpp", format!("{cpp}\n{}", solution("shisen.cpp"))),
    ];
    for (name, source) in sources {
        assert_eq!(report(name, source, "--cases 5")["verdict"], "pass", "{name}");
    }
}

#[test]
fn cpp_globals_may_be_named_like_library_functions() {
    let source = "bool open[7][7];\nint dup, dup2, fork, lseek, waitpid, write;\n\
        int solution(int n, std::vector<std::vector<int>> f) { return dup + open[1][1] + 7; }";
    assert_eq!(report("a.cpp", source, "--cases 5")["got"], 7);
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

#[test]
fn the_last_prints_on_the_counterexample_are_shown_as_harmless_text() {
    let source = "def solution(n, f):\n    for i in range(50): print(i)\n    print('\\x1b[2J', len(f))\n    return []";
    let report = report("a.py", source, "");
    let output = report["output"].as_str().unwrap();
    assert!(
        output.starts_with("39\n") && output.ends_with("[2J 1") && !output.contains('\x1b'),
        "{output:?}"
    );
}

#[test]
fn an_answer_that_changes_on_a_repeat_is_reported_as_that() {
    let report = report("a.py", "import os\ndef solution(n, f): return [os.urandom(8).hex()]", "");
    assert_says(&report, "wrong", "message", "different answers");
    assert_eq!(report["likely_cause"], Value::Null);
}

#[test]
fn a_time_out_on_another_case_does_not_hide_the_cause() {
    let source = with_slip("shisen.py", "is_clear(r1, c2) or ", "")
        .replace("    order.clear()", "    order.clear()\n    while (m, n) == (7, 7): pass");
    assert_says(
        &report("a.py", source, "--timeout 1"),
        "wrong",
        "likely_cause",
        "one of the two L",
    );
}

#[test]
fn every_order_is_named_on_a_board_that_can_be_cleared() {
    let source = with_slip(
        "shisen.py",
        "    return \"\".join(order)",
        "    return min(map(''.join, __import__('itertools').permutations(order)), key=lambda _: 0)",
    );
    let report = report("a.py", source, "--timeout 0.5");
    assert_says(&report, "timeout", "likely_cause", "Every removal order");
    assert_ne!(report["expected"], "IMPOSSIBLE");
}

#[test]
fn a_wrong_answer_is_described_by_what_the_solution_does() {
    let slips = [
        ("distancing.py", "distance < 2", "distance < 1", "yours passes it although (0, 0) and"),
        ("distancing.py", "distance < 2", "distance < 3", "no two people are within distance 2"),
        ("distancing.py", "return answer", "return [1]", "1 entry for 5 rooms"),
        ("distancing.py", "append(int(", "append(bool(", "returns true for a room"),
        (
            "distancing.py",
            "return answer",
            "return",
            "returns nothing, where the judge expects a list",
        ),
        (
            "shisen.py",
            "sorted(tiles)",
            "sorted(tiles)[::-1]",
            "takes B although A, which comes first",
        ),
        (
            "shisen.py",
            "<= {\".\", letter}",
            "<= {\".\", \"*\", letter}",
            "every path with at most one turn",
        ),
        ("pillars.py", "if is_sound(", "if not _ or is_sound(", "yours lets it go although"),
        (
            "pillars.py",
            " or (x - 1, y, 1) in parts",
            "",
            "Command 3, placing pillar (1, 1): yours refuses it",
        ),
    ];
    for (name, right, wrong, words) in slips {
        assert_says(&report(name, with_slip(name, right, wrong), ""), "wrong", "message", words);
    }
}

#[test]
fn only_the_rooms_that_matter_are_drawn() {
    let source = with_slip("distancing.py", "distance < 2", "distance < 3");
    let text = Folder::new().write("a.py", source).run("check a.py").exits(1).stdout;
    assert!(text.contains("#1") && !text.contains("#2"), "{text}");
}

/// The ids of the rules whose `holds` is this.
fn rules(report: &Value, holds: Value) -> Vec<&str> {
    let rules = report["rules"].as_array().unwrap().iter().filter(|rule| rule["holds"] == holds);
    rules.map(|rule| rule["rule"].as_str().unwrap()).collect()
}

#[test]
fn the_card_names_the_broken_rules_and_no_others() {
    let slips: [(_, _, _, &[&str]); 7] = [
        ("distancing.js", "near(r, c) > 0", "false", &["neighbours"]),
        ("distancing.py", "distance < 2", "distance < 3", &["three-apart"]),
        ("shisen.py", "sorted(tiles)", "list(tiles)", &["alphabetical-order"]),
        ("pillars.py", "sorted(parts)", "sorted(parts)[::-1]", &["sort-order"]),
        ("pillars.py", " or (x - 1, y, 1) in parts", "", &["pillar-on-a-beam-end"]),
        ("pillars.py", "if not held:", "if not held and y < 5:", &["top-edge"]),
        (
            "pillars.py",
            "(x + 1, y - 1, 0) in parts",
            "((x + 1) % 10, y - 1, 0) in parts",
            &["two-digit-coordinates"],
        ),
    ];
    for (name, right, wrong, broken) in slips {
        let report = report(name, with_slip(name, right, wrong), "--cases 1");
        assert_eq!(report["verdict"], "wrong");
        assert_eq!(rules(&report, json!(false)), broken, "{report}");
        let mut rules = report["rules"].as_array().unwrap().iter();
        let rule = rules.find(|rule| rule["holds"] == false).unwrap();
        let solved = Folder::new().pipe(&rule["input"].to_string(), "solve -");
        assert_eq!(solved.exits(0).json_lines()[0], rule["expected"]);
        assert_ne!(rule["got"], rule["expected"]);
    }
}

#[test]
fn no_rule_is_tried_after_an_answer_that_is_misshapen_or_always_the_same() {
    for (answer, broken) in [("[1]", "nobody-near"), ("[1] * 5", "neighbours")] {
        let report = report("a.py", format!("def solution(places): return {answer}"), "");
        assert_eq!(rules(&report, json!(false)), [broken]);
        assert!(rules(&report, Value::Null).len() > 10);
    }
}

#[test]
fn the_card_shows_three_rules_in_full_in_either_language() {
    let folder = Folder::new();
    folder.write(
        "a.py",
        with_slip("shisen.py", "return is_clear(r1, c2) or", "return (r1 == r2 or c1 == c2) and"),
    );
    for (lang, in_full, further) in
        [("en", "✗ Wrong: ", "✗ Also wrong: down, then left"), ("ko", "✗ 틀림: ", "그 밖에")]
    {
        let text = folder.run(&format!("check a.py --lang {lang}")).exits(1).stdout;
        assert!(text.matches(in_full).count() == 3 && text.contains(further), "{text}");
    }
}

#[test]
fn slips_that_need_an_edge_two_digits_or_a_long_input_are_caught() {
    let has = "const has = (...part) => parts.has(String(part));";
    let keyed = |key: &str| {
        format!(
            "const has = (...part) => part[0] >= 0 && [...parts.values()].some((it) => ({key})(...it) === ({key})(...part));"
        )
    };
    let slips = [
        ("pillars.js", has, keyed("(x, y, a) => `${x}${y}${a}`")),
        ("pillars.js", has, keyed("(x, y, a) => (x * 10 + y) * 2 + a")),
        (
            "pillars.js",
            "return [...parts.values()].sort(",
            "return [...parts.values()].filter(([x, y]) => y < 100).sort(".into(),
        ),
        ("pillars.js", "of build_frame", "of build_frame.slice(0, 999)".into()),
        ("shisen.py", "grid[row][c] for", "grid[row][c % 99] for".into()),
        ("shisen.py", "range(r1, r2 + 1)", "range(r1, min(r2, r1 + 50) + 1)".into()),
    ];
    for (name, right, wrong) in slips {
        assert_eq!(report(name, with_slip(name, right, &wrong), "")["verdict"], "wrong", "{wrong}");
    }
}

#[test]
fn sorting_as_text_shrinks_to_two_pillars() {
    let source = with_slip("pillars.py", "sorted(parts)", "sorted(parts, key=str)");
    let report = report("a.py", source, "");
    assert_eq!(report["expected"], json!([[2, 0, 0], [10, 0, 0]]), "{report}");
}

#[test]
fn the_students_own_cases_are_tried_first() {
    let folder = Folder::new();
    folder.write(
        "a.py",
        with_slip("pillars.py", "sorted(parts)", "[] if n == 77 else sorted(parts)"),
    );
    folder.write("own.txt", "77, [[40, 0, 0, 1]]").write("bad.txt", "77, [[40, 0, 7, 1]]");
    let report = &folder.run("check a.py pillars-2 own.txt --json").exits(1).json_lines()[0];
    assert_eq!((&report["cases"], &report["input"]["n"]), (&json!(2), &json!(77)));
    folder.run("check a.py bad.txt").refuses("nothing was checked");
    folder.run("check a.py distancing").refuses("Pillars & Beams");
}

#[test]
fn the_wrapper_in_the_manual_works() {
    let manual = std::fs::read_to_string(project_file("docs/check.md")).unwrap();
    let wrapper = manual.split("```ruby").nth(1).unwrap().split("```").next().unwrap();
    let folder = Folder::new();
    let source =
        "def solution(m, n, board)\n  print m\n  board.join.delete('.*').chars.uniq.sort.join\nend";
    folder.write("wrapper.rb", wrapper).write("solution.rb", source);
    let check = "check --command 'ruby wrapper.rb' --puzzle shisen --cases 3 --json";
    let report = &folder.run(check).exits(1).json_lines()[0];
    assert!(rules(report, json!(true)).contains(&"straight"), "{report}");
    assert!(rules(report, json!(false)).contains(&"wall-blocks-a-line"), "{report}");
    assert_eq!(report["output"], report["input"]["m"].to_string());
    folder.run("check solution.rb").refuses("docs/check.md");
}

/// The whole benchmark takes minutes. This is a seeded slice of it.
#[cfg(unix)]
#[test]
fn no_sampled_mutant_survives_the_default_campaign() {
    let mut benchmark = std::process::Command::new("python3");
    benchmark.arg(project_file("benches/mutants.py")).args([
        env!("CARGO_BIN_EXE_gridstep"),
        "--sample",
        "6",
    ]);
    let output = crate::support::run_to_end(&mut benchmark);
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && text.matches(" 0 survived").count() == 6, "{text}");
}
