//! `check`, on solutions in all four languages. The wrong ones are the right ones with a slip.

mod campaign;
mod card;
mod explaining;
mod languages;
#[cfg(target_os = "linux")]
mod libcxx;
mod runaways;

use serde_json::Value;

use crate::support::{Folder, solution, with_slip};

/// The report, after making sure that nothing was left behind.
fn report(name: &str, source: impl AsRef<[u8]>, options: &str) -> Value {
    report_in(&Folder::new(), name, source, options)
}

fn report_in(folder: &Folder, name: &str, source: impl AsRef<[u8]>, options: &str) -> Value {
    // Only a test that asks for a time-out should ever meet one.
    let timeout = if options.contains("--timeout") { "" } else { "--timeout 600" };
    let outcome =
        folder.write(name, source).run(&format!("check '{name}' --json {timeout} {options}"));
    assert_eq!(folder.names(), [name]);
    let report = outcome.json_lines().pop().unwrap_or_else(|| panic!("{name}: {}", outcome.stderr));
    outcome.exits(i32::from(report["verdict"] != "pass"));
    report
}

/// The report on one of `tests/solutions/samples`.
fn report_on_sample(name: &str, options: &str) -> Value {
    report(name, solution(&format!("samples/{name}")), options)
}

#[track_caller]
fn assert_says(report: &Value, verdict: &str, key: &str, words: &str) {
    assert!(
        report["verdict"] == verdict && report[key].as_str().is_some_and(|it| it.contains(words)),
        "{report}"
    );
}

/// The ids of the rules whose `holds` is this.
fn rules(report: &Value, holds: Value) -> Vec<&str> {
    let rules = report["rules"].as_array().unwrap().iter().filter(|rule| rule["holds"] == holds);
    rules.map(|rule| rule["rule"].as_str().unwrap()).collect()
}
