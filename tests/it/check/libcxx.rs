//! C++ under clang and libc++, which is what `g++` means on macOS.

use std::os::unix::fs::PermissionsExt;

use serde_json::Value;

use crate::support::{Folder, Outcome, solution};

/// With each library in turn.
fn outcomes(source: &str, arguments: &str) -> [Outcome; 2] {
    let folder = Folder::new();
    let clang = "#!/bin/sh\nexec ${GRIDSTEP_TEST_CLANG:-clang++} -stdlib=libc++ \"$@\"";
    folder.write("a.cpp", source).write("g++", clang);
    std::fs::set_permissions(folder.path("g++"), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", folder.path("").display(), std::env::var("PATH").unwrap());
    let with_clang = folder.command(arguments).env("PATH", path).spawn().unwrap();
    [folder.run(arguments), Outcome::of(with_clang)]
}

fn reports(source: &str, code: i32) -> [Value; 2] {
    outcomes(source, "check a.cpp --cases 5 --json").map(|it| it.exits(code).json_lines().remove(0))
}

const START: &str = "#include <string>\n#include <vector>\nusing namespace std;\n";
const SIGNATURE: &str = "string solution(int m, int n, vector<string> board)";

#[test]
fn gccs_header_of_everything_is_there() {
    let [gcc, clang] = reports(&format!("#include <bits/stdc++.h>\n{}", solution("shisen.cpp")), 0);
    assert_eq!(gcc, clang);
}

#[test]
fn a_global_named_visit_compiles_exactly_where_it_does_with_gcc() {
    let code = format!(
        "int visit[9][9], count;\n{SIGNATURE} {{ return to_string(visit[0][0] + count); }}"
    );
    for report in reports(&format!("{START}{code}"), 1) {
        assert_eq!(report["got"], "0");
    }
    for outcome in outcomes(&format!("#include <variant>\n{START}{code}"), "check a.cpp") {
        outcome.refuses("ambiguous");
    }
}

#[test]
fn a_bad_index_is_a_crash_on_its_line_and_the_prints_are_the_students_alone() {
    for access in ["board[m][0]", "board[0][n + 1]", "board.at(m)[0]"] {
        let code = format!("{START}{SIGNATURE} {{\n  return string(1, {access});\n}}");
        for report in reports(&code, 1) {
            assert_eq!((&report["verdict"], &report["output"]), (&"crash".into(), &"".into()));
            assert!(report["message"].as_str().unwrap().contains("a.cpp:5"), "{report}");
        }
    }
}

#[test]
fn a_replay_has_the_same_steps() {
    let [gcc, clang] = outcomes(&solution("shisen.cpp"), "trace shisen --solution a.cpp");
    let steps = clang.exits(0).json_lines();
    assert!(steps.iter().any(|step| step["kind"] == "read"));
    assert_eq!(gcc.json_lines(), steps);
}

#[test]
fn right_solutions_of_the_other_puzzles_pass_alike() {
    for name in ["distancing.cpp", "pillars.cpp"] {
        let [gcc, clang] = reports(&solution(name), 0);
        assert_eq!(gcc, clang, "{name}");
    }
}
