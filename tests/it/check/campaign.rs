//! What the cases that are tried can find.

use serde_json::json;

use super::{report, with_slip};
use crate::support::{Folder, project_file, run_to_end, solution};

#[test]
fn slips_that_need_an_edge_two_digits_or_a_long_input_are_caught() {
    let has = "const has = (...part) => parts.has(String(part));";
    let keyed = |key: &str| {
        format!(
            "const has = (...part) => part[0] >= 0 && [...parts.values()].some((it) => ({key})(...it) === ({key})(...part));"
        )
    };
    let slips = [
        ("pillars.js", has, keyed("(x, y, a) => `${x}${y}${a}`")),
        ("pillars.js", has, keyed("(x, y, a) => (x * 10 + y) * 2 + a")),
        (
            "pillars.js",
            "return [...parts.values()].sort(",
            "return [...parts.values()].filter(([x, y]) => y < 100).sort(".into(),
        ),
        (
            "pillars.py",
            "sorted(parts)",
            "sorted(parts, key=lambda p: (p[0] * 100 + p[1], p[2]))".into(),
        ),
        ("pillars.js", "of build_frame", "of build_frame.slice(0, 999)".into()),
        ("shisen.py", "grid[row][c] for", "grid[row][c % 99] for".into()),
        ("shisen.py", "range(r1, r2 + 1)", "range(r1, min(r2, r1 + 50) + 1)".into()),
    ];
    for (name, right, wrong) in slips {
        assert_eq!(report(name, with_slip(name, right, &wrong), "")["verdict"], "wrong", "{wrong}");
    }
}

#[test]
fn sorting_as_text_shrinks_to_two_pillars() {
    let source = with_slip("pillars.py", "sorted(parts)", "sorted(parts, key=str)");
    let report = report("a.py", source, "");
    assert_eq!(report["expected"], json!([[2, 0, 0], [10, 0, 0]]), "{report}");
}

#[test]
fn the_students_own_cases_are_tried_first() {
    let folder = Folder::new();
    folder.write(
        "a.py",
        with_slip("pillars.py", "sorted(parts)", "[] if n == 77 else sorted(parts)"),
    );
    folder.write("own.txt", "77, [[40, 0, 0, 1]]").write("bad.txt", "77, [[40, 0, 7, 1]]");
    let report = &folder.run("check a.py pillars-2 own.txt --json").exits(1).json_lines()[0];
    assert_eq!((&report["cases"], &report["input"]["n"]), (&json!(2), &json!(77)));
    folder.run("check a.py bad.txt").refuses("nothing was checked");
    folder.run("check a.py distancing").refuses("Pillars & Beams");
}

#[test]
fn an_own_case_under_another_rule_is_left_out_with_a_warning() {
    let folder = Folder::new();
    folder.write("a.py", solution("shisen.py"));
    folder.write("own.jsonl", "{\"board\": [\"AA\"]}\n{\"board\": [\"ABAB\"], \"turns\": 2}");
    let stderr = folder.run("check a.py own.jsonl --cases 1").exits(0).stderr;
    assert!(stderr.contains("One case here is not tried"), "{stderr}");
}

/// The whole benchmark takes minutes. This is a seeded slice of it.
#[cfg(unix)]
#[test]
fn no_sampled_mutant_survives_the_default_campaign() {
    let mut benchmark = std::process::Command::new("python3");
    benchmark.arg(project_file("benches/mutants.py")).args([
        env!("CARGO_BIN_EXE_gridstep"),
        "--sample",
        "6",
    ]);
    let output = run_to_end(&mut benchmark);
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && text.matches(" 0 survived").count() == 6, "{text}");
}
