//! A student's own solution, from being dropped to being fixed.

use std::path::{Path, PathBuf};

use bevy::input::keyboard::KeyCode::*;

use super::desk::Desk;
use crate::check::{Code, Language};
use crate::locale::Lang;
use crate::model::Strategy::{Probe, Yours};
use crate::scene::tests::{TextFaults, resize};
use crate::scene::{PlaybackState, Settings};
use crate::window::action::Action;
use crate::window::commands::chord::ctrl;
use crate::window::dialog::Dialog;
use crate::window::solution::checking::Checking;

const WRONG: &str = include_str!("../../../tests/data/one-visited.py");

fn mended() -> String {
    WRONG.replace("i, j, visited)", "i, j, [[False] * 5 for _ in range(5)])")
}

fn saved(folder: &Path, source: &str) -> PathBuf {
    let path = folder.join("my answer.py");
    std::fs::write(&path, source).unwrap();
    path
}

/// Drops a solution and agrees to run it, which leaves the window on its counterexample's replay.
fn checked<'d>(desk: &'d mut Desk, path: &Path) -> &'d mut Desk {
    desk.drop_file(path).keys(&[]).keys(&[Enter]).until(|desk| desk.dialog() == Dialog::RuleCard);
    assert!(desk.keys(&[]).says("a third person nearby"));
    desk.keys(&[Enter])
}

#[test]
fn a_dropped_solution_is_not_run_until_the_user_agrees_and_never_by_the_next_window() {
    let home = tempfile::tempdir().unwrap();
    let sign = home.path().join("it ran");
    let path = saved(home.path(), &format!("open({sign:?}, 'w')\n{WRONG}"));
    let mut desk = Desk::resume(home.path());
    assert!(desk.drop_file(&path).keys(&[]).says("This is no sandbox"));
    assert!(
        desk.keys(&[Escape]).chords([ctrl(KeyR)]).says("That is for your own solution")
            && !sign.exists()
    );

    assert_eq!(checked(&mut desk, &path).flush().strategies(), [Yours]);
    std::fs::remove_file(&sign).unwrap();
    let mut next = Desk::resume(home.path());
    assert_eq!((next.strategies(), next.answer()), (vec![Probe], desk.answer()));
    assert!(!sign.exists());
}

#[test]
fn a_replay_goes_to_a_line_shows_every_line_and_gives_way_to_the_editor_and_the_quiz() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::new();
    checked(&mut desk, &saved(folder.path(), WRONG));
    assert!(desk.says("Line 28 reads room[0][0]") && desk.says("Room 1"));
    desk.0.world_mut().trigger(Action::ClickLine(13));
    assert!(
        desk.keys(&[]).says("Line 13 sets visited[1][0] to True.") && desk.says("bfs from 0 0")
    );

    let fewer = desk.get::<PlaybackState>().last_step();
    assert!(desk.keys(&[KeyA]).says("Line 13 sets visited[1][0]"));
    assert!(desk.get::<PlaybackState>().last_step() > fewer * 2);
    assert_eq!(desk.keys(&[KeyC]).strategies(), [Yours, Probe]);
    assert!(desk.keys(&[KeyC, KeyM]).says("Your code returns [1, 1, 1, 1, 1]"));
    assert!(desk.keys(&[Delete]).says("Your code returns the answer"));
    assert_eq!(desk.keys(&[KeyM]).strategies(), [Yours]);
    assert_eq!(desk.keys(&[KeyQ]).strategies(), [Probe]);
    assert_eq!(desk.keys(&[KeyQ, KeyS]).strategies(), [Probe]);
}

#[test]
fn a_solution_that_is_checked_from_the_editor_opens_on_its_replay_and_not_on_an_earlier_race() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::new();
    let race = desk.keys(&[KeyC]).strategies();
    assert_eq!(race.len(), 2);
    assert_eq!(desk.keys(&[KeyM]).strategies(), [Probe]);
    assert_eq!(desk.keys(&[KeyM]).strategies(), race);

    desk.keys(&[KeyM]);
    assert_eq!(checked(&mut desk, &saved(folder.path(), WRONG)).strategies(), [Yours]);
}

#[test]
fn every_line_is_still_a_step_after_the_editor_and_the_quiz() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::new();
    checked(&mut desk, &saved(folder.path(), WRONG));
    let last_step = desk.keys(&[KeyA]).get::<PlaybackState>().last_step();
    for mode_key in [KeyM, KeyQ] {
        assert!(desk.keys(&[mode_key]).get::<PlaybackState>().last_step() < last_step);
        assert_eq!(desk.keys(&[mode_key]).get::<PlaybackState>().last_step(), last_step);
    }
}

#[test]
fn saving_checks_again_and_a_check_can_be_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::new();
    checked(&mut desk, &saved(folder.path(), WRONG));
    saved(folder.path(), "def solution(places:");
    desk.until(|desk| desk.problem().contains("does not compile")).keys(&[Escape]);
    saved(folder.path(), "def solution(places):\n  while True: pass");
    desk.until(|desk| desk.0.world().contains_resource::<Checking>());
    assert!(desk.keys(&[Escape]).says("The check was cancelled."));
    saved(folder.path(), &mended());
    desk.until(|desk| desk.says("right on all 2,000 cases"));
    assert!(desk.says("Mended since the last save: a third person nearby"));
}

#[test]
fn a_mended_solution_is_not_shown_with_the_answers_that_it_used_to_give() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::new();
    checked(&mut desk, &saved(folder.path(), WRONG));
    let right_answer = desk.keys(&[KeyS, End]).answer();
    assert!(desk.says("Your code returns [1, 1, 1, 1, 1]"));

    saved(folder.path(), &mended());
    desk.until(|desk| desk.says("right on all 2,000 cases")).keys(&[Escape]);
    assert_eq!(desk.keys(&[KeyS, End]).strategies(), [Probe]);
    assert_eq!(desk.answer(), right_answer);
    assert!(!desk.says("Your code returns [1, 1, 1, 1, 1]"));
}

#[test]
fn a_pasted_solution_is_known_by_its_grammar_and_a_pasted_call_is_none() {
    let solutions =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions")).unwrap();
    let files: Vec<_> =
        solutions.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    assert_eq!(files.len(), 12);
    for path in files {
        let pasted = Code::pasted(&std::fs::read_to_string(&path).unwrap());
        assert_eq!(pasted.map(|code| code.language), Language::of(&path), "{path:?}");
    }
    assert!(Code::pasted("print(solution(5, [[0, 0, 0, 1]]))").is_none());
}

#[test]
fn no_text_of_a_replay_or_its_card_collides_or_is_cut_off() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::new();
    let mut text_faults = TextFaults::default();
    checked(&mut desk, &saved(folder.path(), WRONG));
    for lang in [Lang::En, Lang::Ko] {
        desk.0.world_mut().resource_mut::<Settings>().lang = lang;
        for [width, height] in [[960, 540], [1920, 1080], [3840, 2160], [900, 1100]] {
            resize(&mut desk.0, width, height);
            for keys in [&[Home][..], &[KeyG, Digit3, Digit4, Enter], &[End], &[KeyW], &[Escape]] {
                text_faults
                    .collect(&desk.keys(keys).keys(&[]).0, &format!("{lang:?} {width} {keys:?}"));
            }
        }
    }
    text_faults.assert_none();
}
