//! Films in the window.

use bevy::input::keyboard::KeyCode::*;

use super::test_window::TestWindow;
use crate::window::choices::ClipChoice;
use crate::window::preview::Preview;

fn clock(window: &TestWindow) -> String {
    window.get::<Preview>().clock("/")
}

#[test]
fn a_script_plays_with_its_scenes_as_chapters_and_reloads_at_the_same_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let script = |secs| {
        format!("[[scene]]\ntitle = 'A'\nsecs = 4\n[[scene]]\ncase = 'shisen'\nsecs = {secs}")
    };
    std::fs::write(&path, script(20)).unwrap();
    let mut window = TestWindow::new();
    window.keys(&[ArrowRight]).drop_file(&path).until(|window| window.says("0:24"));
    assert_eq!(clock(window.keys(&[ArrowDown])), "0:04/0:24");
    let stepped = clock(window.keys(&[ArrowRight, ArrowRight, ArrowRight, ArrowRight, ArrowLeft]));
    assert!(stepped.as_str() > "0:05" && stepped.as_str() < "0:14", "{stepped}");

    std::fs::write(&path, "[[scene]]\ntitel = 1").unwrap();
    assert_eq!(clock(window.until(|window| window.problem().contains("mine.toml:2"))), stepped);
    std::fs::write(&path, script(100)).unwrap();
    assert_eq!(clock(window.until(|window| window.says("1:44")))[..4], stepped[..4]);
    assert_eq!(window.problem(), "");
    assert!(window.keys(&[Escape]).says("ALGORITHM") && window.step() == 1);
}

#[test]
fn the_preview_reloads_when_a_file_that_the_script_names_is_made_or_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    std::fs::write(&path, "[[scene]]\ncase = 'board.json'").unwrap();
    let mut window = TestWindow::new();
    window.drop_file(&path).until(|window| window.problem().contains("mine.toml:2"));
    let length = |window: &TestWindow| clock(window).split_once('/').unwrap().1.to_owned();

    std::fs::write(folder.path().join("board.json"), r#"["AA"]"#).unwrap();
    let short = length(window.until(|window| window.problem().is_empty()));
    std::fs::write(folder.path().join("board.json"), r#"["ABCCBA"]"#).unwrap();
    assert!(length(window.until(|window| length(window) != short)) > short);
}

#[test]
fn the_rules_page_offers_a_tour_in_either_language() {
    let mut window = TestWindow::new();
    assert!(window.keys(&[Digit3, KeyU]).says("Guided tour"));
    assert!(window.keys(&[KeyV, Home]).says("film-pillars") && window.says("The classic mistake"));
    assert!(window.keys(&[KeyK, Home]).says("가장 흔한 실수"));
}

#[test]
fn the_recording_dialog_gives_the_length_and_asks_for_marks_only_if_there_are_none() {
    let mut window = TestWindow::new();
    assert!(window.keys(&[Digit2, KeyR]).says("mark it first") && window.says("1080×1920"));
    window.keys(&[Escape, KeyO, KeyO, ArrowRight, KeyO, KeyR]);
    assert!(window.says("Length 0:08: steps 0 to 1") && !window.says("mark it first"));
    assert!(window.keys(&[KeyT]).says("Length 0:10"));
}

#[test]
fn the_recording_dialog_offers_sound_and_says_that_a_gif_has_none() {
    let mut window = TestWindow::new();
    assert!(window.keys(&[KeyR, KeyS]).says("Sound effects") && !window.says("no sound"));
    assert!(window.get::<ClipChoice>().is_heard());
    assert!(window.keys(&[ArrowDown]).says("A GIF has no sound"));
}
