//! What the report says of a wrong answer.

use serde_json::{Value, json};

use super::{assert_says, report, report_in, report_on_sample, solution, with_slip};
use crate::support::Folder;

#[test]
fn a_wrong_answer_is_shrunk_and_its_cause_named() {
    let slips = [
        ("distancing.py", "distance < 2", "distance < 3", "three cells deep"),
        (
            "distancing.py",
            "0 <= near[0] < 5 and 0 <= near[1] < 5",
            "near[0] < 5 and near[1] < 5",
            "Index -1",
        ),
        ("shisen.js", "isClear(r1, c2) || ", "", "one of the two L"),
        ("shisen.java", "b[1]) || isClear", "b[1]) && isClear", "one of the two L"),
        ("pillars.py", " or (x - 1, y, 1) in parts", "", "right end"),
        ("pillars.cpp", "1) && has(x + 1", "1) || has(x + 1", "One neighbouring beam"),
    ];
    for (name, right, wrong, cause) in slips {
        let report = report(name, with_slip(name, right, wrong), "");
        assert_says(&report, "wrong", "likely_cause", cause);
        let input = &report["input"];
        assert!(input["places"].to_string().matches('P').count() <= 2, "{report}");
        assert!(input["board"].to_string().matches(char::is_uppercase).count() <= 4, "{report}");
        assert!(
            input["build_frame"].as_array().is_none_or(|it| it.len() <= 4 && input["n"] == 5),
            "{report}"
        );
        assert_eq!(
            Folder::new().pipe(&input.to_string(), "solve -").exits(0).json_lines()[0],
            report["expected"]
        );
        assert_ne!(report["got"], report["expected"]);
    }
}

#[test]
fn the_report_draws_the_case_and_saves_it_with_both_answers() {
    let folder = Folder::new();
    folder.write("a.js", with_slip("pillars.js", " || a[2] - b[2]", ""));
    let text = folder.run("check a.js --save bad.json").exits(1).stdout;
    for words in [
        "+===+",
        "the right parts in the wrong order",
        "kind is left out",
        "5, [[0, 0, 0, 1], [0, 1, 1, 1], [0, 1, 0, 1]]",
    ] {
        assert!(text.contains(words), "{text}");
    }
    let saved: Value = serde_json::from_slice(&folder.read("bad.json")).unwrap();
    assert_eq!(saved["got"], json!([[0, 0, 0], [0, 1, 1], [0, 1, 0]]));
    assert_eq!(folder.run("solve bad.json").exits(0).stderr, "");
    folder.run("check a.js --save bad.json").refuses("--force");
}

