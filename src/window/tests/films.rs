//! Films in the window.

use bevy::input::keyboard::KeyCode::*;

use super::desk::Desk;
use crate::window::preview::Preview;

fn clock(desk: &Desk) -> String {
    desk.get::<Preview>().clock("/")
}

#[test]
fn a_script_plays_with_its_scenes_as_chapters_and_reloads_at_the_same_moment() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let script = |secs| {
        format!("[[scene]]\ntitle = 'A'\nsecs = 4\n[[scene]]\ncase = 'shisen'\nsecs = {secs}")
    };
    std::fs::write(&path, script(20)).unwrap();
    let mut desk = Desk::new();
    desk.keys(&[ArrowRight]).drop_file(&path).until(|desk| desk.says("0:24"));
    assert_eq!(clock(desk.keys(&[ArrowDown])), "0:04/0:24");
    let stepped = clock(desk.keys(&[ArrowRight, ArrowRight, ArrowRight, ArrowRight, ArrowLeft]));
    assert!(stepped.as_str() > "0:05" && stepped.as_str() < "0:14", "{stepped}");

    std::fs::write(&path, "[[scene]]\ntitel = 1").unwrap();
    assert_eq!(clock(desk.until(|desk| desk.problem().contains("mine.toml:2"))), stepped);
    std::fs::write(&path, script(100)).unwrap();
    assert_eq!(clock(desk.until(|desk| desk.says("1:44")))[..4], stepped[..4]);
    assert_eq!(desk.problem(), "");
    assert!(desk.keys(&[Escape]).says("ALGORITHM") && desk.step() == 1);
}

#[test]
fn the_rules_page_offers_a_tour_in_either_language() {
    let mut desk = Desk::new();
    assert!(desk.keys(&[Digit3, KeyU]).says("Guided tour"));
    assert!(desk.keys(&[KeyV, Home]).says("film-pillars") && desk.says("The classic mistake"));
    assert!(desk.keys(&[KeyK, Home]).says("가장 흔한 실수"));
}

#[test]
fn the_recording_dialog_gives_the_length_and_asks_for_marks_only_if_there_are_none() {
    let mut desk = Desk::new();
    assert!(desk.keys(&[Digit2, KeyR]).says("mark it first") && desk.says("1080×1920"));
    desk.keys(&[Escape, KeyO, KeyO, ArrowRight, KeyO, KeyR]);
    assert!(desk.says("Length 0:07: steps 0 to 1") && !desk.says("mark it first"));
    assert!(desk.keys(&[KeyT]).says("Length 0:09"));
}
