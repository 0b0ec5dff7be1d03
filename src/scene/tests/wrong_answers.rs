//! How a student's wrong answer is shown.

use super::*;

fn ending(text: &str) -> String {
    let mut app = scene(crate::read_cases("", text.as_bytes()).unwrap().remove(0), default());
    show(&mut app, Playhead::resting(usize::MAX));
    words(&app)
}

#[test]
fn only_what_is_right_is_called_right() {
    let wrong = ending(r#"{"board": ["AA"], "expected": "A", "got": "IMPOSSIBLE"}"#);
    assert!(
        wrong.contains(r#"Your code returns "IMPOSSIBLE""#) && !wrong.contains("expected"),
        "{wrong}"
    );
    let right = ending(r#"{"board": ["AA"], "expected": "B", "got": "A"}"#);
    assert!(
        right.contains("Your code returns the answer")
            && right.contains(r#"Expected "B", which is not"#),
        "{right}"
    );
}
