//! `--solution`: a student's own program as a strategy.

mod commands;
mod endings;
mod styles;

use serde_json::Value;

use crate::support::{Folder, Outcome};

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

fn of_kind<'s>(steps: &'s [Value], kind: &'s str) -> impl Iterator<Item = &'s Value> {
    steps.iter().filter(move |step| step["kind"] == kind)
}
