//! Programs that crash, hang, do too much or cannot be traced, and what is said of them.

use serde_json::{Value, json};

use super::{of_kind, run, run_in};
use crate::support::{Folder, solution, with_slip};

const CASE: &str = r#"2, 2, ["A.", ".A"]"#;

/// Each reads a cell on line 2, and then does this on line 3.
fn programs([python, javascript, java, cpp]: [&str; 4]) -> [(&'static str, String); 4] {
    [
        ("a.py", format!("def solution(m, n, b):\n  c = b[0][0]\n  {python}\n  return c")),
        (
            "a.js",
            format!("function solution(m, n, b) {{\nlet c = b[0][0]\n{javascript}\nreturn c }}"),
        ),
        (
            "a.java",
            format!(
                "class S {{ String solution(int m, int n, String[] b) {{\nchar c = b[0].charAt(0);\n{java}\nreturn \"A\"; }} }}"
            ),
        ),
        (
            "a.cpp",
            format!(
                "std::string solution(int m, int n, std::vector<std::string> b) {{\nchar c = b[0][0];\n{cpp}\nreturn \"A\"; }}"
            ),
        ),
    ]
}

fn ending(steps: &[Value]) -> Value {
    let last = steps.last().unwrap();
    json!([last["kind"], last["line"], last["answer"]])
}

#[test]
fn a_crash_ends_on_its_line_after_the_access_off_the_board() {
    for (name, source) in
        programs(["c = b[m][0]", "c = b[m][0]", "c = b[m].charAt(0);", "c = b[m][0];"])
    {
        let steps = run("trace", CASE, name, &source).exits(1).json_lines();
        assert_eq!(ending(&steps), json!(["crash", 3, null]), "{name}");
        assert_eq!(steps[1]["say"], "Line 3 reads b[2], which is off the board.", "{name}");
        assert_eq!(steps.len(), 3, "{name}");
    }
}

#[test]
fn a_hang_says_where_its_log_was_cut_and_ends_on_its_line() {
    let endless = "while (m > 0) n++;";
    for (name, source) in
        programs(["while m > 0: n += 1", endless, endless, "for (volatile int i = 0;;) i = 0;"])
    {
        let outcome =
            run_in(&Folder::with_real_time_limits(), "trace", CASE, name, &source).exits(1);
        assert!(outcome.stderr.contains("The log is full"), "{}", outcome.stderr);
        let steps = outcome.json_lines();
        assert_eq!(
            (ending(&steps), of_kind(&steps, "cut").count()),
            (json!(["hang", 3, null]), 1),
            "{name}"
        );
    }
}

#[test]
fn a_large_table_that_is_filled_while_the_file_loads_leaves_the_log_to_the_call() {
    let fill = "for (int i = 0; i < 90000; i++) t[i / 300][i % 300] = 1; return t; }";
    let tables = [
        "\ndef make():\n  t = [[0] * 300] * 300\n  for i in range(90000): t[i // 300][i % 300] = 1\nmake()".into(),
        format!("\nfunction make(t) {{ {}\nconst big = make(Array(300).fill([]));", fill.replace("int", "let").replace("i / 300", "0")),
        format!("\nclass T {{ static int[][] big = make(new int[300][300]); static int[][] make(int[][] t) {{ {fill} }}"),
        format!("\nint t[300][300]; auto make() {{ std::string unused; {fill} auto big = make();"),
    ];
    for ((name, source), table) in programs([""; 4]).into_iter().zip(tables) {
        for command in ["trace", "trace --decisions"] {
            let with_table = run(command, CASE, name, &(source.clone() + &table)).exits(0);
            assert_eq!(with_table.stderr, "", "{name}");
            assert_eq!(with_table.stdout, run(command, CASE, name, &source).stdout, "{name}");
        }
    }
}

#[test]
fn a_long_run_is_cut_and_still_ends_on_its_answer() {
    let source =
        "function solution(m, n, b) { let c; for (let i = 0; i < 1e6; i++) c = b[0][0]; return c }";
    let steps = run("trace", CASE, "a.js", source).exits(0).json_lines();
    assert!(steps.len() < 30_000);
    assert_eq!(
        (&steps[steps.len() - 2]["kind"], ending(&steps)),
        (&json!("cut"), json!(["answer", null, "A"]))
    );
}

#[test]
fn a_program_that_probes_would_change_or_break_shows_only_its_answer() {
    let programs = [
        (
            "a.js",
            "function solution(m, n, b) { return String(solution).length < 99 ? b[0][0] : 'B' }",
            "ends differently",
        ),
        (
            "a.java",
            "class GridstepTrace {} class S { String solution(int m, int n, String[] b) { return \"A\"; } }",
            "does not compile",
        ),
    ];
    for (name, source, why) in programs {
        let outcome = run("trace", CASE, name, source).exits(0);
        assert!(outcome.stderr.contains(why), "{}", outcome.stderr);
        let steps = outcome.json_lines();
        assert_eq!((steps.len(), ending(&steps)), (1, json!(["answer", null, "A"])));
    }
}

#[test]
fn prints_that_look_like_the_log_do_no_harm() {
    let source = "def solution(m, n, b):\n  for entry in 'A 99 [1]', 'I 0 1', 'V 77 1', 'X', 'X', 'W 5', 'L 999', 'H 9 9', 'K 9 true', 'J 9':\n    print('\\x1f\\1\\x1e' + entry)\n  return b[0][0]";
    assert_eq!(
        run("trace --every-line --decisions", CASE, "a.py", source)
            .exits(0)
            .json_lines()
            .pop()
            .unwrap()["answer"],
        "A"
    );
}

#[test]
fn solve_prints_their_answer_and_fails_if_it_is_wrong() {
    assert_eq!(run("solve", CASE, "a.py", &solution("shisen.py")).exits(0).stdout, "\"A\"\n");
    let wrong = run("solve", CASE, "a.py", "def solution(m, n, b): return 'IMPOSSIBLE'").exits(1);
    assert!(
        wrong.stdout == "\"IMPOSSIBLE\"\n" && wrong.stderr.contains("Case 1"),
        "{}",
        wrong.stderr
    );
    run("solve", CASE, "a.py", &solution("pillars.py")).refuses("has no case of that");
}

#[test]
fn nothing_but_the_command_line_names_a_program() {
    let folder = Folder::new();
    folder.write("a.py", solution("shisen.py")).write(
        "a.toml",
        "size = '320x180'\n[[scene]]\ncase = 'shisen'\nstrategy = 'yours'\nsteps = '0..2'",
    );
    for command in [
        "solve shisen --strategy yours",
        "record shisen --compare yours,routes -o a.gif",
        "record a.toml -o a.gif",
    ] {
        folder.run(command).refuses("--solution FILE");
    }
    folder.run("record a.toml -o a.gif --solution a.py").exits(0);
    assert!(folder.read("a.gif").starts_with(b"GIF"));
}

#[test]
fn a_saved_stale_failure_replays_with_its_earlier_call() {
    let resets = [
        ("shisen.py", "order.clear()"),
        ("shisen.js", "  order = \"\";"),
        ("shisen.java", "order.setLength(0);"),
        ("shisen.cpp", "order.clear();"),
    ];
    for (name, reset) in resets {
        let folder = Folder::new();
        folder.write(name, with_slip(name, reset, ""));
        folder.run(&format!("check {name} --cases 20 --save a.json")).exits(1);
        assert_eq!(folder.run("solve a.json").exits(0).stdout.lines().count(), 1);
        let steps = folder.run(&format!("trace a.json --solution {name}")).exits(1).json_lines();
        assert_eq!(steps.last().unwrap()["answer"], "AA", "{name}");
        let ends = of_kind(&steps, "return").filter(|it| it["value"] == "AA").count();
        let earlier_ends = of_kind(&steps, "return")
            .filter(|it| it["value"] == "A" && it["say"].to_string().contains("solution"));
        assert_eq!([ends, earlier_ends.count()], [1, 0], "only the last call is shown: {name}");
    }
}

#[test]
fn the_log_survives_whatever_a_program_does_to_its_output() {
    for (name, source) in programs([
        "import io, sys; sys.stdout.close(); sys.stdout = io.StringIO()",
        "process.stdout.write = console.log = () => {}",
        "System.out.close(); System.setOut(new java.io.PrintStream(new java.io.ByteArrayOutputStream()));",
        "fclose(stdout);",
    ]) {
        let steps = run("trace", CASE, name, &source).exits(0).json_lines();
        assert_eq!(of_kind(&steps, "return").count(), 1, "{name}");
    }
}

#[test]
fn probes_break_no_statement_that_ends_in_a_comment_and_no_narrowed_return() {
    let programs = [
        (
            "a.js",
            "function solution(m, n, b) {\n  let c = b[0][0] // first\n  if (m) return c // done\n}",
        ),
        (
            "a.java",
            "class S { byte one() { return 1; } Runnable none() { return () -> {}; }\n\
            String solution(int m, int n, String[] b) { return \"\" + b[0].charAt(one() - 1); } }",
        ),
    ];
    for (name, source) in programs {
        let outcome = run("trace", CASE, name, source).exits(0);
        assert_eq!((&*outcome.stderr, of_kind(&outcome.json_lines(), "read").count()), ("", 1));
    }
}
