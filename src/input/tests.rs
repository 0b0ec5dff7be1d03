//! Tests of the reader, on inputs as people write them and on random bytes.

use proptest::collection::vec;
use proptest::prelude::{Strategy, any, proptest};
use proptest::sample::select;
use serde_json::Value;

use super::*;
use crate::locale::{Lang, Msg};
use crate::model::{Options, limits};
use crate::puzzles::tests::{Tested, any_input, seeded};
use crate::puzzles::{Case, Input, with_puzzle};

/// Each case as `arguments`, `arguments -> expected` or `! cause`, with `?` for each warning.
fn summary(text: &str) -> Vec<String> {
    let describe = |found: FoundCase| match found.case {
        Ok(case) => {
            let expected = case.expected.map(|it| format!(" -> {it}")).unwrap_or_default();
            format!(
                "{}{expected}{}",
                case.input.judge_text().replace(' ', ""),
                "?".repeat(found.warnings.len())
            )
        }
        Err(problem) => format!("! {}", Lang::En.say(problem.cause())),
    };
    read(&Msg::text("test"), text.as_bytes(), None).into_iter().map(describe).collect()
}

fn assert_reads(table: &[(&str, &[&str])]) {
    let misread = table.iter().filter(|(text, cases)| summary(text) != *cases);
    let misread: Vec<_> =
        misread.map(|(text, _)| format!("{text}\n  gave {:?}", summary(text))).collect();
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

const NONE: &str = "! No puzzle found in this text.";
const BOARD: &str = r#"2,5,["DCC.B","B*.D."]"#;
const SOLVED_BOARD: &str = r#"2,5,["DCC.B","B*.D."] -> "CDB""#;
const PLAN: &str = "6,[[2,0,0,1],[2,1,1,1]]";
const SOLVED_PLAN: &str = "6,[[2,0,0,1],[2,1,1,1]] -> [[2,0,0],[2,1,1]]";
const ROOMS: &str = r#"[["POO","OXP"],["PPO","OOO"]]"#;

#[test]
fn literals_of_many_languages_are_read() {
    assert_reads(&[
        ("solution(6, vec![vec![2,0,0,1], vec![2,1,1,1]]);", &[PLAN]),
        ("solution(6, [][]int{{2,0,0,1}, {2,1,1,1}})", &[PLAN]),
        ("Solution(6, new int[,] { {2,0,0,1}, {2,1,1,1} });", &[PLAN]),
        ("solution(6, List.of(List.of(2,0,0,1), List.of(2,1,1,1)))", &[PLAN]),
        ("solution(n=6, build_frame=((2,0,0,1), (2,1,1,1),))", &[PLAN]),
        ("solution(6, arrayOf(intArrayOf(2,0,0,1)))", &["6,[[2,0,0,1]]"]),
        ("int frame[2][4] = {{2,0,0,1},{2,1,1,1}};\nint n = 6;", &[PLAN]),
        (
            "frame = [[2,0,0,1],[2,1,1,1]]\nprint(solution(6, frame))  # [[2,0,0],[2,1,1]]",
            &[SOLVED_PLAN],
        ),
        ("6\n[[2 0 0 1]\n [2 1 1 1]]", &[PLAN]),
        ("6, [2,0,0,1],[2,1,1,1]", &[PLAN]),
        ("6, [\n [2,0,0,1], // a pillar :)\n // [9,9,0,1],\n [2,1,1,1],\n]", &[PLAN]),
        ("n: 6\nbuild_frame:\n  - [2,0,0,1]\n  - [2,1,1,1]", &[PLAN]),
        ("{n: 6, buildFrame: [[2,0,0,1],[2,1,1,1]]}", &[PLAN]),
        (r#"solution(2, 5, vec!["DCC.B".to_string(), String::from("B*.D.")])"#, &[BOARD]),
        (r#"print(solution(["DCC.B", "B*.D."]))"#, &[BOARD]),
        ("[['D','C','C','.','B'],['B','*','.','D','.']]", &[BOARD]),
        ("m, n = 2, 5\nboard = ('DCC.B', 'B*.D.')", &[BOARD]),
        ("s = \"\"\"\nDCC.B\nB*.D.\n\"\"\"", &[BOARD]),
        ("[[['P','O','O'],['O','X','P']],[['P','P','O'],['O','O','O']]]", &[ROOMS]),
        (r#"String[][] p = {{"POO","OXP"},{"PPO","OOO"}};"#, &[ROOMS]),
        ("[[POO, OXP], [PPO, OOO]]", &[ROOMS]),
    ]);
}

#[test]
fn escapes_tables_and_spreadsheets_are_read() {
    assert_reads(&[
        ("2, 5, [&quot;DCC.B&quot;,&nbsp;&quot;B&#42;.D.&quot;]", &[BOARD]),
        (r#"| 2 | 5 | \["DCC.B", "B\*.D."\] | "CDB" |"#, &[SOLVED_BOARD]),
        (r#"2,5,"[""DCC.B"",""B*.D.""]",CDB"#, &[SOLVED_BOARD]),
        (r#"{"input": "2, 5, [\"DCC.B\", \"B*.D.\"]", "output": "CDB"}"#, &[SOLVED_BOARD]),
        (r#"2,5," [""DCC.B"",""B*.D.""] ",CDB"#, &[SOLVED_BOARD]),
        (r#"{"board": ["DCC.B", "B*.D."], "expected": " ｃｄｂ "}"#, &[SOLVED_BOARD]),
        ("\"n\",\"build_frame\"\n\"6\",\"[[2,0,0,1],[2,1,1,1]]\"", &[PLAN]),
        (r#""5","[[2,1,0,1]]","[]""#, &["5,[[2,1,0,1]] -> []"]),
        ("1, 5, [“A…A\"]", &[r#"1,5,["A...A"]"#]),
        ("D\tC\tC\t\tB\r\nB\t*\t\tD\t\r\n", &[BOARD]),
        ("A\t\tA\n\t\t\nB\t*\tB\n", &[r#"3,3,["A.A","...","B*B"]"#]),
        ("| D | C | C | . | B |\n|---|---|---|---|---|\n| B | * | . | D | . |", &[BOARD]),
        ("<p>DCC.B<br>\nB*.D.</p>", &[BOARD]),
        ("2 5\nDCC.B\nB*.D.\nCDB\n", &[SOLVED_BOARD]),
        ("P,O,O\nO,X,P\n,,\nP,P,O\nO,O,O\n", &[ROOMS]),
        ("x\ty\ta\tb\n2\t0\t0\t1\n2\t1\t1\t1\n", &["5,[[2,0,0,1],[2,1,1,1]]?"]),
        ("6 2\n2 0 0 1\n2 1 1 1\n\n2 0 0\n2 1 1\n", &[SOLVED_PLAN]),
        ("６，［［２，０，０，１］，［２，１，１，１］］", &[PLAN]),
    ]);
}

#[test]
fn prose_and_code_around_a_case_are_passed_over() {
    assert_reads(&[
        ("Here's why it doesn't work :( (see below\n\nDCC.B\nB*.D.\n\nThat's all.", &[BOARD]),
        ("응시자(P), 빈 테이블(O), 파티션(X)\n[[\"POO\",\"OXP\"],[\"PPO\",\"OOO\"]]", &[ROOMS]),
        ("Example #1: 6, [[2,0,0,1],[2,1,1,1]]", &[PLAN]),
        ("Test 7\n[[2,0,0,1],[2,1,1,1]]", &["5,[[2,0,0,1],[2,1,1,1]]?"]),
        ("Test 7: [[2,0,0,1],[2,1,1,1]]", &["5,[[2,0,0,1],[2,1,1,1]]?"]),
        (
            "D = [(0,1),(1,0)]; W = ['U','D']\ndef solution(n, f):\n    answer = []\n    return answer\nprint(solution(6, [[2,0,0,1],[2,1,1,1]]))",
            &[PLAN],
        ),
        ("/* 5, [[0,0,0,1]] */ 6, [[2,0,0,1],[2,1,1,1]]", &[PLAN]),
        ("print(\"TEST\", solution(2, 5, [\"DCC.B\", \"B*.D.\"]))", &[BOARD]),
    ]);
}

#[test]
fn braces_of_code_are_no_broken_puzzle_file() {
    assert_reads(&[
        (r#"{"a" /*places*/: 1}"#, &[NONE]),
        (r#"{"board" /* rows */ : /* two */ ["DCC.B", "B*.D."]}"#, &[BOARD]),
        ("func main() {\n\tboard := []string{\"DCC.B\", \"B*.D.\"}\n}", &[BOARD]),
        (r#"int main() { std::vector<std::string> board = {"DCC.B", "B*.D."}; }"#, &[BOARD]),
        (r#"class T { public: vector<string> board = {"DCC.B", "B*.D."}; };"#, &[BOARD]),
        (r#"tests := []T{{board: []string{"DCC.B", "B*.D."}, want: "CDB"}}"#, &[SOLVED_BOARD]),
        ("type T = { n: number; board: string[] };\n6, [[2,0,0,1],[2,1,1,1]]", &[PLAN]),
        ("log({\"board\": board, \"n\": n})\n6, [[2,0,0,1],[2,1,1,1]]", &[PLAN]),
    ]);
}

#[test]
fn code_and_prose_are_not_data() {
    let texts = [
        "def peek(grid, x):\n    return grid[x]",
        "if (P[X][O] == 'P' || seen[pp]) move(p.x, p.y);",
        "while (a(x,y) || b(x,y)) step(N, N, [M, M]);",
        "moves = [[0, 1, 0, -1], [1, 0, -1, 0]]\nnames = ['UP', 'DOWN', 'LEFT', 'RIGHT']",
        "dx = [0, 0, 1, 1]\ndy = [1, 1, 0, 0]",
        "board = [[0, 0, 0, 0], [0, 0, 0, 0]]\nsolution(n, board)",
        "for room in places:\n    bad = ['PP', 'POP']\n    kinds = ['P', 'O', 'X']",
        "board = [['.'] * n for _ in range(m)]",
        "class Solution { String[] ways = {\"U\", \"D\"}; }",
        "static FILE *requests;\nstatic FILE *replies;",
        "take(GAP * 0.8, size * LINE_HEIGHT); letters = ('A'..='Z');",
        "| M, N, X | edit |\n| K, D | language |",
        "input = open(name, 'rb')\nbits = ['000', '000', '000']",
        "[PCCP] Week 1 is a long way from being done, as you can see for yourself.",
        "if x then\n  if y then\n    go\n  end\nend",
        "Each command is [x, y, a, b], and a seat one of (P, O, X). See [PCCP] or [1].",
        "`places`의 크기(방의 수) = 5, 좌표 (r1, c1), 응시자(P)",
    ];
    for text in texts {
        assert_reads(&[(text, &[NONE])]);
        assert_reads(&[(&format!("{text}\n\n2, 5, [\"DCC.B\", \"B*.D.\"]"), &[BOARD])]);
        assert_reads(&[(&format!("n = 6\n{text}\nf = [[2,0,0,1],[2,1,1,1]]"), &[PLAN])]);
    }
    assert_reads(&[(
        &format!("{}board = ['DCC.B', 'B*.D.']", "a[i//2] = f(k // 2)\n".repeat(40)),
        &[BOARD],
    )]);
}

#[test]
fn a_text_that_names_its_cases_has_no_others() {
    const WARNED: &str = r#"2,5,["DCC.B","B*.D."]?"#;
    assert_reads(&[
        ("near = [[0,1,0,1],[1,1,1,1]]\nsolution(6, [[2,0,0,1],[2,1,1,1]])", &[PLAN]),
        ("int[][] near = {{0,1,0,1}};\nsolution(6, new int[][]{{2,0,0,1},{2,1,1,1}});", &[PLAN]),
        ("[[0,1,0,-1],[1,0,-1,0]]\n\n입력값 〉 6, [[2,0,0,1],[2,1,1,1]]", &[PLAN]),
        ("board = ['DCC.B', 'B*.D.']\nThat is:\n\nD C C . B\nB * . D .", &[BOARD]),
        ("places\n[[\"POO\",\"OXP\"],[\"PPO\",\"OOO\"]]\nThe second room:\n\nPPO\nOOO", &[ROOMS]),
        ("board = ['DCC.B', 'B*.D.']\nother = ['ABBA']", &[WARNED]),
        (
            "board = ['DCC.B', 'B*.D.']\nother = ['AA']\nsolution(1, 2, other)",
            &[BOARD, r#"1,2,["AA"]"#],
        ),
        (
            "board = [['DCC.B', 'B*.D.'], ['AA']]\nsolution(m[k], n[k], board[k])",
            &[BOARD, r#"1,2,["AA"]"#],
        ),
        ("board = ['DCC.B', 'B*.D.']\n6, [[2,0,0,1],[2,1,1,1]]", &[BOARD, PLAN]),
    ]);
}

#[test]
fn rows_printed_one_a_line_are_one_grid() {
    assert_reads(&[
        ("['D','C','C','.','B']\n['B','*','.','D','.']", &[BOARD]),
        ("[D, C, C, ., B] <- here\n[B, *, ., D, .]", &[BOARD]),
        ("0: [ 'D', 'C', 'C', '.', 'B' ],\n1: [ 'B', '*', '.', 'D', '.' ],", &[BOARD]),
        ("('P','O','O')\n('O','X','P')\n\n('P','P','O')\n('O','O','O')", &[ROOMS]),
        (
            "['A','A']\n['B','B']\n\n['A','.']\n['.','A']",
            &[r#"2,2,["AA","BB"]"#, r#"2,2,["A.",".A"]"#],
        ),
        ("6\n[2,0,0,1] # a pillar\n[2,1,1,1] <- a beam (the last)", &[PLAN]),
        ("n = 6\n1. [2,0,0,1] pillar at 2\n2. [2,1,1,1]", &[PLAN]),
    ]);
}

#[test]
fn a_row_may_share_its_line() {
    const ROOM: &str = r#"[["POOO","OXOP","OOXO"]]"#;
    const LETTERS: &str = r#"2,4,["NRYN","ARYA"]"#;
    let shared = [
        "Input: ROW",
        "입력 ROW",
        "input = ROW",
        "1. ROW",
        "(1) ROW",
        "row 1: ROW",
        "- ROW",
        "1:ROW",
        "ROW <- here",
        "ROW<-here",
        "ROW ← 여기",
        "ROW (see 3)",
        "ROW -> look",
        "ROW  is wrong",
        "ROW\tnote",
    ];
    let blocks = [
        (&["POOO", "OXOP", "OOXO"][..], ROOM),
        (&["P O O O", "O X O P", "O O X O"], ROOM),
        (&["DCC.B", "B*.D."], BOARD),
        (&["NRYN", "ARYA"], LETTERS),
        (&["2 0 0 1", "2 1 1 1"], PLAN),
    ];
    for (rows, case) in blocks {
        let size = if case == PLAN { "6\n" } else { "" };
        for (form, at) in shared.iter().flat_map(|form| (0..rows.len()).map(move |at| (form, at))) {
            let is_name = form.contains(['I', '입', '=']);
            if is_name && (at > 0 || case == PLAN) {
                continue;
            }
            let mut lines: Vec<_> = rows.iter().map(|row| row.to_string()).collect();
            lines[at] = form.replace("ROW", rows[at]);
            assert_reads(&[(&format!("{size}{}\n", lines.join("\n")), &[case])]);
        }
    }
    assert_reads(&[
        ("n = 6\nInput: 2 0 0 1\n# now a beam\n2 1 1 1\nOutput: 2 0 0\n2 1 1", &[SOLVED_PLAN]),
        ("NOTE this one\nNRYN\nARYA\nLOOK at it", &[LETTERS]),
        ("NRYN\nARYA\nOutput: RYAN", &[r#"2,4,["NRYN","ARYA"] -> "RYAN""#]),
        ("POOOO\nOOOOO\nOOOP <- here", &["! Row 3 has 4 cells, not 5."]),
        ("POOOO\nOOOOO\nOOQOP <- here", &["! `Q` is not P, O or X."]),
        ("The numbers 1 0 0 1 put up a pillar.", &[NONE]),
    ]);
}

#[test]
fn the_numbers_of_rows_and_columns_are_not_cells() {
    let html = |rows: [&str; 3]| {
        let row =
            |cells: &str| format!("<tr>\n<td>{}</td>\n</tr>\n", cells.replace(' ', "</td>\n<td>"));
        format!(
            "<table><thead>{}</thead>\n<tbody>{}{}</tbody></table>",
            row(rows[0]),
            row(rows[1]),
            row(rows[2])
        )
    };
    assert_reads(&[
        ("  0 1 2 3 4\n0 D C C . B\n1 B * . D .", &[BOARD]),
        ("\t1\t2\t3\t4\t5\n1\tD\tC\tC\t\tB\n2\tB\t*\t\tD\t", &[BOARD]),
        (",A,B,C,D,E\n1,D,C,C,.,B\n2,B,*,.,D,.", &[BOARD]),
        ("  01234\n0 DCC.B\n1 B*.D.", &[BOARD]),
        ("2 5\n1 DCC.B\n2 B*.D.", &[BOARD]),
        (
            "| | 0 | 1 | 2 | 3 | 4 |\n|:-:|--|--|--|--|--|\n| **0** | **D** | C | C | . | B |\n| 1 | B | * | . | D | . |",
            &[BOARD],
        ),
        (&html(["No. 0 1 2 3 4", "0 <b>D</b> C C . B", "1 B * . D ."]), &[BOARD]),
        ("No. 0 1 2\n0 P O O\n1 O X P\n\nNo. 0 1 2\n0 P P O\n1 O O O", &[ROOMS]),
        ("0 O P\nO X 0", &[r#"[["OOP","OXO"]]?"#]),
        (
            "n = 6\n| No. | x | y | a | b |\n|-|-|-|-|-|\n| 1 | 2 | 0 | 0 | 1 |\n| 2 | 2 | 1 | 1 | 1 |",
            &[PLAN],
        ),
    ]);
}

#[test]
fn repeated_rows_are_all_there() {
    const ROOM: &str = r#"[["POO","OOO","OOO"]]"#;
    const TWICE: &str = r#"[["POX","POX"],["POX","POX"]]"#;
    assert_reads(&[
        (r#"solution([["POX"]*2]*2)"#, &[TWICE]),
        (r#"places = 2 * [2*['POX']]"#, &[TWICE]),
        (r#"solution([["POX" for _ in range(2)] for i in range(2)])"#, &[TWICE]),
        (r#"solution(vec![vec!["POX"; 2]; 2])"#, &[TWICE]),
        (r#"solution([["POO"] + ["OOO"] * 2])"#, &[ROOM]),
        (r#"["P" + "O"*2, "O" * 3] + ["OOO"]"#, &[ROOM]),
        (r#"places = [[['P','O','O']] + [['O','O','O']] *2]"#, &[ROOM]),
        ("6, [[2,0,0,1]] + [[2,1,1,1]] * 1", &[PLAN]),
        ("seen = [[0] * 100000000] * 9\nprint('=' * 99999999)\n6, [[2,0,0,1],[2,1,1,1]]", &[PLAN]),
        (r#"solution([["POOOO"] * n])"#, &["! `*` is not P, O or X."]),
        (r#"places = ["POO", "OOO", "OOO"] + rest"#, &[r#"[["POO","OOO","OOO"]]?"#]),
    ]);
}

#[test]
fn a_row_or_a_command_that_is_left_out_gets_a_warning() {
    assert_reads(&[
        ("POO\nOXP\n\nPPO\nOOO\nXXX", &[r#"[["POO","OXP"],["PPO","OOO","XXX"]]?"#]),
        ("P P O or O O O\nP O O\nO X P", &[r#"[["POO","OXP"]]?"#]),
        ("The first row is PPO\n[\"POO\", \"OXP\"]", &[r#"[["POO","OXP"]]?"#]),
        ("6, [[2,0,0,1],[2,1,1,1]]\nand then [3,1,0,1]", &["6,[[2,0,0,1],[2,1,1,1]]?"]),
    ]);
}

#[test]
fn each_expected_answer_goes_with_its_own_case() {
    const OTHER: &str = r#"1,4,["ABBA"] -> "BA""#;
    assert_reads(&[
        (
            "[(\"CDB\", 2, 5, [\"DCC.B\", \"B*.D.\"]),\n (\"BA\", 1, 4, [\"ABBA\"])]",
            &[SOLVED_BOARD, OTHER],
        ),
        (
            "[[2, 5, [\"DCC.B\", \"B*.D.\"], \"CDB\"], [1, 4, [\"ABBA\"], \"BA\"]]",
            &[SOLVED_BOARD, OTHER],
        ),
        (
            "expected = 'CDB'\nboard = ['DCC.B', 'B*.D.']\nexpected = 'BA'\nboard = ['ABBA']",
            &[SOLVED_BOARD, OTHER],
        ),
        (
            "board = ['DCC.B', 'B*.D.']\nexpected = 'CDB'\nboard = ['ABBA']\nexpected = 'BA'",
            &[SOLVED_BOARD, OTHER],
        ),
        (
            "assertArrayEquals(new int[][]{{2,0,0},{2,1,1}},\n  s.solution(6, new int[][]{{2,0,0,1},{2,1,1,1}}));",
            &[SOLVED_PLAN],
        ),
        ("assert solution(6, [[2,0,0,1],[2,1,1,1]]) == [[2,0,0],[2,1,1]]", &[SOLVED_PLAN]),
        ("5\t[[2,1,0,1]]\t[]", &["5,[[2,1,0,1]] -> []"]),
        (
            "테스트 1\n입력값 〉\t2, 5, [\"DCC.B\", \"B*.D.\"]\n기댓값 〉\t\"CDB\"\n실행 결과 〉\t실행한 결괏값 \"CBD\"이 기댓값 \"CDB\"과 다릅니다.\n테스트 2\n입력값 〉\t1, 4, [\"ABBA\"]\n기댓값 〉\t\"BA\"",
            &[SOLVED_BOARD, OTHER],
        ),
        (
            "[[\"PO\"],[\"PP\"],[\"OP\"],[\"XX\"]] [1,0,1,1]\n[[\"POO\",\"OXP\"],[\"PPO\",\"OOO\"]]",
            &[r#"[["PO"],["PP"],["OP"],["XX"]] -> [1,0,1,1]"#, ROOMS],
        ),
    ]);
}

#[test]
fn damage_is_reported_and_never_read_around() {
    const UNCLOSED: &str = "! This list is never closed.";
    assert_reads(&[
        ("5, [[1,0,0],[1,1,1]]", &["! Command 1 has 3 numbers, not 4."]),
        ("[[1,0,0],[1,1,1]]", &[NONE]),
        (
            "m\tn\tboard\tanswer\n2\t5\t뷘뎀\t\"CDB\"\n2\t5\t[\"DCC.B\", \"B*.D.\"]",
            &["! This row of the table has no list that can be read.", BOARD],
        ),
        ("#REF!\t5\t[\"DCC.B\", \"B*.D.\"]\n2\t5\t[\"DCC.B\", \"B*.D.\"]", &[BOARD, BOARD]),
        (
            "m\tn\tboard\nNaN\t5\t[\"DCC.B\", \"B*.D.\"]\n2\t5\t[\"DCC.B\", \"B*.D.\"]",
            &[BOARD, BOARD],
        ),
        ("\" n \"\t\" build_frame \"\n\"--\"\t\"--\"\n\"6\"\t\"[[2,0,0,1],[2,1,1,1]]\"", &[PLAN]),
        ("5, [[2,0,0,1],[2,x,1,1]]", &["! `x` is not a whole number."]),
        ("5, [[2,0,0,1],[2,1.5,1,1]]", &["! `1.5` is not a whole number."]),
        ("5, [[2,0,0,1],2,1,1,1]", &["! Command 2 has 0 numbers, not 4."]),
        (
            "5, [[2,0,0,1]],[2,1,1,1]]",
            &["! This bracket closes nothing, so the list before it ended too early."],
        ),
        ("5\n2 0 0 1\n2 1 1\n3 0 0 1", &["! Command 2 has 3 numbers, not 4."]),
        ("5\n2 0 0 1\n2 1", &["! Command 2 has 2 numbers, not 4."]),
        ("PO_OP\nOXOOX\nOOOOO\nNote.", &["! `_` is not P, O or X."]),
        ("POOOP\nOX?OX\n?????\nOOOOO", &["! `?` is not P, O or X."]),
        ("6, [[2,0,0,1],[2,1,1,1]]\n5, [[2,0,0,1],[2,1", &[PLAN, UNCLOSED]),
        (
            "2 5 [\"DCC.B\", \"B*.D.\"]\n1 3 [\"ABA\"]\n2 5 [\"DCC.B\", \"B*.D.\"]",
            &[BOARD, "! B appears once, at (0, 1).", BOARD],
        ),
        (
            r#"[{"board": ["DCC.B", "B*.D."]}, {"n": 5}]"#,
            &[BOARD, "! This case has no `places`, `board` or `build_frame`."],
        ),
        (r#"[{"board": ["DCC.B", "B*.D."]}, {"boa"#, &[UNCLOSED]),
        (
            r#"{"board": ["AA"], "board": ["BB"]}"#,
            &["! `board` gives something that this case already has."],
        ),
        (r#"{"board": ["AA"] "turns": 2}"#, &["! This is not a `\"key\": value` pair."]),
        (r#"{"board": ["AA"], "turns": 3}"#, &["! `turns` must be 1 or 2."]),
        (
            r#"{"board": ["AA"], "expected": [1]}"#,
            &["! This is not the kind of answer that the puzzle has."],
        ),
        (r#"{"bord": ["DCC.B", "B*.D."]}"#, &[r#"2,5,["DCC.B","B*.D."]?"#]),
        (r#"{"places": []}"#, &["! This must be a list of rows, with at least one cell."]),
        (r#"[["POO","OXP"],["PPO",5]]"#, &["! `5` is not P, O or X."]),
    ]);
}

#[test]
fn each_limit_is_refused_by_name() {
    let row = format!("\"{}\",", "O".repeat(1_000));
    let texts = [
        (" ".repeat(limits::FILE_BYTES + 1), "16 MiB"),
        (r#"[["POX" * 99] * 99] * 999"#.to_owned(), "1,000,000 characters"),
        ("AA\n\n".repeat(limits::CASES + 1), "400,000 cases"),
        ("[".repeat(33), "limit of 32"),
        ("5, [[2147483648,0,0,1]]".to_owned(), "32 bits"),
        (format!("[\"{}\"]", "O".repeat(1_001)), "1,000 cells a side"),
        (format!("[{}]", "\"OO\",".repeat(1_001)), "1,000 cells a side"),
        (format!("[{}]", row.repeat(251)), "250,000 cells"),
        ("P O\n".repeat(1_001), "1,000 cells a side"),
        ("PO\nOX\n\n".repeat(70_000), "250,000 cells"),
        ("0 0 0 1\n".repeat(100_001), "100,000 commands"),
        (format!("5, [{}]", "[0,0,0,1],".repeat(300_000)), "100,000 commands"),
        ("1001, [[0,0,0,1]]".to_owned(), "limit of 1,000"),
        (format!("5, [{}]", "[0,0,0,1],".repeat(100_001)), "100,000 commands"),
    ];
    for (text, limit) in texts {
        assert!(summary(&text)[0].contains(limit), "{limit}: {:.80}", summary(&text)[0]);
    }
    assert!(read_cases("", format!("[{}]", row.repeat(250)).as_bytes()).is_ok());
}

#[test]
fn warnings_end_with_a_word_that_there_are_more() {
    let found = read(&Msg::text("test"), "[[0,0,0,1]]\n".repeat(10_050).as_bytes(), None);
    let warnings: Vec<_> = found.iter().flat_map(|found| &found.warnings).collect();
    assert_eq!((found.len(), warnings.len()), (10_050, 10_000));
    assert!(warnings[9_999].to_string().contains("too many"));
}

#[test]
fn an_error_shows_a_cut_and_escaped_line_with_the_place_marked() {
    let text = format!("\n{{\"title\": \"{}\x1b[2J\", \"places\": [[\"PQ\"]]}}", "가".repeat(500));
    let shown = read_cases("a\x07.json", text.as_bytes()).unwrap_err().render(Lang::Ko);
    assert!(
        shown.contains("a␇.json:2:533") && shown.contains("`Q`") && shown.contains("␛[2J"),
        "{shown}"
    );
    assert!(
        shown.lines().all(|line| line.chars().count() < 100 && !line.contains(char::is_control))
    );
}

#[test]
fn a_title_is_kept_as_it_was_written() {
    let title = "<b>5, [[0,0,0,1]]</b> &amp; “it's” # \\ \"한\" [[1]]";
    let json = serde_json::json!({ "title": title, "board": ["AA"] }).to_string();
    assert_eq!(read_cases("", json.as_bytes()).unwrap()[0].title, Some(Msg::text(title)));
}

#[test]
fn every_example_is_clean_and_gets_the_answer_that_it_expects() {
    for example in examples::all() {
        let case = example.case();
        assert!(example.load().found[0].warnings.is_empty(), "{}", example.name);
        assert_eq!(
            case.expected.as_deref(),
            Some(&case.solve(Options::default())),
            "{}",
            example.name
        );
    }
}

fn any_spellable_input() -> impl Strategy<Value = Input> {
    any_input().prop_filter("spellable", |input| with_puzzle!(input, it => !it.needs_puzzle_file()))
}

/// The case and its answer in each of the supported forms.
fn spellings(case: &Case) -> Vec<String> {
    let arguments = case.input.judge_text();
    let named = case.input.arguments();
    let answer = case.expected.as_deref().unwrap().to_string();
    let respelled = |text: &str, open, close| text.replace('[', open).replace(']', close);
    let cells = named.values().map(Value::to_string).chain([answer.clone()]).collect::<Vec<_>>();
    let assignments: String =
        named.iter().map(|(name, value)| format!("{name} = {value}\n")).collect();
    let lines = |value: &Value| match value {
        Value::Array(items) => items
            .iter()
            .map(|item| {
                item.to_string()
                    .replace(['[', ']'], "")
                    .replace("\",\"", "\n")
                    .replace(',', " ")
                    .replace('"', "")
            })
            .collect::<Vec<_>>()
            .join(if named.len() == 1 { "\n\n" } else { "\n" }),
        size => size.to_string(),
    };
    vec![
        case.to_json(Lang::En).to_string(),
        format!("{:#}", case.to_json(Lang::En)),
        cells.join("\t"),
        format!("| `{}` |", cells.join("` | `")),
        format!("<tr>\n<td>{}</td>\n</tr>", cells.join("</td>\n<td>").replace('"', "&quot;")),
        format!("테스트 1\n입력값 〉\t{arguments}\n기댓값 〉\t{answer}\n"),
        format!(
            "# solution(5, [[0,0,0,1]])\nprint(solution({}))  # {answer}",
            arguments.replace('"', "'")
        ),
        format!("{assignments}expected = {answer}"),
        format!(
            "assertEquals({}, s.solution({}));",
            respelled(&answer, "{", "}").replacen('{', "new int[]{", 1),
            respelled(&arguments, "{", "}")
        ),
        format!("assert(solution({}) == {answer})", respelled(&arguments, "listOf(", ")")),
        format!(
            "{}\n\nexpected: {answer}\n",
            named.values().map(lines).collect::<Vec<_>>().join("\n")
        ),
    ]
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    vec![
        text.into(),
        format!("\u{feff}{}", text.replace('\n', "\r")).into(),
        format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::EUC_KR.encode(&windows).0.into(),
    ]
}

/// Asserts that whatever is read from the bytes can be shown, solved and traced.
fn survives(bytes: &[u8]) {
    let found = read(&Msg::text("test"), bytes, None);
    assert!(!found.is_empty());
    for FoundCase { case, warnings, .. } in found {
        for problem in warnings.iter().chain(case.as_ref().err()) {
            assert!(!problem.render(Lang::Ko).is_empty());
        }
        if let Ok(case) = case {
            assert_eq!(
                case.trace(Options::default()).unwrap().answer(),
                &case.solve(Options::default())
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_case_reads_back_the_same_from_every_form(input in any_spellable_input()) {
        let mut case = Case::new(input);
        case.expected = Some(case.solve(Options::default()).into());
        for text in spellings(&case) {
            for bytes in encodings(&text) {
                let found = read_cases("", &bytes).unwrap_or_else(|problem| panic!("{text}\n{problem}"));
                assert_eq!(found, std::slice::from_ref(&case), "{text}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_bytes_give_cases_or_an_error(bytes in vec(any::<u8>(), 0..64)) {
        survives(&bytes);
    }

    #[test]
    fn any_jumble_of_likely_pieces_gives_cases_or_an_error(pieces in vec(select(PIECES), 0..40)) {
        survives(pieces.concat().as_bytes());
    }
}

const PIECES: &[&str] = &[
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    ",",
    ":",
    "=",
    ";",
    "\"",
    "'",
    "“",
    "\\",
    "\n",
    "\n",
    "\t",
    " ",
    "|",
    "#",
    "//",
    "/*",
    "0",
    "1",
    "5",
    "-1",
    "P",
    "O",
    "X",
    "A",
    "A",
    ".",
    "*",
    "…",
    "한",
    "&quot;",
    "&",
    "<tr>",
    "<br>",
    "<",
    "\"POX\"",
    "\"AA\"",
    "[0,0,0,1]",
    "[0,0,0]",
    "\"board\":",
    "\"places\":",
    "\"build_frame\":",
    "n",
    "expected",
    "solution",
];
