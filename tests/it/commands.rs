//! `solve`, `trace`, `examples` and `generate`.

use std::io::{Read, Write};

use serde_json::json;

use crate::support::{Folder, Outcome, in_time, json_lines, project_file};

#[test]
fn every_reference_case_gets_its_answer_under_every_strategy() {
    for file in ["tests/data/official.jsonl", "tests/data/generated.jsonl"] {
        let expected: Vec<_> =
            json_lines(file).iter().map(|case| case["expected"].clone()).collect();
        let text = std::fs::read_to_string(project_file(file)).unwrap();
        for strategy in ["probe", "bfs", "pairs", "routes", "local", "rescan"] {
            let outcome = Folder::new()
                .write("cases", &text)
                .run(&format!("solve cases --strategy {strategy}"))
                .exits(0);
            assert_eq!((outcome.json_lines(), outcome.stderr.as_str()), (expected.clone(), ""));
        }
    }
}

#[test]
fn every_form_gives_its_result() {
    let causes = [
        ("zero-for-o.txt", "zero-for-o.txt:1:23"),
        ("wrong-width.txt", "n says 7, but the rows hold 6"),
        ("outside-guarantees.json", "2 (off the wall), 4 (nothing there), 5 (already there)"),
        ("wrong-expected.json", "expects \"LMK\""),
        ("short-row.txt", "Row 3 has 2 cells, not 3"),
        ("three-of-a-letter.txt", "A appears 3 times, at (0, 0), (0, 2), (0, 4)"),
        ("unknown-seat.json", "`Q` is not P, O or X"),
        ("cut-off.txt", "never closed"),
        ("bad-command.txt", "third number of command 2 must be 0 or 1"),
        ("room-or-board.txt", "--puzzle"),
        ("comment-after-key.txt", "No puzzle found"),
        ("code-without-a-case.txt", "No puzzle found"),
        ("empty.txt", "[\"DBA\", \"C*A\", \"CDB\"]"),
    ];
    for form in json_lines("tests/data/forms/expected.jsonl") {
        let name = form["file"].as_str().unwrap();
        let content = std::fs::read(project_file("tests/data/forms").join(name)).unwrap();
        let outcome = Folder::new().write(name, content).run(&format!("solve {name}"));
        assert_eq!(
            (json!(outcome.code), json!(outcome.json_lines())),
            (form["exit"].clone(), form["answers"].clone()),
            "{name}"
        );
        match causes.iter().find(|(file, _)| *file == name) {
            Some((_, cause)) => assert!(
                outcome.stderr.contains(cause) && outcome.stderr.contains(name),
                "{}",
                outcome.stderr
            ),
            None => assert_eq!(
                (outcome.stderr.as_str(), &form["stderr_says"]),
                ("", &json!("")),
                "{name}"
            ),
        }
    }
}

#[test]
fn puzzle_settles_a_grid_that_could_be_either() {
    assert_eq!(
        Folder::new().pipe("POX\nPOX", "solve - --puzzle shisen").exits(0).stdout,
        "\"OPX\"\n"
    );
    assert_eq!(
        Folder::new().pipe("POX\nPOX", "solve - --puzzle distancing").exits(0).stdout,
        "[0]\n"
    );
}

#[test]
fn a_flag_overrides_the_files_rule_and_then_expected_does_not_count() {
    let case = r#"{"board": ["A*A"], "turns": 2, "expected": "A"}"#;
    assert_eq!(Folder::new().pipe(case, "solve -").exits(0).stdout, "\"A\"\n");
    assert_eq!(Folder::new().pipe(case, "solve - --turns 1").exits(0).stdout, "\"IMPOSSIBLE\"\n");
}

