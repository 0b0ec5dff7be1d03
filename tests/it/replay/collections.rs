//! A program's collections: what is listed, what is drawn, and what logging must leave alone.

use serde_json::{Value, json};

use super::{captions, of_kind, rooms, run, steps_of_wrong};
use crate::support::solution;

const PAIR: &str = r#"1, 2, ["AA"]"#;

fn collection<'s>(step: &'s Value, name: &str) -> Option<&'s Value> {
    step["collections"].as_array()?.iter().find(|it| it["name"] == name)
}

/// What a collection has drawn under `key` after each of its changes.
fn drawn(steps: &[Value], name: &str, key: &str) -> Vec<Value> {
    let changes = of_kind(steps, "change").filter(|step| step["collection"] == name);
    changes.map(|step| collection(step, name).unwrap()[key].clone()).collect()
}

#[test]
fn a_set_and_a_queue_of_cells_are_drawn_as_they_change() {
    let steps = steps_of_wrong("samples/hidden-collections.py", &rooms(&["POOPO", "OOPXO"]));
    let first_three = json!([[[0, 0]], [], [[1, 0]]]);
    assert_eq!(json!(drawn(&steps, "todo", "cells")[..3]), first_three);
    assert_eq!(drawn(&steps, "seen", "cells")[0], json!([[0, 0]]));
    let first = of_kind(&steps, "change").next().unwrap();
    let todo = json!({ "name": "todo", "size": 1, "text": "[(0, 0, 0)]", "cells": [[0, 0]] });
    assert_eq!(collection(first, "todo"), Some(&todo));
    assert!(collection(first, "room").unwrap()["cells"].is_null(), "an input is never drawn");
    assert!(steps.iter().all(|step| step["collections"].is_array()));
}

