//! Mending a solution that is pasted, and has no file.

use bevy::input::keyboard::KeyCode::*;

use super::solutions::{WRONG, fixed_source};
use super::test_window::TestWindow;
use crate::locale::Lang;
use crate::model::PuzzleKind;
use crate::scene::tests::{TextFaults, resize};
use crate::scene::{Cases, Settings};
use crate::window::action::Action;
use crate::window::commands::chord::ctrl;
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

#[test]
fn pasted_code_is_remembered_and_is_not_run_until_the_user_agrees_again() {
    let home = tempfile::tempdir().unwrap();
    let sign = home.path().join("it ran");
    let mut window = TestWindow::resume(home.path());
    checked(&mut window, ALWAYS_SAFE);
    checked(&mut window, &format!("open({sign:?}, 'w')  # 표시\r\n{WRONG}"));
    window.paste_code(&fixed_source()).keys(&[Escape]).flush();
    std::fs::remove_file(&sign).unwrap();

    let mut next = TestWindow::resume(home.path());
    assert!(next.keys(&[KeyB]).says("PASTED CODE Distancing · Python"));
    next.click_on(Action::OfferPasted(PuzzleKind::Distancing));
    assert!(next.dialog() == Dialog::Trust && !sign.exists());
    next.keys(&[Enter]).until(|window| window.dialog() == Dialog::RuleCard);
    assert!(sign.exists());
}

#[test]
fn a_paste_in_another_language_replaces_the_file_and_forgetting_it_can_be_undone() {
    let home = tempfile::tempdir().unwrap();
    let files = || -> Vec<_> {
        let entries = std::fs::read_dir(home.path().join("pasted")).unwrap();
        entries.map(|entry| entry.unwrap().file_name()).collect()
    };
    let mut window = TestWindow::resume(home.path());
    window.paste_code(WRONG).keys(&[Escape]).flush();
    assert_eq!(files(), ["distancing.py"]);
    checked(&mut window, "function solution(places) { return places.map(() => 1); }").flush();
    assert_eq!(files(), ["distancing.js"]);
    window.keys(&[Escape, KeyB]).click_on(Action::ForgetListed(0)).flush();
    assert!(files().is_empty());
    window.chords([ctrl(KeyZ)]).flush();
    assert_eq!(files(), ["distancing.js"]);
}

#[test]
fn check_my_code_names_the_installed_languages_and_offers_each_earlier_paste() {
    let mut window = TestWindow::new();
    let mut text_faults = TextFaults::default();
    for source in [WRONG, "def solution(m, n, board):\n    return ''", BUILDS_NOTHING] {
        window.paste_code(source).keys(&[Escape]);
    }
    window.keys(&[KeyQ]).click_on(Action::ShowCodeDialog);
    window.until(|window| window.says("Python installed JavaScript installed Java installed"));
    for lang in [Lang::Ko, Lang::En] {
        window.0.world_mut().resource_mut::<Settings>().lang = lang;
        for [width, height] in [[960, 540], [900, 1100], [1920, 1080]] {
            resize(&mut window.0, width, height);
            text_faults.collect(&window.keys(&[]).keys(&[]).0, &format!("{lang:?} {width}"));
        }
    }
    text_faults.assert_none();
    assert_eq!(window.keys(&[ArrowDown, ArrowDown, Enter]).dialog(), Dialog::Trust);
    window.keys(&[Enter]).until(|window| window.says("a third person nearby"));
    assert!(window.offered().contains(&Action::CopyCounterexample));
}
