//! A student's own solution, from being dropped to being fixed.

use std::path::{Path, PathBuf};

use bevy::input::keyboard::KeyCode::*;

use super::test_window::TestWindow;
use crate::check::Code;
use crate::locale::Lang;
use crate::model::Strategy::{Probe, Yours};
use crate::scene::layout::Panels;
use crate::scene::tests::{TextFaults, resize};
use crate::scene::{PlaybackState, Settings};
use crate::source::Language;
use crate::style::ReplayPanel;
use crate::window::action::Action;
use crate::window::commands::chord::{ctrl, shift};
use crate::window::dialog::Dialog;
use crate::window::solution::checking::Checking;

pub const WRONG: &str = include_str!("../../../tests/data/one-visited.py");

pub fn fixed_source() -> String {
    WRONG.replace("i, j, visited)", "i, j, [[False] * 5 for _ in range(5)])")
}

pub fn saved(folder: &Path, source: &str) -> PathBuf {
    let path = folder.join("my answer.py");
    std::fs::write(&path, source).unwrap();
    path
}

/// Drops a solution and agrees to run it, which leaves the window on its counterexample's replay.
pub fn checked<'d>(window: &'d mut TestWindow, path: &Path) -> &'d mut TestWindow {
    window
        .drop_file(path)
        .keys(&[])
        .keys(&[Enter])
        .until(|window| window.dialog() == Dialog::RuleCard);
    assert!(window.keys(&[]).says("a third person nearby"));
    window.keys(&[Enter])
}

#[test]
fn a_dropped_solution_is_not_run_until_the_user_agrees_and_never_by_the_next_window() {
    let home = tempfile::tempdir().unwrap();
    let sign = home.path().join("it ran");
    let path = saved(home.path(), &format!("open({sign:?}, 'w')\n{WRONG}"));
    let mut window = TestWindow::resume(home.path());
    assert!(window.drop_file(&path).keys(&[]).says("This is no sandbox"));
    assert!(
        window.keys(&[Escape]).chords([ctrl(KeyR)]).says("That is for your own solution")
            && !sign.exists()
    );

    assert_eq!(checked(&mut window, &path).flush().strategies(), [Yours]);
    std::fs::remove_file(&sign).unwrap();
    let mut next = TestWindow::resume(home.path());
    assert_eq!((next.strategies(), next.answer()), (vec![Probe], window.answer()));
    assert!(!sign.exists());
}

#[test]
fn a_replay_goes_to_a_line_shows_every_line_and_gives_way_to_the_editor_and_the_quiz() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = TestWindow::new();
    checked(&mut window, &saved(folder.path(), WRONG));
    assert!(window.says("Line 13 sets visited[0][2] to True.") && window.says("Room 1"));
    window.keys(&[Home]).0.world_mut().trigger(Action::ClickLine(13));
    assert!(
        window.keys(&[]).says("Line 13 sets visited[1][0] to True.") && window.says("bfs from 0 0")
    );

    let fewer = window.get::<PlaybackState>().last_step();
    assert!(window.keys(&[KeyA]).says("Line 13 sets visited[1][0]"));
    assert!(window.get::<PlaybackState>().last_step() > fewer);
    assert_eq!(window.keys(&[KeyC]).strategies(), [Yours, Probe]);
    assert!(window.keys(&[KeyC, KeyM]).says("Your code returns [1, 1, 1, 1, 1]"));
    assert!(window.keys(&[Delete]).says("Your code returns the answer"));
    assert_eq!(window.keys(&[KeyM]).strategies(), [Yours]);
    assert_eq!(window.keys(&[KeyQ]).strategies(), [Probe]);
    assert_eq!(window.keys(&[KeyQ, KeyS]).strategies(), [Probe]);
}

#[test]
fn a_solution_that_is_checked_from_the_editor_opens_on_its_replay_and_not_on_an_earlier_race() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = TestWindow::new();
    let race = window.keys(&[KeyC]).strategies();
    assert_eq!(race.len(), 2);
    assert_eq!(window.keys(&[KeyM]).strategies(), [Probe]);
    assert_eq!(window.keys(&[KeyM]).strategies(), race);

    window.keys(&[KeyM]);
    assert_eq!(checked(&mut window, &saved(folder.path(), WRONG)).strategies(), [Yours]);
}

#[test]
fn every_line_is_still_a_step_after_the_editor_and_the_quiz() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = TestWindow::new();
    checked(&mut window, &saved(folder.path(), WRONG));
    let last_step = window.keys(&[KeyA]).get::<PlaybackState>().last_step();
    for mode_key in [KeyM, KeyQ] {
        assert!(window.keys(&[mode_key]).get::<PlaybackState>().last_step() < last_step);
        assert_eq!(window.keys(&[mode_key]).get::<PlaybackState>().last_step(), last_step);
    }
}

#[test]
fn saving_checks_again_and_a_check_can_be_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = TestWindow::new();
    checked(&mut window, &saved(folder.path(), WRONG));
    saved(folder.path(), "def solution(places:");
    window.until(|window| window.problem().contains("does not compile")).keys(&[Escape]);
    saved(folder.path(), "def solution(places):\n  while True: pass");
    window.until(|window| window.0.world().contains_resource::<Checking>());
    assert!(window.keys(&[Escape]).says("The check was cancelled."));
    saved(folder.path(), &fixed_source());
    window.until(|window| window.says("right on all 2,000 cases"));
    assert!(window.says("Mended since the last check: a third person nearby"));
}

