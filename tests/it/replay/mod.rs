//! `--solution`: a student's own program as a strategy.

mod collections;
mod commands;
mod decisions;
mod endings;
mod models;
mod styles;

use serde_json::{Value, json};

use crate::support::{Folder, Outcome, solution};

/// Runs a command on a case and a program, after which nothing may be left behind.
fn run(command: &str, case: &str, name: &str, source: &str) -> Outcome {
    run_in(&Folder::new(), command, case, name, source)
}

fn run_in(folder: &Folder, command: &str, case: &str, name: &str, source: &str) -> Outcome {
    let outcome =
        folder.write(name, source).pipe(case, &format!("{command} - --solution '{name}'"));
    assert_eq!(folder.names(), [name]);
    outcome
}

/// The steps with `--decisions` of a wrong solution in `tests/solutions`.
fn steps_of_wrong(name: &str, case: &str) -> Vec<Value> {
    let outcome = run("trace --decisions", case, &name.replace('/', " "), &solution(name)).exits(1);
    assert!(!outcome.stderr.contains("warning"), "{name}: {}", outcome.stderr);
    outcome.json_lines()
}

/// Five rooms, of which the first starts with these rows and all else is empty tables.
fn rooms(rows: &[&str]) -> String {
    let mut places = [["OOOOO"; 5]; 5];
    places[0][..rows.len()].copy_from_slice(rows);
    json!({ "places": places }).to_string()
}

fn of_kind<'s>(steps: &'s [Value], kind: &'s str) -> impl Iterator<Item = &'s Value> {
    steps.iter().filter(move |step| step["kind"] == kind)
}

/// The captions of one kind of step, with `--decisions`, whether the program is right or wrong.
fn captions(kind: &str, case: &str, name: &str, source: &str) -> Vec<String> {
    let outcome = run("trace --decisions", case, name, source);
    assert!(!outcome.stderr.contains("warning"), "{name}: {}", outcome.stderr);
    of_kind(&outcome.json_lines(), kind).map(|step| step["say"].as_str().unwrap().into()).collect()
}
