//! Files in each language that are valid, and those that cannot be run.

use std::collections::BTreeSet;

use serde_json::json;

use super::{report, report_on_sample, rules, solution, with_slip};
use crate::support::{Folder, Outcome, project_file};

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
        ("g.py", "n = int(input())\ndef solution(places): pass", "standard input"),
        ("g.js", "require('fs').readFileSync(0);\nfunction solution(places) {}", "standard input"),
        ("c.py", "def solve(places): pass", "does not define `solution`"),
        ("d.py", "def solution(a, b, c, d): pass", "4 parameters"),
        ("h.py", "def solution(build_frame): pass", "`n` is missing"),
        ("h.js", "function solution(n, board) { return 'IMPOSSIBLE' }", "`m` is missing"),
        ("i.py", "class A:\n  def solution(self, places): pass", "not inside a class"),
        ("i.js", "class A {\n  solution(places) {}\n}", "not inside a class"),
        ("a.rb", "def solution(places) end", "--command"),
    ];
    let folder = Folder::new();
    for (name, source, cause) in files {
        folder.write(name, source).run(&format!("check {name}")).refuses(cause);
    }
    let endless = "while True: pass\ndef solution(places): pass";
    Folder::with_real_time_limits()
        .write("h.py", endless)
        .run("check h.py")
        .refuses("never finishes loading");
    Outcome::of(folder.command("check a.js").env("PATH", "").spawn().unwrap())
        .refuses("Install Node.js");
}

#[test]
fn any_language_plugs_in_with_a_command() {
    let glue = "\nimport json\nprint('debug')\nprint(json.dumps(solution(**json.loads(input())), indent=1))\n";
    let folder = Folder::new();
    let check =
        "check --command 'python3 \"my a.py\"' --puzzle shisen --cases 10 --json --timeout 600";
    assert_eq!(
        folder.write("my a.py", solution("shisen.py") + glue).run(check).exits(0).json_lines()[0]["cases"],
        10
    );
    let wrong = with_slip("shisen.py", "sorted(tiles)", "sorted(tiles)[::-1]") + glue;
    let report = folder.write("my a.py", wrong).run(check).exits(1).json_lines().remove(0);
    // However far the case has been shrunk, the slip gives the right letters in another order.
    let letters = |key: &str| report[key].as_str().unwrap().chars().collect::<BTreeSet<_>>();
    assert!(
        report["got"] != report["expected"] && letters("got") == letters("expected"),
        "{report}"
    );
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
    let junit = "import org.junit.jupiter.api.*;\nimport static org.assertj.core.api.Assertions.*;\n\
        @DisplayName(\"a\") class S {\n\
        @Test @Timeout(1) void tryIt() { Assertions.fail(); }\n\
        void helper() { assertThat(solution(5, null)).isNull(); }\n\
        int solution(int n, int[][] f) { return 7; } }";
    assert_eq!(report("a.java", junit, "--cases 5")["got"], 7);
}

#[cfg(unix)]
#[test]
fn a_compiler_that_is_cut_off_says_so_and_is_not_run_again() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    let endless = format!(
        "#!/bin/sh\n[ $1 = --version ] && exit\necho $1 >> {:?}\n/usr/bin/yes >&2\nexit 1",
        folder.path("runs")
    );
    folder.write("g++", endless).write("a.cpp", solution("pillars.cpp"));
    std::fs::set_permissions(folder.path("g++"), PermissionsExt::from_mode(0o755)).unwrap();
    Outcome::of(folder.command("check a.cpp").env("PATH", folder.path("")).spawn().unwrap())
        .refuses("`g++` was cut off");
    assert_eq!(String::from_utf8(folder.read("runs")).unwrap().matches("-O1").count(), 1);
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

#[test]
fn what_the_judges_older_versions_may_refuse_is_noted_and_changes_no_verdict() {
    let newer = [
        ("pillars.py", "def unused(cells: list[int]): pass\n", "Line 1 uses `list[…]`"),
        ("pillars.cpp", "template <class T> concept Anything = true;\n", "C++20"),
    ];
    for (name, line, note) in newer {
        let report = report(name, line.to_owned() + &solution(name), "--cases 5");
        assert_eq!(report["verdict"], "pass");
        assert!(report["notes"][0].as_str().unwrap().contains(note), "{report}");
    }
}

#[test]
fn a_line_separator_in_a_comment_ends_no_line() {
    assert_eq!(report_on_sample("line-separator.py", "--cases 5")["verdict"], "pass");
}

#[test]
fn a_parameter_may_have_another_puzzles_name() {
    assert_eq!(report("a.py", "def solution(board): return []", "")["puzzle"], "distancing");
    assert_eq!(report("a.py", "def solution(n, board): return []", "")["puzzle"], "pillars");
}

#[test]
fn a_syntax_error_is_marked_at_its_column_after_a_tab_and_hangul() {
    let files = [
        ("a.py", "def solution(n, f):\n\treturn ['가나다', $]", "a.py:2:17"),
        ("a.js", "function solution(n, f) {\n\treturn ['가나다', @] }", "a.js:2:17"),
        (
            "a.java",
            "class S { int solution(int n, int[][] f) {\n\treturn \"가나다\" + #; } }",
            "a.java:2:17",
        ),
        ("a.cpp", "int solution(int n, int f) {\n\treturn \"가나다\" + @; }", "a.cpp:2:17"),
    ];
    let folder = Folder::new();
    for (name, source, place) in files {
        let stderr = folder.write(name, source).run(&format!("check {name}")).exits(2).stderr;
        assert!(stderr.contains(&format!("--> {place}")), "{stderr}");
        assert_eq!(stderr.matches('^').count(), 1, "{stderr}");
    }
}