#[test]
fn a_fixed_solution_is_not_shown_with_the_answers_that_it_used_to_give() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = TestWindow::new();
    checked(&mut window, &saved(folder.path(), WRONG));
    let right_answer = window.keys(&[KeyS, End]).answer();
    assert!(window.says("Your code returns [1, 1, 1, 1, 1]"));

    saved(folder.path(), &fixed_source());
    window.until(|window| window.says("right on all 2,000 cases")).keys(&[Escape]);
    assert_eq!(window.keys(&[KeyS, End]).strategies(), [Probe]);
    assert_eq!(window.answer(), right_answer);
    assert!(!window.says("Your code returns [1, 1, 1, 1, 1]"));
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
    let mut window = TestWindow::new();
    let mut text_faults = TextFaults::default();
    checked(&mut window, &saved(folder.path(), WRONG));
    for lang in [Lang::En, Lang::Ko] {
        window.0.world_mut().resource_mut::<Settings>().lang = lang;
        for [width, height] in [[960, 540], [1920, 1080], [3840, 2160], [900, 1100]] {
            resize(&mut window.0, width, height);
            for keys in [
                &[Home][..],
                &[KeyG, Digit3, Digit4, Enter],
                &[End],
                &[KeyW],
                &[Escape],
                &[Home, KeyE],
                &[KeyE],
            ] {
                text_faults
                    .collect(&window.keys(keys).keys(&[]).0, &format!("{lang:?} {width} {keys:?}"));
            }
        }
    }
    text_faults.assert_none();
}

#[test]
fn a_replay_opens_on_its_first_mark_and_a_caption_leads_to_the_step_that_it_names() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = TestWindow::new();
    let write = checked(&mut window, &saved(folder.path(), WRONG)).step();
    let condition = window.keys(&[KeyE]).step();
    window.click_on(Action::PauseAt(condition));
    assert!(window.says(&format!("visited[0][2] was set to True at step {write}")));
    assert_eq!(window.click_on(Action::PauseAt(write)).step(), write);
    assert_eq!(window.click_on(Action::PauseAt(condition)).chords([shift(KeyG)]).step(), write);
    assert!(window.chords([shift(KeyG)]).says("This step names no earlier one."));
}

#[test]
fn long_prints_and_collections_can_be_read_to_their_ends() {
    let source = "def solution(places):\n  many = list(range(1000, 1100))\n  for k in range(40):\n    \
        print('print', k, 'and so on ' * 9, 'ends')\n  return [1] * 5";
    let folder = tempfile::tempdir().unwrap();
    let mut window = TestWindow::new();
    window.drop_file(&saved(folder.path(), source)).keys(&[]).keys(&[Enter]);
    window.until(|window| window.dialog() == Dialog::RuleCard).keys(&[Enter]).keys(&[End]);
    assert!(window.says("ends") && !window.says("print 0 and") && !window.says("1099]"));
    let prints = window.get::<Panels>().prints.unwrap();
    assert!(window.turn_wheel(prints, 100.0).says("print 0 and"));
    assert!(window.click_on(Action::ToggleWide(ReplayPanel::Data)).says("1099]"));
    assert!(window.get::<Panels>().source.is_none());
    assert!(window.chords([shift(KeyW)]).get::<Panels>().source.is_some());
}

#[test]
fn the_model_solution_takes_the_place_of_the_students_own_and_gives_it_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = TestWindow::new();
    checked(&mut window, &saved(folder.path(), WRONG));
    assert!(window.chords([shift(KeyS)]).says("distancing.py") && !window.says("Your code"));
    assert!(window.keys(&[End]).says("The model solution returns [0, 1, 1, 1, 1]"));
    assert!(window.keys(&[KeyK]).keys(&[Home]).says("그 대기실은 0이다"));
    assert!(window.keys(&[KeyK]).chords([shift(KeyS)]).says("my answer.py"));

    window.click_on(Action::ShowStrategies).click_on(Action::ShowModel(Language::JavaScript));
    assert!(
        window.keys(&[Digit2]).says("shisen.js") && window.keys(&[KeyT]).says("allows one turn")
    );
    assert!(!window.keys(&[KeyS]).says("shisen.js"));
}

#[test]
fn the_model_solution_opens_at_the_command_that_was_on_screen() {
    let source = include_str!("../../../tests/solutions/everyday/pillars-splice.js");
    let mut window = TestWindow::new();
    window.paste_code(source).keys(&[Enter]).until(|window| window.dialog() == Dialog::RuleCard);
    let chapter =
        |window: &TestWindow| window.get::<PlaybackState>().outline().chapters_by(window.step());
    assert_eq!(chapter(window.keys(&[Enter])), 4);
    assert!(window.chords([shift(KeyS)]).says("pillars.js"));
    assert_eq!(chapter(&window), 4);
}

#[test]
fn a_comparison_counts_the_parts_of_a_program_that_keeps_them_in_a_list() {
    let source = "def solution(n, frame):\n  built = []\n  for x, y, a, b in frame:\n    \
        if [x, y, a] not in built: built.append([x, y, a])\n  return sorted(built)";
    let mut window = TestWindow::new();
    window.paste_code(source).keys(&[Enter]).until(|window| window.dialog() == Dialog::RuleCard);
    window.keys(&[Enter, KeyC]);
    let run = &window.get::<crate::scene::loader::Loader>().lineup().unwrap().runs()[0];
    assert!(run.replay.is_some() && run.work_by(0) == 0 && run.work_by(run.last_step()) > 0);
}
