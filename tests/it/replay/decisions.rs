//! Conditions, and the steps that are marked as deciding.

use serde_json::{Value, json};

use super::{captions, of_kind, rooms, run, steps_of_wrong};
use crate::support::{Folder, solution};

fn marked(steps: &[Value]) -> Vec<&Value> {
    steps.iter().filter(|step| step["marked"] == true).collect()
}

#[test]
fn a_condition_names_the_part_that_settled_it_and_the_step_behind_that() {
    let steps = steps_of_wrong("samples/hidden-collections.py", &rooms(&["POOPO", "OOPXO"]));
    let [added, refused] = marked(&steps)[..] else { panic!("{:?}", marked(&steps)) };
    assert_eq!(added["say"], "Line 19 puts (0, 2) in seen.");
    assert_eq!([&refused["result"], &refused["cause"]], [&json!(false), &added["step"]]);
    assert_eq!(refused["settled_by"], "(v, u) not in seen");
    assert!(refused["source"].as_str().unwrap().starts_with("far < 2 and 0 <= v < 5"));
    let because = format!("is false: (0, 2) was added at step {}.", added["step"]);
    assert!(refused["say"].as_str().unwrap().contains(&because), "{refused}");
}

#[test]
fn a_test_of_many_items_is_not_explained_by_the_last_of_them() {
    let source = "def solution(m, n, b):\n  known = {0, 1}\n  if all(k in known for k in range(m)): return 'A'";
    let steps = run("trace --decisions", r#"1, 2, ["AA"]"#, "a.py", source).exits(0).json_lines();
    let whole = of_kind(&steps, "condition").last().unwrap();
    assert_eq!(whole["say"], "On line 3, `all(k in known for k in range(m))` is true.");
}

#[test]
fn a_condition_that_goes_against_its_operand_is_said_to_be_negated() {
    let source = "def solution(m, n, b):\n  if not (m > 5 or n > 5): return 'A'";
    let steps = run("trace --decisions", r#"1, 2, ["AA"]"#, "a.py", source).exits(0).json_lines();
    let say = of_kind(&steps, "condition").last().unwrap()["say"].as_str().unwrap();
    assert!(say.ends_with("is false: n is 2. It is negated, so the condition is true."), "{say}");
}

#[test]
fn each_everyday_solution_is_marked_on_the_lines_that_decide() {
    let overwritten = rooms(&["OOOPO", "OOOOP", "OOOOO", "POOOO"]);
    let expected: [(&str, &str, &[u8]); 8] = [
        ("distancing-combinations.py", &rooms(&["PXOOO", "OPOOO"]), &[14]),
        ("distancing-nodes.java", &overwritten, &[26, 26]),
        ("distancing-path.js", &rooms(&["POOPO"]), &[10, 10]),
        ("distancing-stack.cpp", &rooms(&["POOPO", "OOPXO"]), &[30, 28]),
        ("pillars-find.js", "5, [[0, 0, 0, 1], [0, 1, 1, 1], [1, 1, 0, 1]]", &[6, 6]),
        ("pillars-padded.java", "5, [[1, 0, 0, 1], [0, 1, 1, 1], [1, 0, 0, 0]]", &[26]),
        ("shisen-heap.py", r#"2, 3, ["A*A", "..."]"#, &[29]),
        ("shisen-structs.cpp", r#"2, 2, ["*A", "A*"]"#, &[35]),
    ];
    for (name, case, lines) in expected {
        let steps = steps_of_wrong(&format!("everyday/{name}"), case);
        let found: Vec<_> = marked(&steps).iter().map(|step| &step["line"]).collect();
        assert_eq!(json!(found), json!(lines), "{name}");
    }
}

#[test]
fn a_program_that_indexes_no_array_still_shows_its_list_and_its_condition() {
    let steps = steps_of_wrong("samples/empty-replay.py", &rooms(&["PPOOO"]));
    let [mark] = marked(&steps)[..] else { panic!("{:?}", marked(&steps)) };
    assert_eq!(mark["source"], "abs(r - s) + abs(c - d) == 2");
    let seats = mark["collections"].as_array().unwrap().iter().find(|it| it["name"] == "seats");
    assert_eq!(seats.unwrap()["cells"], json!([[0, 0], [0, 1]]));
}

#[test]
fn an_endless_recursion_shows_its_lines() {
    let steps = steps_of_wrong("samples/endless-recursion.py", "5, [[0, 0, 0, 1], [0, 0, 0, 0]]");
    assert!(of_kind(&steps, "condition").filter(|step| step["line"] == 5).count() > 100);
    assert_eq!(marked(&steps).len(), 1);
}

#[test]
fn without_the_flag_and_in_a_right_run_nothing_is_marked() {
    let source = solution("samples/hidden-collections.py");
    let basic = run("trace", &rooms(&["POOPO", "OOPXO"]), "a.py", &source).exits(1).json_lines();
    assert!(basic.iter().all(|step| step.get("marked").or(step.get("collections")).is_none()));
    assert_eq!(of_kind(&basic, "condition").chain(of_kind(&basic, "change")).count(), 0);
    let right = run("trace --decisions", &rooms(&["POPOO"]), "a.py", &source).exits(0).json_lines();
    assert!(marked(&right).is_empty());
}

#[test]
fn the_report_quotes_the_marked_lines_and_says_what_was_never_read() {
    let folder = Folder::new();
    folder.write("a.py", solution("samples/one-dependant-short.py"));
    let report = folder.run("check a.py --json").exits(1).json_lines().remove(0);
    assert_eq!(report["decisions"][0]["line"], 18);
    let unread = report["never_read"][0].as_str().unwrap();
    assert!(unread.contains("never reads pillar (1, 1)"), "{unread}");
    let text = folder.run("check a.py").exits(1).stdout;
    assert!(text.contains(unread) && text.contains("a.py:18: if not all("), "{text}");
}

#[test]
fn nothing_is_said_to_be_unread_after_a_read_that_could_not_be_followed() {
    let folder = Folder::new();
    folder.write("a.py", solution("samples/pillars-no-reads.py"));
    let report = folder.run("check a.py --json").exits(1).json_lines().remove(0);
    assert_eq!([&report["never_read"], &report["decisions"][0]["line"]], [&json!([]), &json!(7)]);
}

#[test]
fn a_film_has_conditions_only_if_it_asks_for_them() {
    let folder = Folder::new();
    folder.write("a.py", solution("shisen.py"));
    for decisions in [true, false] {
        let scene =
            format!("case = 'shisen'\nstrategy = 'yours'\ndecisions = {decisions}\nsteps = '0..4'");
        folder.write("a.toml", format!("size = '320x180'\nfps = 2\n[[scene]]\n{scene}"));
        folder.run("record a.toml --solution a.py --subtitles a.srt -o a.mp4 --force").exits(0);
        let subtitles = String::from_utf8(folder.read("a.srt")).unwrap();
        assert_eq!(subtitles.contains("isalpha()` is"), decisions, "{subtitles}");
    }
}

#[test]
fn a_wrong_order_is_marked_where_the_parts_are_returned_and_in_no_helper() {
    let source = "def ok(): return True\ndef solution(n, frame):\n  built = []\n  for x, y, a, b in frame:\n    \
        if ok(): built.append([x, y, a])\n  return built";
    let steps = run("trace --decisions", "5, [[1, 0, 0, 1], [0, 0, 0, 1]]", "a.py", source)
        .exits(1)
        .json_lines();
    assert_eq!(marked(&steps).iter().map(|step| &step["line"]).collect::<Vec<_>>(), [6]);
}

#[test]
fn a_set_is_not_said_to_have_an_item_that_only_its_comparator_finds() {
    let source = "#include <set>\nstruct P { int x, y; bool operator<(const P &o) const { return x < o.x; } };
        std::string solution(int m, int n, std::vector<std::string> b) {
        std::set<P> s = {{1, 2}};
        if (s.count({1, 3})) m = b[0][0];
        return \"A\"; }";
    let said = captions("condition", r#"1, 2, ["AA"]"#, "a.cpp", source);
    assert!(
        said.last().unwrap().ends_with("s has another item that it counts as the same as (1, 3)."),
        "{said:?}"
    );
}

#[test]
fn a_test_is_explained_by_the_cell_that_it_passes_on_and_never_by_itself() {
    let source = "function solution(m, n, b) {
        const seen = [false, false];
        for (let r = 0; r < m; r++) for (let c = 0; c < n; c++)
        if (['.', '*'].includes(b[r][c])) m += 0;
        else if (seen[r + c]) m += 0;
        return 'A' }";
    let said = captions("condition", r#"1, 2, ["AA"]"#, "a.js", source);
    assert!(said[0].ends_with("is false: b[0][0] is 'A', r is 0, c is 0."), "{said:?}");
    assert_eq!(said[1], "On line 5, `seen[r + c]` is false: r is 0, c is 0.");
}

#[test]
fn a_condition_that_took_all_its_parts_is_not_put_down_to_the_last() {
    let source = "def solution(m, n, b):
        if m > 5 or n > 5 or m > n: m += 0
        if m == 1 and n == 2: m += 0
        if m == 1 and n == 3: m += 0
        return b[0][0]";
    let said = captions("condition", r#"1, 2, ["AA"]"#, "a.py", source);
    assert_eq!(
        said.iter().map(|say| say.split_once(". ").unwrap().1).collect::<Vec<_>>(),
        [
            "The 2 tests before it are false too, and so is the condition.",
            "The test before it is true too, and so is the condition.",
            "So the condition is false.",
        ]
    );
}

#[test]
fn a_call_on_the_fields_of_objects_is_explained_by_those_objects() {
    let source = "function solution(m, n, b) {
        const near = Math.max, p = { x: 0, y: 1 }, q = { x: 2, y: 3 };
        if (near(q.x, p.y)) return b[0][0] }";
    let said = captions("condition", r#"1, 2, ["AA"]"#, "a.js", source);
    assert_eq!(
        said,
        ["On line 3, `near(q.x, p.y)` is true: q is {x: 2, y: 3}, p is {x: 0, y: 1}."]
    );
}

#[test]
fn a_collection_of_literals_is_no_reason() {
    let source = "def solution(m, n, b):\n  if b[0][0] not in (\".\", \"*\"): return 'A'";
    let said = captions("condition", r#"1, 2, ["AA"]"#, "a.py", source);
    assert!(said[0].ends_with("is true: b[0][0] is 'A'."), "{said:?}");
}

#[test]
fn a_command_that_erases_another_part_than_its_own_is_marked_where_it_does() {
    let source = "def solution(n, frame):
        built = []
        for x, y, a, b in frame:
            if b:
                built.append([x, y, a])
            else:
                built.remove(next(p for p in built if p[:2] == [x, y]))
        return sorted(built)";
    let case = "5, [[1,0,0,1], [0,1,1,1], [0,1,0,1], [0,1,0,0]]";
    let steps = run("trace --decisions", case, "a.py", source).exits(1).json_lines();
    let [chosen, erased] = marked(&steps)[..] else { panic!("{:?}", marked(&steps)) };
    assert_eq!([&chosen["source"], &chosen["result"]], [&json!("p[:2] == [x, y]"), &json!(true)]);
    assert_eq!(erased["say"], "Line 7 takes [0, 1, 1] from built.");
}

#[test]
fn a_named_arrow_function_that_is_one_expression_is_a_call_like_any_other() {
    let source = "const cell = (r, c) => ({ r, c })
        let calls = 0, count = () => calls += 1
        function solution(m, n, b) {
            const isLetter = (r, c) =>
                count() && b[cell(r, c).r][c] !== '.' // A comment.
            if (isLetter(0, n - 1)) return b[0][0] }";
    let outcome = run("trace --decisions", r#"1, 2, ["AA"]"#, "a.js", source).exits(0);
    assert_eq!(outcome.stderr, "");
    let steps = outcome.json_lines();
    let inner = of_kind(&steps, "condition").next().unwrap();
    assert_eq!([&inner["line"], &inner["variables"]["c"]], [5, 1]);
    let returns: Vec<_> = of_kind(&steps, "return").map(|step| &step["line"]).collect();
    assert_eq!(returns, [2, 1, 5, 6]);
    let basic = run("trace", r#"1, 2, ["AA"]"#, "a.js", source).json_lines();
    assert_eq!(of_kind(&basic, "return").count(), 1);
}

#[test]
fn a_test_that_calls_the_programs_own_function_leads_to_its_return() {
    let sources = [
        (
            "a.py",
            "def is_far(r):\n  return r > 5\ndef solution(m, n, b):\n  if not is_far(m + 1): return b[0][0]",
            "False",
        ),
        (
            "a.js",
            "const is_far = r => r > 5;\nfunction solution(m, n, b) { if (!is_far(m + 1)) return b[0][0] }",
            "false",
        ),
        (
            "a.java",
            "class Solution { boolean is_far(int r) { return r > 5; }\n\
            public String solution(int m, int n, String[] b) { if (!is_far(m + 1)) return \"\" + b[0].charAt(0); return \"\"; } }",
            "false",
        ),
        (
            "a.cpp",
            "bool is_far(int r) { return r > 5; }\n\
            std::string solution(int m, int n, std::vector<std::string> b) { if (!is_far(m + 1)) return {b[0][0]}; return \"\"; }",
            "false",
        ),
    ];
    for (name, source, value) in sources {
        let steps = run("trace --decisions", r#"1, 2, ["AA"]"#, name, source).exits(0).json_lines();
        let step = &of_kind(&steps, "return").next().unwrap()["step"];
        let test = of_kind(&steps, "condition").last().unwrap();
        let reason = format!("is true: is_far(r=2) returned {value} at step {step}.");
        assert!(test["say"].as_str().unwrap().ends_with(&reason), "{name}: {test}");
        assert_eq!(&test["cause"], step, "{name}");
    }
}

#[test]
fn a_break_is_a_step_where_it_leaves_a_loop() {
    let source = "function solution(m, n, b) {
        for (let c = 0; c < n; c++) {
            switch (c) { default:
                break;
            }
            if (c > 5) break;
            if (b[0][c] == 'A')
                break;
        }
        return 'A' }";
    let said = captions("line", r#"1, 2, ["AA"]"#, "a.js", source);
    assert_eq!(said, ["Line 8 leaves the loop, and skips whatever was left of it."]);
}