#[test]
fn a_folder_gives_its_cases_in_order_and_a_broken_one_is_reported() {
    let folder = Folder::new();
    folder
        .write("b.txt", "[\"ABBA\"]\n[\"ABA\"]")
        .write("a.json", r#"{"board": ["AA"], "tunrs": 2}"#)
        .write("c.png", "[");
    let outcome = folder.run("solve .").exits(2);
    assert_eq!(outcome.stdout, "\"A\"\n\"BA\"\n");
    assert!(
        outcome.stderr.contains("b.txt:2:4")
            && outcome.stderr.contains("nearest known key is `turns`")
    );
    assert_eq!(folder.run("solve . --case 2").exits(0).stdout, "\"BA\"\n");
    folder.run("solve . --case 4").refuses("no case 4");
}

#[test]
fn usage_errors_name_their_cause_in_the_users_language() {
    let folder = Folder::new();
    folder.run("solve shisn").refuses("Did you mean the example `shisen`?");
    folder.run("solve nowhere.json --lang ko").refuses("그런 파일이나 내장 예제가 없습니다");
    folder.run("solve shisen --strategy rescan").refuses("routes | bfs");
    folder.run("--turns 2 solve shisen").refuses("after the command");
    folder.run("generate distancing --size 9").refuses("from 5 to 5");
    Outcome::of(folder.command("solve nowhere").env("LC_ALL", "ko_KR.UTF-8").spawn().unwrap())
        .refuses(if cfg!(target_os = "linux") { "오류" } else { "nowhere" });
}

fn has_hangul(text: &str) -> bool {
    text.chars().any(|letter| ('가'..='힣').contains(&letter))
}

#[test]
fn every_commands_help_is_wholly_in_the_users_language() {
    let folder = Folder::new();
    for command in ["", "examples", "solve", "trace", "record", "check", "generate"] {
        let english = folder.run(&format!("{command} --help")).exits(0).stdout;
        assert!(english.contains("Usage: gridstep") && !has_hangul(&english), "{english}");
        let korean = folder.run(&format!("{command} --help --lang ko")).exits(0).stdout;
        assert_eq!(folder.run(&format!("--lang=ko help {command}")).exits(0).stdout, korean);
        assert!(korean.contains("사용법: gridstep"), "{korean}");
        for word in
            ["Usage", "Options", "Arguments", "Commands", "default", "values", "Print", " the "]
        {
            assert!(!korean.contains(word), "`{word}` in {korean}");
        }
    }
}

#[test]
fn a_command_line_that_cannot_be_read_is_explained_in_both_languages() {
    let folder = Folder::new();
    for (line, names) in [
        ("solve shisen --turn 1", "`--turns`"),
        ("solve shisen extra", "gridstep solve --help"),
        ("solve shisen --turns 3", "`1`, `2`"),
        ("solve shisen --case 0", "--case"),
        ("solve shisen --case 1 --case 2", "--case"),
        ("solve shisen --strategy", "`probe`"),
        ("record shisen", "--output"),
        ("record shisen -o a.png --step 1 --speed 2", "--speed"),
        ("record shisen -o a.gif --size 10x10", "180"),
        ("record shisen -o a.gif --steps 3", "0..30"),
        ("record shisen -o a.gif --force=yes", "`yes`"),
        ("generate shisen --seed x", "--seed"),
        ("help solv", "`solv`"),
    ] {
        for (lang, is_korean) in [("en", false), ("ko", true)] {
            let error = folder.run(&format!("--lang {lang} {line}")).exits(2).stderr;
            let mut sentences = error.lines().filter(|line| line.contains(':'));
            assert!(error.contains(names), "{line}: {error}");
            assert!(
                sentences.all(|it| has_hangul(it.split_once(':').unwrap().1) == is_korean),
                "{error}"
            );
        }
    }
}

#[test]
fn a_trace_has_one_line_a_step_with_its_facts() {
    let steps = Folder::new().pipe(r#"[["PO", "XP"]]"#, "trace -").exits(0).json_lines();
    let kinds: Vec<_> = steps.iter().map(|step| step["kind"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["room", "person", "probe", "probe", "answer"]);
    let violation = json!({
        "step": 4, "kind": "probe", "line": 8, "case": 1, "room": 0,
        "say": "(1, 1) is two seats from (0, 0), with only an empty table between them. Room 1 fails.",
        "person": [0, 0], "via": [0, 1], "at": [1, 1], "found": "person",
    });
    assert_eq!((&steps[3], &steps[4]["answer"]), (&violation, &json!([0])));
}

#[test]
fn every_listed_example_solves_by_its_name() {
    let folder = Folder::new();
    let listing = folder.run("examples").exits(0).stdout;
    let names: Vec<_> = listing.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(names.len(), std::fs::read_dir(project_file("assets/puzzles")).unwrap().count());
    for name in names {
        assert_eq!(folder.run(&format!("solve {name}")).exits(0).json_lines().len(), 1);
    }
}

#[test]
fn generated_cases_follow_their_seed_and_read_back_cleanly() {
    let folder = Folder::new();
    for puzzle in ["distancing", "shisen --size 9 --turns 2 --solvable", "pillars --size 12"] {
        let [first, again, other] = [7, 7, 8].map(|seed| {
            folder.run(&format!("generate {puzzle} --count 20 --seed {seed}")).exits(0).stdout
        });
        assert!(first == again && first != other && !first.contains("IMPOSSIBLE"));
        let solved = folder.write("cases", first).run("solve cases").exits(0);
        assert_eq!((solved.json_lines().len(), solved.stderr.as_str()), (20, ""));
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = Folder::new();
    let mut child = folder.command("generate pillars --count 1000000000").spawn().unwrap();
    let mut stdout = child.stdout.take().unwrap();
    in_time("the first case", move || stdout.read_exact(&mut [0; 10]).unwrap());
    assert_eq!(Outcome::of(child).exits(0).stderr, "");
}

#[test]
fn endless_input_is_refused_by_the_limit() {
    let folder = Folder::new();
    let mut child = folder.command("solve -").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    in_time("the refusal", move || while stdin.write_all(&[b'0'; 65_536]).is_ok() {});
    Outcome::of(child).refuses("16 MiB");
}

#[cfg(target_os = "linux")]
#[test]
fn the_terminal_commands_leave_the_windows_memory_alone() {
    let (folder, korean) =
        (Folder::new(), std::fs::read(project_file("tests/released/stored/state-1.json")).unwrap());
    let in_english = folder.run("trace shisen").exits(0).stdout;
    assert!(folder.names().is_empty());
    std::fs::create_dir(folder.path("gridstep")).unwrap();
    folder.write("gridstep/state.json", &korean);
    assert_eq!(folder.run("trace shisen").exits(0).stdout, in_english);
    assert_eq!(folder.read("gridstep/state.json"), korean);
}