#[test]
fn cells_are_found_in_objects_in_nested_pairs_and_with_the_column_first() {
    let case = rooms(&["OOOPO", "OOOOP", "OOOOO", "POOOO"]);
    let steps = steps_of_wrong("everyday/distancing-nodes.java", &case);
    assert_eq!(drawn(&steps, "q", "cells")[0], json!([[0, 3]]));
    let first = of_kind(&steps, "change").find(|it| it["collection"] == "q").unwrap();
    assert_eq!(collection(first, "q").unwrap()["text"], "[Node(x=0, y=3, depth=0)]");

    let steps = steps_of_wrong("everyday/distancing-stack.cpp", &rooms(&["POOPO", "OOPXO"]));
    assert!(drawn(&steps, "st", "cells").contains(&json!([[0, 1], [1, 0]])));
    let steps = steps_of_wrong("everyday/distancing-path.js", &rooms(&["POOPO"]));
    assert!(drawn(&steps, "path", "cells").contains(&json!([[0, 0], [0, 1], [0, 2]])));
    let steps = steps_of_wrong("everyday/shisen-heap.py", r#"2, 3, ["A*A", "..."]"#);
    assert!(drawn(&steps, "self.tiles", "cells").contains(&json!([[0, 0], [0, 2]])));
}

#[test]
fn parts_are_found_in_a_list_and_in_arrays_with_a_border() {
    let plan = "5, [[0, 0, 0, 1], [0, 1, 1, 1], [1, 1, 0, 1]]";
    let steps = steps_of_wrong("everyday/pillars-find.js", plan);
    assert_eq!(drawn(&steps, "answer", "parts").pop(), Some(json!([[0, 0, 0], [0, 1, 1]])));

    let plan = "5, [[1, 0, 0, 1], [0, 1, 1, 1], [1, 0, 0, 0]]";
    let steps = steps_of_wrong("everyday/pillars-padded.java", plan);
    let written: Vec<_> = of_kind(&steps, "write").map(|step| &step["at"]).collect();
    assert_eq!(json!(written), json!([[1, 0, 0], [0, 1, 1], [1, 0, 0]]));

    let plan = "5, [[1, 0, 0, 1], [0, 1, 1, 1], [0, 1, 0, 1]]";
    let steps = steps_of_wrong("samples/pillars-no-reads.py", plan);
    assert!(of_kind(&steps, "read").any(|it| it["array"] == "up" && it["at"] == json!([1, 0, 0])));
}

/// The proof scenes share a process, so none may depend on how the one before it ended.
#[test]
fn cells_are_proved_whatever_a_call_leaves_behind_and_however_it_ends() {
    let python = |ending: &str| {
        format!(
            "import os, sys\nfound = []\ndef solution(places):\n  for r in range(5):\n    for c in range(5):\n      \
             if places[0][r][c] == 'P': found.append((r, c))\n  print(found)\n  if places[1][4] != 'OOOOO':\n    {ending}\n  return [1] * 5"
        )
    };
    let javascript = |ending: &str| {
        format!(
            "const found = [];\nfunction solution(places) {{\n  for (let r = 0; r < 5; r++)\n    for (let c = 0; c < 5; c++)\n      \
             if (places[0][r][c] === 'P') found.push([r, c]);\n  if (places[1][4] !== 'OOOOO') {{\n    {ending}\n  }}\n  return [1, 1, 1, 1, 1];\n}}"
        )
    };
    let programs = [
        ("a.py", python("sys.stdout.close()")),
        ("a.py", python("raise ValueError")),
        ("a.py", python("while True: r += 1")),
        ("a.py", python("print('bye'); os._exit(0)")),
        ("a.js", javascript("throw new Error();")),
        ("a.js", javascript("for (let i = 0; ; ) { try { i++; } catch { i--; } }")),
        ("a.js", javascript("process.exit(0);")),
    ];
    for (name, source) in programs {
        let outcome = run("trace --decisions", &rooms(&["OPOOO", "OOOOP"]), name, &source);
        let cells = drawn(&outcome.exits(0).json_lines(), "found", "cells");
        assert_eq!(json!(cells), json!([[[0, 1]], [[0, 1], [1, 4]]]), "{source}");
    }
}

#[test]
fn numbers_that_only_look_like_cells_stay_text() {
    let source = "def solution(places):\n  ways = [(0, 1), (1, 0)]\n  counts = []\n  for room in places:\n    \
        counts.append((sum(row.count('P') for row in room) % 5, len(counts)))\n  return [1] * 5";
    let steps = run("trace --decisions", &rooms(&["POOOP"]), "a.py", source).exits(0).json_lines();
    let last = of_kind(&steps, "change").last().unwrap();
    assert_eq!(
        collection(last, "counts").unwrap()["text"],
        "[(2, 0), (0, 1), (0, 2), (0, 3), (0, 4)]"
    );
    assert!(!json!(steps).to_string().contains("\"cells\""));
}

#[test]
fn a_long_collection_keeps_its_size_and_says_that_it_is_cut() {
    let source = "def solution(places):\n  many = list(range(1000))\n  return [1] * 5";
    let steps = run("trace --decisions", &rooms(&[]), "a.py", source).exits(0).json_lines();
    let many = collection(of_kind(&steps, "return").next().unwrap(), "many").unwrap();
    assert!(many["size"] == 1000 && many["text"].as_str().unwrap().ends_with("149, …]"), "{many}");
}

#[test]
fn reads_through_a_row_and_arrays_with_holes_are_on_the_board() {
    let steps = steps_of_wrong("samples/row-alias.py", &rooms(&["OOOOO", "OPOPO"]));
    let on_line_8 = of_kind(&steps, "read").filter(|it| it["array"] == "line" && it["line"] == 8);
    assert_eq!(json!(on_line_8.map(|it| &it["at"]).collect::<Vec<_>>()), json!([[1, 2], [1, 4]]));

    let steps = steps_of_wrong("samples/holes-visited.js", &rooms(&["POOOO", "POOOO"]));
    assert!(of_kind(&steps, "write").any(|it| it["array"] == "seen" && it["at"] == json!([0, 1])));
}

#[test]
fn a_row_that_is_replaced_as_a_string_is_a_step() {
    let steps = steps_of_wrong("samples/row-replace.py", r#"1, 6, ["ABBACC"]"#);
    assert_eq!(
        of_kind(&steps, "change").next().unwrap()["say"],
        "Line 9 sets board[0] to 'A..ACC'."
    );
}

/// Each program counts the calls of its own methods, and answers wrongly if there are too many.
#[test]
fn logging_uses_nothing_up_and_calls_none_of_the_programs_own_code() {
    for extension in ["py", "js", "java", "cpp"] {
        let name = format!("unusual.{extension}");
        let source = solution(&format!("samples/{name}"));
        let outcome =
            run("trace --decisions", &rooms(&["POOPO", "OOPXO"]), &name, &source).exits(0);
        assert_eq!(outcome.stderr, "", "{name}");
        let steps = outcome.json_lines();
        assert!(of_kind(&steps, "condition").count() > 20, "{name}");
        assert!(json!(steps).to_string().contains("\"cells\""), "{name}");
    }
}

#[test]
fn a_change_in_an_arrow_case_is_a_step_on_its_line() {
    let source = "import java.util.*; class S { String solution(int m, int n, String[] b) {
        Deque<Integer> q = new ArrayDeque<>();
        switch (m) { case 1 -> q.add(7); default -> q.clear(); }
        int first = switch (m) { case 1 -> q.poll(); default -> 0; };
        q.add(8);
        return b[0].charAt(0) + \"\"; } }";
    let said = captions("change", PAIR, "a.java", source);
    assert_eq!(said, ["Line 3 puts 7 in q.", "Line 4 takes 7 from q.", "Line 5 puts 8 in q."]);
}

#[test]
fn enums_and_inherited_fields_show_what_they_hold() {
    let source = "from enum import Enum, IntEnum\nKind = IntEnum('Kind', 'PILLAR BEAM', start=0)\n\
        class Way(Enum):\n  UP = 0\n  DOWN = 1\nclass Point:\n  def __init__(self): self.x = 3\nclass Tile(Point): pass\n\
        def solution(m, n, b):\n  seen = [(Kind.BEAM, Way.UP)]\n  if (1, Way.DOWN) in seen: pass\n  \
        seen.append((Kind.PILLAR, Way.DOWN, Tile()))\n  return b[0][0]";
    let said = captions("change", PAIR, "a.py", source);
    assert_eq!(said, ["Line 12 puts (0, <Way.DOWN>, Tile(x=3)) in seen."]);
    let said = captions("condition", PAIR, "a.py", source);
    assert!(said[0].ends_with("seen does not have (1, <Way.DOWN>)."), "{said:?}");
}

#[test]
fn one_change_is_one_step() {
    let source = "class Bag:\n  def __init__(self): self.items = []\n  def add(self, item): self.items.append(item)\n\
        def solution(m, n, b):\n  bag = Bag()\n  bag.add(b[0][0])\n  return 'A'";
    assert_eq!(captions("change", PAIR, "a.py", source), ["Line 3 puts 'A' in self.items."]);

    for statement in
        ["b[r][c] = '.', gone.push_back('A')", "b[r][c] = '.', gone.insert(gone.end(), 'A')"]
    {
        let source = format!(
            "std::string solution(int m, int n, std::vector<std::string> b) {{
            std::vector<char> gone;
            for (int r = 0; r < m; r++) for (int c = 0; c < n; c++)
            if (b[r][c] == 'A') {statement};
            return \"A\"; }}"
        );
        assert_eq!(captions("change", PAIR, "a.cpp", &source), ["Line 4 puts 'A' in gone."; 2]);
        assert_eq!(captions("write", PAIR, "a.cpp", &source).len(), 2);
    }
}

#[test]
fn indices_that_for_in_gives_as_strings_are_on_the_board() {
    let source = "function solution(m, n, b) { for (const r in b) for (const c in b[r]) m = b[r][c]; return 'A' }";
    let said = captions("read", PAIR, "a.js", source);
    assert_eq!(said, ["Line 1 reads b[0][0]: 'A'.", "Line 1 reads b[0][1]: 'A'."]);
}
