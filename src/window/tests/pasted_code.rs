//! Mending a solution that is pasted, and has no file.

use bevy::input::keyboard::KeyCode::*;

use super::solutions::{WRONG, fixed_source};
use super::test_window::TestWindow;
use crate::scene::Cases;
use crate::window::dialog::Dialog;

const ALWAYS_SAFE: &str = "def solution(places):\n    return [1] * len(places)\n";
const BUILDS_NOTHING: &str = "def solution(n, build_frame):\n    return []\n";

/// Pastes a solution and agrees to run it, which leaves the window on its card.
fn checked<'w>(window: &'w mut TestWindow, source: &str) -> &'w mut TestWindow {
    assert_eq!(window.paste_code(source).dialog(), Dialog::Trust);
    window.keys(&[Enter]).until(|window| window.dialog() == Dialog::RuleCard).keys(&[])
}

#[test]
fn a_new_paste_is_compared_with_the_last_one_for_the_same_puzzle() {
    let mut window = TestWindow::new();
    assert!(!checked(&mut window, WRONG).says("since the last check"));
    assert!(!checked(&mut window, BUILDS_NOTHING).says("since the last check"));
    let mended = "Mended since the last check: a third person nearby";
    assert!(checked(&mut window, &fixed_source()).says(mended));
    assert!(checked(&mut window, ALWAYS_SAFE).says("Broken since the last check: side by side"));
}

#[test]
fn checking_another_solution_keeps_the_first_ones_cases_but_not_its_answers() {
    let home = tempfile::tempdir().unwrap();
    let mut window = TestWindow::resume(home.path());
    let first = checked(&mut window, WRONG).case().clone();
    let copies = |window: &TestWindow| -> Vec<_> {
        let cases = window.get::<Cases>().iter();
        cases.filter(|case| case.input == first.input).map(|case| case.got.is_some()).collect()
    };
    let found = copies(&window);
    assert_eq!(copies(checked(&mut window, BUILDS_NOTHING)), found);
    assert_eq!(copies(checked(&mut window, ALWAYS_SAFE)), vec![false; found.len()]);
    window.flush();
    assert_eq!(copies(&TestWindow::resume(home.path())).len(), found.len());
    assert_eq!(copies(checked(&mut window, &format!("{WRONG}\n# again"))), found);
}
