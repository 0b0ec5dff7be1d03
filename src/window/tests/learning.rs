//! What the window does for somebody who is new to a puzzle.

use bevy::input::keyboard::KeyCode::*;
use bevy::math::vec2;
use tempfile::tempdir;

use super::test_window::{TestWindow, bare_launch, store_in};
use crate::model::Strategy;
use crate::scene::layout::Panels;
use crate::scene::{Cases, PlaybackState};
use crate::window::Launch;
use crate::window::action::Action;

#[test]
fn the_rules_open_once_for_each_puzzle_and_any_key_goes_on() {
    let home = tempdir().unwrap();
    let open =
        || TestWindow::open(Launch { introduces: true, ..bare_launch() }, store_in(home.path()));
    let mut window = open();
    assert!(window.says("Programmers 81302"));
    assert!(window.keys(&[KeyK]).says("프로그래머스 81302번"));
    let count = window.get::<Cases>().entries.len();
    assert!(!window.keys(&[KeyK, KeyX]).says("Programmers"));
    assert_eq!(window.get::<Cases>().entries.len(), count);
    assert!(window.keys(&[Digit2]).says("Why greedy is safe"));
    assert!(window.keys(&[Space]).get::<PlaybackState>().playing().is_some());
    assert!(!window.keys(&[Digit1]).flush().says("Programmers"));
    drop(window);

    let mut window = open();
    assert!(!window.says("Programmers") && !window.keys(&[Digit2]).says("Programmers"));
    assert!(window.keys(&[Digit3]).says("Programmers 60061"));
}

#[test]
fn with_an_input_named_the_rules_open_only_when_asked_for() {
    let mut window = TestWindow::new();
    assert!(!window.keys(&[Digit3]).says("Programmers"));
    assert!(window.keys(&[KeyU]).says("between two beams"));
    assert!(!window.keys(&[KeyU]).says("Programmers"));
}

#[test]
fn pointing_says_what_is_there_and_a_click_goes_to_the_next_step_about_it() {
    let mut window = TestWindow::new();
    assert!(window.point_at(vec2(1.5, 1.5)).says("(1, 1): partition (X)"));
    assert_eq!([window.click().step(), window.click().step()], [5, 7]);
    assert!(window.keys(&[Digit2]).point_at(vec2(1.5, 0.5)).says("(0, 1): tile (B)"));
    assert!(window.click().says("B, at (0, 1)"));
    assert!(
        window
            .keys(&[Digit3, End])
            .point_at(vec2(1.5, -1.0))
            .says("beam (1, 1), held by pillar (1, 0)")
    );
    assert!(window.click().says("Command 2 places beam (1, 1)"));
    assert!(window.point_at(vec2(4.0, -0.5)).says("the place for pillar (4, 0)"));
}

#[test]
fn the_tip_gives_a_place_as_a_script_writes_it() {
    let mut window = TestWindow::new();
    assert!(window.point_at(vec2(3.5, 1.5)).says("script: [1, 3]"));
    assert!(window.keys(&[Digit3, End]).point_at(vec2(1.5, -1.0)).says("script: [1, 1, 1]"));
    assert!(window.point_at(vec2(4.0, -0.5)).says("script: [4, 0, 0]"));
}

#[test]
fn the_strategies_are_a_list_that_says_what_each_does() {
    let mut window = TestWindow::new();
    window.0.world_mut().trigger(Action::ShowStrategies);
    assert!(window.keys(&[]).says("Every pair Measure every two people"));
    assert_eq!(
        window.keys(&[ArrowDown, ArrowDown, ArrowDown, ArrowDown, ArrowUp, Enter]).strategies(),
        [Strategy::Pairs]
    );
    assert!(window.keys(&[KeyS]).says("Neighbour probes: From each person"));
}

#[test]
fn neither_a_notice_nor_a_problem_covers_the_stage() {
    let mut window = TestWindow::new();
    let body = window.get::<Panels>().body;
    assert!(window.keys(&[KeyT]).says("Only Shisen-Sho") && window.says("ALGORITHM"));
    assert_eq!(window.keys(&[]).get::<Panels>().body, body);
    assert!(
        window.paste("no case").keys(&[]).says("No puzzle found")
            && window.says("5 rooms to check")
    );
    assert!(window.get::<Panels>().body.min.y > body.min.y + 100.0);
}

#[test]
fn the_editor_and_the_quiz_show_their_panels_and_leave_the_chosen_layout_alone() {
    let has_header = |window: &mut TestWindow| window.get::<Panels>().header.is_some();
    let mut window = TestWindow::new();
    assert!(!has_header(window.keys(&[KeyH])));
    for mode_key in [KeyM, KeyQ] {
        assert!(has_header(window.keys(&[mode_key])));
        assert!(!has_header(window.keys(&[mode_key])));
    }
}

#[test]
fn the_rules_lead_with_the_rule_that_is_on_and_give_the_form_of_the_answer() {
    let mut window = TestWindow::new();
    assert!(
        window.keys(&[Digit2, KeyU]).says("one turn at most") && !window.says("two turns at most")
    );
    assert!(window.keys(&[KeyT]).says("two turns at most (the judge allows only one)"));
    assert!(window.keys(&[Escape, Digit3, KeyU]).says("sorted by x, then y, then pillars first"));
}
