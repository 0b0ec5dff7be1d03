//! A quiz on each puzzle, by keys and by clicks.

use bevy::input::keyboard::KeyCode::{self, *};
use bevy::math::vec2;
use tempfile::tempdir;

use super::desk::Desk;
use crate::model::PuzzleKind;
use crate::playback::PlaybackCommand;
use crate::window::action::Action;
use crate::window::quiz::scores::{BestScores, Score};

/// Skips the explanation, and asks for the next question.
const ONWARDS: &[KeyCode] = &[Enter, Enter];

#[test]
fn a_quiz_scores_offers_the_missed_again_and_remembers_the_best() {
    let home = tempdir().unwrap();
    let mut desk = Desk::resume(home.path());
    assert!(desk.keys(&[KeyQ]).says("Does room 1 pass?"));
    assert!(desk.keys(&[Digit1]).says("Right."));
    assert!(desk.keys(ONWARDS).keys(&[Digit1]).says("Not quite. (0, 0) and (2, 0) are too close."));
    for _ in 0..3 {
        desk.keys(ONWARDS).keys(&[Digit1]);
    }
    assert!(desk.keys(ONWARDS).says("4 of 5"));

    assert!(desk.keys(&[Digit1]).says("Does room 2 pass?") && desk.says("Question 1/1"));
    assert!(desk.keys(&[Digit2, Enter, ArrowDown, ArrowDown]).says("Which two people"));
    assert!(desk.point_at(vec2(0.5, 2.5)).click().says("Right. (0, 0) and (2, 0) are too close."));
    assert!(desk.keys(ONWARDS).says("Your best: 4 of 5"));
    let before = desk.case().clone();
    assert!(desk.keys(&[Digit2]).says("Question 1/5") && *desk.case() != before);
    desk.keys(&[Escape]).flush();
    drop(desk);
    let best = Desk::resume(home.path()).get::<BestScores>().0[&PuzzleKind::Distancing];
    assert_eq!(best, Score { right: 4, asked: 5 });
}

#[test]
fn nothing_gives_the_answer_away_and_no_seek_passes_the_question() {
    let mut desk = Desk::new();
    desk.paste(
        r#"{"title": "Stuck", "board": ["AB", "BA"], "expected": "IMPOSSIBLE", "got": "AB"}"#,
    );
    assert!(desk.says("IMPOSSIBLE") && desk.says("Stuck"));
    desk.keys(&[KeyC, KeyQ, End, Period])
        .0
        .world_mut()
        .trigger(Action::Play(PlaybackCommand::Seek(5)));
    assert_eq!(desk.keys(&[]).step(), 0);
    assert!(
        desk.says("Question 1/2")
            && !desk.says("Stuck")
            && !desk.says("Your code")
            && !desk.says("0 / ")
    );
    assert!(desk.keys(&[Digit2, Enter]).says("Every route of A is blocked."));
    assert!(desk.keys(ONWARDS).says("0 of 1"));
    assert_eq!(desk.keys(&[KeyQ]).strategies().len(), 2);
    assert!(desk.keys(&[KeyS, End]).says("Your code"));
}

#[test]
fn a_refused_removal_asks_which_part_would_fall() {
    let mut desk = Desk::new();
    desk.keys(&[Digit3, Tab, KeyQ]);
    for _ in 0..8 {
        desk.keys(&[Digit1]).keys(ONWARDS);
    }
    assert!(desk.says("Command 9 removes beam (1, 1). Is it carried out?"));
    assert!(!desk.point_at(vec2(2.5, -1.0)).says("nothing to hold"));
    assert!(desk.click().says("Right. Without beam (1, 1), beam (2, 1) would fall."));
    assert!(desk.keys(ONWARDS).keys(&[Digit2]).keys(ONWARDS).says("10 of 10"));
}
