//! A quiz on each puzzle, by keys and by clicks.

use bevy::input::keyboard::KeyCode::{self, *};
use bevy::math::vec2;
use tempfile::tempdir;

use super::test_window::TestWindow;
use crate::model::PuzzleKind;
use crate::playback::PlaybackCommand;
use crate::window::action::Action;
use crate::window::quiz::scores::{BestScores, Score};

/// Skips the explanation, and asks for the next question.
const ONWARDS: &[KeyCode] = &[Enter, Enter];

#[test]
fn a_quiz_scores_offers_the_missed_again_and_remembers_the_best() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::resume(home.path());
    assert!(window.keys(&[KeyQ]).says("Does room 1 pass?"));
    assert!(window.keys(&[Digit1]).says("Right."));
    assert!(
        window.keys(ONWARDS).keys(&[Digit1]).says("Not quite. (0, 0) and (2, 0) are too close.")
    );
    for _ in 0..3 {
        window.keys(ONWARDS).keys(&[Digit1]);
    }
    assert!(window.keys(ONWARDS).says("4 of 5"));

    assert!(window.keys(&[Digit1]).says("Does room 2 pass?") && window.says("Question 1/1"));
    assert!(window.keys(&[Digit2, Enter, ArrowDown, ArrowDown]).says("Which two people"));
    assert!(
        window.point_at(vec2(0.5, 2.5)).click().says("Right. (0, 0) and (2, 0) are too close.")
    );
    assert!(window.keys(ONWARDS).says("Your best: 4 of 5"));
    let before = window.case().clone();
    assert!(window.keys(&[Digit2]).says("Question 1/5") && *window.case() != before);
    window.keys(&[Escape]).flush();
    drop(window);
    let best = TestWindow::resume(home.path()).get::<BestScores>().0[&PuzzleKind::Distancing];
    assert_eq!(best, Score { right: 4, asked: 5 });
}

#[test]
fn nothing_gives_the_answer_away_and_no_seek_passes_the_question() {
    let mut window = TestWindow::new();
    window.paste(
        r#"{"title": "Stuck", "board": ["AB", "BA"], "expected": "IMPOSSIBLE", "got": "AB"}"#,
    );
    assert!(window.says("IMPOSSIBLE") && window.says("Stuck"));
    window
        .keys(&[KeyC, KeyQ, End, Period])
        .0
        .world_mut()
        .trigger(Action::Play(PlaybackCommand::Seek(5)));
    assert_eq!(window.keys(&[]).step(), 0);
    assert!(
        window.says("Question 1/2")
            && !window.says("Stuck")
            && !window.says("Your code")
            && !window.says("0 / ")
    );
    assert!(window.keys(&[Digit2, Enter]).says("Every route of A is blocked."));
    assert!(window.keys(ONWARDS).says("0 of 1"));
    assert_eq!(window.keys(&[KeyQ]).strategies().len(), 2);
    assert!(window.keys(&[KeyS, End]).says("Your code"));
}

#[test]
fn a_refused_removal_asks_which_part_would_fall() {
    let mut window = TestWindow::new();
    window.keys(&[Digit3, Tab, KeyQ]);
    for _ in 0..8 {
        window.keys(&[Digit1]).keys(ONWARDS);
    }
    assert!(window.says("Command 9 removes beam (1, 1). Is it carried out?"));
    assert!(!window.point_at(vec2(2.5, -1.0)).says("nothing to hold"));
    assert!(window.click().says("Right. Without beam (1, 1), beam (2, 1) would fall."));
    assert!(window.keys(ONWARDS).keys(&[Digit2]).keys(ONWARDS).says("10 of 10"));
}

#[test]
fn an_example_whose_every_reply_is_the_same_gives_way_to_a_new_case() {
    let mut window = TestWindow::new();
    let example = window.keys(&[Digit3]).case().clone();
    assert!(window.keys(&[KeyQ]).says("Question 1/") && *window.case() != example);
}
