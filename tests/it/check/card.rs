//! The rule card.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use super::{report, report_on_sample, rules, solution, with_slip};
use crate::support::{Folder, eventually};

#[cfg(unix)]
#[test]
fn watch_checks_again_on_every_save() {
    let folder = Folder::new();
    folder.write("a.py", with_slip("pillars.py", "sorted(parts)", "[]"));
    let mut child = folder.command("check a.py --watch --cases 50").spawn().unwrap();
    let (stdout, (sender, lines)) = (child.stdout.take().unwrap(), std::sync::mpsc::channel());
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().try_for_each(|line| sender.send(line).ok())
    });
    let mut reports = std::iter::from_fn(|| Some(eventually("a report", || lines.try_recv().ok())));
    let mut await_line = |words| reports.find(|line| line.as_ref().unwrap().contains(words));
    await_line("✗ Wrong: a pillar on the floor");
    folder.write("a.py", solution("pillars.py"));
    await_line("Mended since the last check: a pillar on the floor or a pillar");
    folder.write("a.py", with_slip("pillars.py", "sorted(parts)", "sorted(parts)[::-1]"));
    await_line("Broken since the last check: the order of the answer");
    folder.interrupt(child).exits(130);
}

#[test]
fn the_card_names_the_broken_rules_and_no_others() {
    let slips: [(_, _, _, &[&str]); 7] = [
        ("distancing.js", "near(r, c) > 0", "false", &["neighbours"]),
        ("distancing.py", "distance < 2", "distance < 3", &["three-apart"]),
        ("shisen.py", "sorted(tiles)", "list(tiles)", &["alphabetical-order"]),
        ("pillars.py", "sorted(parts)", "sorted(parts)[::-1]", &["sort-order"]),
        ("pillars.py", " or (x - 1, y, 1) in parts", "", &["pillar-on-a-beam-end"]),
        ("pillars.py", "if not held:", "if not held and y != 5:", &["top-edge"]),
        (
            "pillars.py",
            "(x + 1, y - 1, 0) in parts",
            "((x + 1) % 10, y - 1, 0) in parts",
            &["two-digit-coordinates"],
        ),
    ];
    for (name, right, wrong, broken) in slips {
        let report = report(name, with_slip(name, right, wrong), "--cases 1");
        assert_eq!(report["verdict"], "wrong");
        assert_eq!(rules(&report, json!(false)), broken, "{report}");
        let mut rules = report["rules"].as_array().unwrap().iter();
        let rule = rules.find(|rule| rule["holds"] == false).unwrap();
        let solved = Folder::new().pipe(&rule["input"].to_string(), "solve -");
        assert_eq!(solved.exits(0).json_lines()[0], rule["expected"]);
        assert_ne!(rule["got"], rule["expected"]);
    }
}

#[test]
fn no_rule_is_tried_after_an_answer_that_is_misshapen_or_always_the_same() {
    for (answer, broken) in [("[1]", "nobody-near"), ("[1] * 5", "neighbours")] {
        let report = report("a.py", format!("def solution(places): return {answer}"), "");
        assert_eq!(rules(&report, json!(false)), [broken]);
        assert!(rules(&report, Value::Null).len() > 10);
    }
}

#[test]
fn the_card_shows_three_rules_in_full_in_either_language() {
    let folder = Folder::new();
    folder.write(
        "a.py",
        with_slip("shisen.py", "return is_clear(r1, c2) or", "return (r1 == r2 or c1 == c2) and"),
    );
    for (lang, in_full, further) in
        [("en", "✗ Wrong: ", "✗ Also wrong: down, then left"), ("ko", "✗ 틀림: ", "그 밖에")]
    {
        let text = folder.run(&format!("check a.py --lang {lang}")).exits(1).stdout;
        assert!(text.matches(in_full).count() == 3 && text.contains(further), "{text}");
    }
}

#[test]
fn verdicts_that_leak_between_rooms_break_no_rule_of_distance() {
    let reversed = with_slip("distancing.py", "return answer", "return answer[::-1]");
    for report in [report_on_sample("flag-not-reset.py", ""), report("a.py", reversed, "")] {
        assert_eq!(rules(&report, json!(false)), ["rooms-are-separate"], "{report}");
        assert_eq!(rules(&report, Value::Null), [""; 0]);
    }
}

#[test]
fn the_card_agrees_with_the_likely_cause_about_a_missed_dependant() {
    let report = report_on_sample("one-dependant-short.py", "");
    assert!(report["likely_cause"].as_str().unwrap().contains("does not check the pillar"));
    assert!(rules(&report, json!(false)).contains(&"every-dependant-counts"), "{report}");
}

#[test]
fn a_search_that_visits_each_cell_from_one_side_only_breaks_a_rule() {
    let report = report_on_sample("visited-without-heading.java", "");
    assert_eq!(rules(&report, json!(false)), ["two-ways-to-a-cell"]);
}

#[test]
fn wrong_code_never_gets_full_marks() {
    let slips = [
        ("    order.clear()", "", "fresh-start"),
        ("    order.clear()", "    order.clear()\n    if m * n > 20: return ''", "rules-together"),
    ];
    for (right, wrong, rule) in slips {
        let report = report("a.py", with_slip("shisen.py", right, wrong), "");
        assert_eq!(rules(&report, json!(false)), [rule]);
    }
}

#[test]
fn a_rules_case_is_not_printed_again_when_it_is_the_counterexample() {
    let folder = Folder::new();
    folder.write("a.js", solution("everyday/pillars-splice.js"));
    let report = folder.run("check a.js").exits(1).stdout;
    assert!(report.contains("The counterexample above shows this."), "{report}");
    assert_eq!(report.matches("Your code returns  ").count(), 1, "{report}");
}
