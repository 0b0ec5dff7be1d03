//! Right solutions in many styles. The cells that are shown must be those that they touch.

use serde_json::{Value, json};

use super::{of_kind, run};
use crate::support::solution;

/// No two cells that a turning, a mirroring or a shift would swap are alike all through.
const ROOM: [&str; 5] = ["OOPXO", "PXOOO", "OOXOP", "XOOOO", "OPOPX"];
const BOARD: [&str; 4] = ["B.*.C", "AA..C", "*.DB.", ".*.D*"];

/// `arrays` are those that must be found on the board. The first holds the board itself.
fn follows(name: &str, arrays: &[&str]) -> Vec<Value> {
    let (rows, case) = if name.contains("shisen") {
        (&BOARD[..], json!({ "m": 4, "n": 5, "board": BOARD }))
    } else {
        (&ROOM[..], json!({ "places": [ROOM] }))
    };
    let outcome =
        run("trace", &case.to_string(), &name.replace('/', " "), &solution(name)).exits(0);
    assert_eq!(outcome.stderr, "", "{name}");
    let steps = outcome.json_lines();
    let mut seen: Vec<_> = steps.iter().filter_map(|step| step["array"].as_str()).collect();
    seen.sort_by_key(|array| arrays.iter().position(|it| it == array));
    seen.dedup();
    assert_eq!(seen, arrays, "{name}");

    let mut cells: Vec<Vec<_>> =
        rows.iter().map(|row| row.chars().map(|it| json!(it)).collect()).collect();
    let (mut reads, mut gone) = (0, String::new());
    for step in steps.iter().filter(|step| step["array"] == arrays[0]) {
        let Ok([row, col]) = serde_json::from_value::<[usize; 2]>(step["at"].clone()) else {
            continue;
        };
        if step["value"] != cells[row][col] {
            // Only a tile changes, to nothing, with or without a write that can be seen.
            assert!(step["value"] == "." && cells[row][col] != "*", "{name}: {step}");
            gone += cells[row][col].as_str().filter(|_| step["kind"] == "write").unwrap_or("");
            cells[row][col] = json!(".");
        }
        reads += usize::from(step["kind"] == "read");
    }
    assert!(reads >= 20, "{name} has {reads} reads");
    assert!(gone.is_empty() || gone == "AACCDD", "{name} erases {gone}");
    steps
}

/// Whether these two variables name the cell at each read of an array on a line.
fn assert_variables_name_the_cell(steps: &[Value], array: &str, line: usize, names: [&str; 2]) {
    let reads: Vec<_> =
        of_kind(steps, "read").filter(|it| it["array"] == array && it["line"] == line).collect();
    assert!(reads.len() > 5);
    for step in reads {
        assert_eq!(json!(names.map(|name| &step["variables"][name])), step["at"], "{step}");
    }
}

#[test]
fn python_is_followed() {
    let steps = follows("styles/distancing-search.py", &["room", "visited"]);
    assert_variables_name_the_cell(&steps, "visited", 15, ["nr", "nc"]);
    assert_variables_name_the_cell(&steps, "room", 26, ["r", "c"]);
    let print = of_kind(&steps, "print").next().unwrap();
    assert_eq!([&print["line"], &print["text"]], [&json!(18), &json!("too close 4 3")]);
    follows("styles/distancing-padded.py", &["grid"]);
    follows("styles/shisen-strings.py", &["board"]);
    follows("distancing.py", &["room"]);
    follows("shisen.py", &["grid"]);
}

#[test]
fn javascript_is_followed() {
    let steps = follows("styles/distancing-pairs.js", &["places"]);
    assert_variables_name_the_cell(&steps, "places", 7, ["r", "c"]);
    follows("styles/shisen-class.js", &["cells"]);
    follows("distancing.js", &["room"]);
}

#[test]
fn java_is_followed() {
    let steps = follows("styles/distancing-copied.java", &["map", "dist"]);
    assert_variables_name_the_cell(&steps, "map", 32, ["r", "c"]);
    follows("styles/shisen-builders.java", &["rows"]);
    follows("shisen.java", &["grid"]);
    let steps = follows("distancing.java", &["room"]);
    assert_eq!(of_kind(&steps, "print").next().unwrap()["text"], "판정 0");
}

#[test]
fn cpp_is_followed() {
    let steps = follows("styles/distancing-macros.cpp", &["room", "seen"]);
    assert_variables_name_the_cell(&steps, "room", 27, ["y", "x"]);
    assert_eq!(of_kind(&steps, "print").next().unwrap()["line"], 31);
    let steps = follows("styles/shisen-transposed.cpp", &["grid", "board"]);
    let in_path = |step: &&Value| step["line"] == 14;
    let is_ordered =
        |step: &Value| step["variables"]["x1"].as_i64() <= step["variables"]["x2"].as_i64();
    assert!(of_kind(&steps, "read").filter(in_path).all(is_ordered), "`swap` went unnoticed");
    follows("shisen.cpp", &["board"]);
}

#[test]
fn a_read_names_the_step_that_wrote_its_value() {
    let (case, source) =
        (include_str!("../../data/one-visited.json"), include_str!("../../data/one-visited.py"));
    let steps = run("trace", case, "a.py", source).exits(1).json_lines();
    let is_it = |step: &&Value| step["array"] == "visited" && step["at"] == json!([0, 2]);
    let write = of_kind(&steps, "write").find(is_it).unwrap();
    let read =
        of_kind(&steps, "read").filter(is_it).find(|step| step["variables"]["left"] == 3).unwrap();
    assert_eq!(
        read["say"],
        format!("Line 12 reads visited[0][2]: True, written at step {}.", write["step"])
    );
    assert_eq!(steps.last().unwrap()["answer"], json!([1]));
}

#[test]
fn an_array_that_is_sometimes_the_transpose_is_not_drawn_and_every_line_is_a_step() {
    let source = "def count(g):\n  return sum(g[r][c] == 'P' for r in range(5) for c in range(5))\n\
        def solution(places):\n  return [count(room) - count(list(zip(*room))) for room in places]";
    let outcome = run("trace", &json!([ROOM]).to_string(), "a.py", source).exits(0);
    assert!(outcome.stderr.contains("No array in the code is certain"), "{}", outcome.stderr);
    let steps = outcome.json_lines();
    assert_eq!((of_kind(&steps, "read").count(), of_kind(&steps, "line").count()), (0, 3));
}

#[test]
fn a_negative_index_is_off_the_board_and_python_takes_the_other_end() {
    let source = "def solution(places):\n  return [int(room[-1][1] == 'O' or room[0][0] == 'X') for room in places]";
    let steps = run("trace", &json!([ROOM]).to_string(), "a.py", source).exits(0).json_lines();
    assert_eq!([&steps[0]["at"], &steps[0]["value"]], [&Value::Null, &json!("P")]);
    assert!(steps[0]["say"].as_str().unwrap().ends_with("takes (4, 1)."), "{}", steps[0]);
}

#[test]
fn python_writes_the_targets_of_one_statement_from_the_left() {
    let source = "def solution(m, n, board):\n  b = [list(row) for row in board]\n  \
        for c in range(n - 1):\n    if b[0][c] == b[0][c + 1] != '.': b[0][c] = b[0][c + 1] = '.'\n  return 'A'";
    let steps = run("trace", r#"1, 2, ["AA"]"#, "a.py", source).exits(0).json_lines();
    let written: Vec<_> = of_kind(&steps, "write").map(|step| &step["indices"]).collect();
    assert_eq!(json!(written), json!([[0, 0], [0, 1]]));
}
