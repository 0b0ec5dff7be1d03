//! How a student's wrong answer is shown.

use super::*;

/// All the text on screen at the last step of the case in `text`.
fn final_text(text: &str) -> String {
    let mut app = scene_app(crate::read_cases("", text.as_bytes()).unwrap().remove(0), default());
    paint_at(&mut app, Playhead::resting(usize::MAX));
    screen_text(&app)
}

#[test]
fn only_what_is_right_is_called_right() {
    let wrong = final_text(r#"{"board": ["AA"], "expected": "A", "got": "IMPOSSIBLE"}"#);
    assert!(
        wrong.contains(r#"Your code returns "IMPOSSIBLE""#) && !wrong.contains("expected"),
        "{wrong}"
    );
    let right = final_text(r#"{"board": ["AA"], "expected": "B", "got": "A"}"#);
    assert!(
        right.contains("Your code returns the answer")
            && right.contains(r#"Expected "B", which is not"#),
        "{right}"
    );
}

#[test]
fn a_wrong_answer_ends_on_a_picture_of_what_is_wrong_with_it() {
    let notes = [
        (r#""places": [["POP"]], "got": [1]"#, "these two were missed"),
        (r#""places": [["PXP"]], "got": [0]"#, "partitions separate all"),
        (r#""board": ["ABBA"], "got": "AB""#, "removes A first, but the two A tiles cannot"),
        (r#""board": ["AABB"], "got": "BA""#, "A could go before B"),
        (r#""board": ["AABB"], "got": "AA""#, "removes A next, but no A is on"),
        (r#""board": ["AABB"], "got": "A""#, "tiles still on the board"),
        (r#""board": ["AB", "BA"], "got": "AB""#, "every route of A is"),
        (
            r#""n": 5, "build_frame": [[0,0,0,1], [0,1,0,1]], "got": [[0,1,0]]"#,
            "Nothing holds pillar (0, 1)",
        ),
        (
            r#""n": 5, "build_frame": [[0,0,0,1]], "got": [[0,0,0], [2147483647,-2147483648,1]]"#,
            "It has beam",
        ),
        (
            r#""n": 5, "build_frame": [[0,0,0,1], [1,0,0,1]], "got": [[1,0,0], [0,0,0]]"#,
            "pillar (1, 0) before",
        ),
    ];
    for (fields, note) in notes {
        let words = final_text(&format!("{{{fields}}}"));
        assert!(words.contains(note), "{fields}: {words}");
    }
}
