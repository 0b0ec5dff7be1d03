//! What each release promised. `tests/released` records it, and nothing there may ever change.
//!
//! The program on the released API is a test target of its own, `released_api`.

use serde_json::Value;

use crate::support::{Folder, Outcome, json_lines, project_file};

/// Whether `now` says all that `released` did. An object may have gained keys.
fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            released.iter().all(|(key, value)| now.get(key).is_some_and(|it| keeps(it, value)))
        }
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len() && now.iter().zip(released).all(|(a, b)| keeps(a, b))
        }
        _ => now == released,
    }
}

#[test]
fn every_released_command_still_prints_what_it_did() {
    for command in json_lines("tests/released/commands.jsonl") {
        let arguments: Vec<String> = serde_json::from_value(command["args"].clone()).unwrap();
        let folder = Folder::new();
        let mut program = folder.command("");
        program.args(&arguments).current_dir(project_file("tests/released"));
        let outcome = Outcome::of(program.spawn().unwrap());
        assert_eq!(command["exit"], outcome.code, "{arguments:?}: {}", outcome.stderr);
        let printed = Value::Array(outcome.json_lines());
        assert!(keeps(&printed, &command["stdout"]), "{arguments:?} printed {printed}");
    }
}

#[test]
fn solve_refuses_the_unfinished_board_that_a_release_saved() {
    let stored = std::fs::read(project_file("tests/released/stored/saved-unfinished.json"));
    Folder::new().write("a.json", stored.unwrap()).run("solve a.json").refuses("A appears once");
}
