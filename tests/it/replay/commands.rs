//! Pillars & Beams, whose structure after each command comes from a call on each prefix.

use serde_json::{Value, json};

use super::{of_kind, run};
use crate::support::{Folder, solution, with_slip};

const CASE: &str = "5, [[0,0,0,1], [0,1,1,1], [1,1,1,1], [3,0,0,1]]";

fn structures(steps: &[Value]) -> Value {
    of_kind(steps, "command")
        .map(|step| json!([step["command"], step["parts"].as_array().unwrap().len()]))
        .collect()
}

#[test]
fn each_commands_lines_come_before_its_structure_in_every_language() {
    for extension in ["py", "js", "java", "cpp"] {
        let name = format!("pillars.{extension}");
        let outcome = run("trace", CASE, &name, &solution(&name)).exits(0);
        assert_eq!(outcome.stderr, "", "{name}");
        let steps = outcome.json_lines();
        assert_eq!(structures(&steps), json!([[0, 1], [1, 2], [2, 2], [3, 3]]), "{name}");
        let rounds: Vec<_> = steps.split(|step| step["kind"] == "command").collect();
        assert!(rounds[..4].iter().all(|round| of_kind(round, "line").count() > 0), "{name}");
        assert_eq!(rounds[4][rounds[4].len() - 2]["kind"], "return", "{name}");
    }
    let steps = run("trace", CASE, "a.py", &solution("pillars.py")).json_lines();
    let xs: Vec<_> = of_kind(&steps, "line")
        .filter(|step| step["line"] == 16)
        .map(|step| &step["variables"]["x"])
        .collect();
    assert_eq!(xs, [0, 0, 1, 3]);
}

#[test]
fn a_command_in_any_language_shows_where_it_parts_from_the_truth_and_what_floats() {
    let glue = "\nimport json\nprint(json.dumps(solution(**json.loads(input()))))\n";
    let source = with_slip("pillars.py", "(x + 1, y, 1)} <= parts", "(x + 1, y, 1)} & parts")
        .replace("__main__", "")
        + glue;
    let folder = Folder::new();
    let steps = folder
        .write("a.py", source)
        .pipe(CASE, "trace - --command 'python3 a.py'")
        .exits(1)
        .json_lines();
    assert_eq!(structures(&steps), json!([[0, 1], [1, 2], [2, 3], [3, 4]]));
    let says = |step: usize, words: &str| steps[step]["say"].as_str().unwrap().contains(words);
    assert!(
        says(1, "as it should")
            && says(2, "although nothing holds it")
            && says(3, "Nothing holds beam (1, 1)"),
        "{steps:?}"
    );
}

#[test]
fn a_loop_that_starts_with_a_whole_branch_on_one_line_is_tied_to_the_commands() {
    let source = "function solution(n, frame) { const built = [];
        for (const [x, y, a, b] of frame) {
            if (b) { built.push([x, y, a]); continue; }
            built.pop();
        }
        return built; }";
    let outcome = run("trace --decisions", "5, [[0,0,0,1], [1,0,0,1]]", "a.js", source).exits(0);
    assert_eq!(outcome.stderr, "");
    let steps = outcome.json_lines();
    let kinds: Vec<_> = steps[..6].iter().map(|step| &step["kind"]).collect();
    assert_eq!(kinds, ["condition", "change", "command"].repeat(2));
}