#[test]
fn stale_globals_are_a_finding_of_their_own() {
    let resets = [
        ("shisen.py", "order.clear()"),
        ("shisen.js", "  order = \"\";"),
        ("shisen.java", "order.setLength(0);"),
        ("shisen.cpp", "order.clear();"),
    ];
    for (name, reset) in resets {
        let report = report(name, with_slip(name, reset, ""), "--cases 20");
        assert_says(&report, "stale-state", "got", "AA");
        assert_eq!(report["after"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn a_search_of_every_order_times_out_and_is_named() {
    let source = solution("shisen.py");
    let search = "
    def search(left: list) -> str | None:
        for letter in filter(joins, left):
            for r, c in tiles[letter]: grid[r][c] = '.'
            rest = search([other for other in left if other != letter])
            for r, c in tiles[letter]: grid[r][c] = letter
            if rest is not None: return letter + rest
        return None if left else ''
    return search(sorted(tiles)) or 'IMPOSSIBLE'";
    let source =
        [source.split("    while tiles").next().unwrap(), &search.replace(" -> str | None", "")]
            .concat();
    assert_says(
        &report("a.py", source, "--timeout 1"),
        "timeout",
        "likely_cause",
        "Every removal order",
    );
}

#[test]
fn the_last_prints_on_the_counterexample_are_shown_as_harmless_text() {
    let source = "def solution(n, f):\n    for i in range(50): print(i)\n    print('\\x1b[2J', len(f))\n    return []";
    let report = report("a.py", source, "");
    let output = report["output"].as_str().unwrap();
    assert!(
        output.starts_with("39\n") && output.ends_with("[2J 1") && !output.contains('\x1b'),
        "{output:?}"
    );
}

#[test]
fn an_answer_that_changes_on_a_repeat_is_reported_as_that() {
    let report = report("a.py", "import os\ndef solution(n, f): return [os.urandom(8).hex()]", "");
    assert_says(&report, "wrong", "message", "different answers");
    assert_eq!(report["likely_cause"], Value::Null);
}

#[test]
fn a_time_out_on_another_case_does_not_hide_the_cause() {
    let source = with_slip("shisen.py", "is_clear(r1, c2) or ", "")
        .replace("    order.clear()", "    order.clear()\n    while (m, n) == (7, 7): pass");
    assert_says(
        &report("a.py", source, "--timeout 1"),
        "wrong",
        "likely_cause",
        "one of the two L",
    );
}

#[test]
fn every_order_is_named_on_a_board_that_can_be_cleared() {
    let source = with_slip(
        "shisen.py",
        "    return \"\".join(order)",
        "    return min(map(''.join, __import__('itertools').permutations(order)), key=lambda _: 0)",
    );
    let report = report("a.py", source, "--timeout 0.5");
    assert_says(&report, "timeout", "likely_cause", "Every removal order");
    assert_ne!(report["expected"], "IMPOSSIBLE");
}

#[test]
fn a_wrong_answer_is_described_by_what_the_solution_does() {
    let slips = [
        (
            "distancing.py",
            "distance < 2",
            "distance < 1",
            "your code passes it although (0, 0) and",
        ),
        ("distancing.py", "distance < 2", "distance < 3", "no two people are within distance 2"),
        ("distancing.py", "return answer", "return [1]", "1 entry for 5 rooms"),
        ("distancing.py", "append(int(", "append(bool(", "returns true for a room"),
        (
            "distancing.py",
            "return answer",
            "return",
            "returns nothing, where the judge expects a list",
        ),
        (
            "shisen.py",
            "sorted(tiles)",
            "sorted(tiles)[::-1]",
            "takes B although A, which comes first",
        ),
        (
            "shisen.py",
            "<= {\".\", letter}",
            "<= {\".\", \"*\", letter}",
            "every path with at most one turn",
        ),
        ("pillars.py", "if is_sound(", "if not _ or is_sound(", "no longer has it although"),
        (
            "pillars.py",
            " or (x - 1, y, 1) in parts",
            "",
            "Command 3, placing pillar (1, 1): your result leaves it out",
        ),
    ];
    for (name, right, wrong, words) in slips {
        assert_says(&report(name, with_slip(name, right, wrong), ""), "wrong", "message", words);
    }
}

#[test]
fn only_the_rooms_that_matter_are_drawn() {
    let source = with_slip("distancing.py", "distance < 2", "distance < 3");
    let text = Folder::new().write("a.py", source).run("check a.py").exits(1).stdout;
    assert!(text.contains("#1") && !text.contains("#2"), "{text}");
}

#[test]
fn no_cause_is_named_when_every_further_case_is_too_slow_to_compare() {
    let source = with_slip("shisen.py", "is_clear(r1, c2) or ", "");
    assert_says(&report("a.py", &source, "--cases 1"), "wrong", "likely_cause", "one of the two L");
    let nap = "    order.clear()\n    if board[0] == 'DBA': __import__('time').sleep(0.5)";
    let slow = report_in(
        &Folder::with_real_time_limits(),
        "a.py",
        source.replace("    order.clear()", nap),
        "--cases 1",
    );
    assert_eq!((&slow["verdict"], &slow["likely_cause"]), (&json!("wrong"), &Value::Null));
}

#[test]
fn prints_stay_readable_around_a_stray_byte() {
    assert_says(
        &report_on_sample("stray-byte.py", ""),
        "wrong",
        "output",
        "대기실\n\u{fffd}\n대기실",
    );
}

#[test]
fn a_part_that_is_only_left_out_of_the_listing_is_not_said_to_be_refused() {
    let report = report_on_sample("listed-not-refused.py", "");
    assert_says(&report, "wrong", "message", "your result leaves it out");
    assert!(!report.to_string().contains("refuses"), "{report}");
}

#[test]
fn an_answer_that_was_never_made_a_list_is_named_and_not_taken_for_a_random_one() {
    let in_python = report_on_sample("returns-map.py", "");
    assert_says(&in_python, "wrong", "message", "returns a map object");
    assert!(!in_python.to_string().contains("random"), "{in_python}");
    let nested = report("a.py", "def solution(n, f): return [(x for x in it) for it in f]", "");
    assert_says(&nested, "wrong", "message", "a generator object");
    let in_javascript = report("a.js", "function solution(n, f) { return new Set(f) }", "");
    assert_says(&in_javascript, "wrong", "message", "returns a Set");
}
