//! The window's behaviour, driven by key messages with no display.

mod commands;
mod films;
mod learning;
mod menu;
mod pasted_code;
mod quiz;
mod remembering;
mod saving;
mod screen_reader;
mod solutions;
mod sound;
mod test_window;
mod trackpad;

use bevy::input::keyboard::KeyCode::*;
use bevy::prelude::*;

use self::test_window::{TestWindow, launch_on};
use super::commands::chord::{ctrl, plain, shift};
use super::dialog::Dialog;
use super::files::pending_reads::ReadResult;
use super::files::saved_files::Saves;
use super::ui::notices::Problems;
use crate::input::{self, examples};
use crate::locale::Lang;
use crate::model::{PuzzleKind, Strategy};
use crate::scene::loader::Loader;
use crate::scene::tests::{TextFaults, resize};
use crate::scene::{Cases, PlaybackState, Settings};

#[test]
fn keys_in_one_frame_apply_in_order_across_a_change_of_case() {
    let mut window = TestWindow::new();
    window.keys(&[
        ArrowRight, Digit3, Tab, ArrowRight, ArrowRight, KeyG, Digit1, Digit2, Enter, ArrowLeft,
    ]);
    assert_eq!((window.case().puzzle(), window.step()), (PuzzleKind::Pillars, 11));
    assert_eq!(window.chords([shift(ArrowRight)]).step(), 21);
    assert_eq!(window.keys(&[Digit1, Digit3]).case(), &examples::find("pillars-2").unwrap().case());
}

#[test]
fn another_strategy_keeps_the_chapter_and_a_comparison_spawns_a_second_stage() {
    let mut window = TestWindow::new();
    assert_eq!(window.keys(&[ArrowDown, ArrowDown, ArrowDown, KeyS]).strategies(), [Strategy::Bfs]);
    assert_eq!(window.get::<PlaybackState>().outline().chapters[2], window.step());
    assert_eq!(window.keys(&[Digit3, KeyC]).strategies(), [Strategy::Local, Strategy::Rescan]);
    assert_eq!(window.keys(&[KeyC]).strategies(), [Strategy::Local]);
}

#[test]
fn a_trace_that_is_too_long_falls_back_to_the_default_strategy() {
    let room: Vec<_> = ["PX".repeat(50), "XP".repeat(50)].into_iter().cycle().take(100).collect();
    let text = serde_json::json!({ "places": [room] }).to_string();
    let mut window = TestWindow::new();
    window
        .0
        .world_mut()
        .resource_mut::<Cases>()
        .open(crate::read_cases("", text.as_bytes()).unwrap().remove(0));
    assert_eq!(window.keys(&[KeyS, KeyS]).strategies(), [Strategy::Probe]);
    assert!(window.get::<Problems>().0[0].to_string().contains("5,000,000"));
}

#[test]
fn an_edit_makes_a_copy_drops_the_expected_answer_and_holds_up_quitting_if_it_cannot_be_kept() {
    let mut window = TestWindow::new();
    let count = window.get::<Cases>().entries.len();
    assert_eq!(window.keys(&[KeyM, ArrowRight, Space]).answer(), "[0,0,1,1,1]");
    assert_eq!((window.get::<Cases>().entries.len(), &window.case().expected), (count + 1, &None));
    assert_eq!(
        window.get::<Cases>().entries[0].case(),
        &examples::find("distancing").unwrap().case()
    );

    assert_eq!(window.chords([ctrl(KeyQ)]).edits_asked_about(), Some(1));
    assert_eq!(window.0.should_exit(), None);
    assert_eq!(window.chords([plain(Escape), ctrl(KeyZ)]).answer(), "[1,0,1,1,1]");
    assert!(
        window.case().expected.is_some()
            && !window.get::<Saves>().is_unsaved(window.get::<Cases>().entry().unwrap())
    );
    assert_eq!(window.chords([ctrl(KeyY)]).answer(), "[0,0,1,1,1]");
    assert!(window.chords([ctrl(KeyQ), plain(Delete)]).0.should_exit().is_some());
}

#[test]
fn pulling_out_a_pillar_in_the_editor_plays_the_whole_command() {
    let mut window = TestWindow::new();
    window.paste("5, [[0,0,0,1],[0,1,1,1]]").keys(&[KeyM]);
    let built = window.step();
    window.press([plain(Space)]).until(|window| window.step() > built);
    let playback = window.get::<PlaybackState>();
    assert_eq!((playback.step(), playback.destination()), (built + 1, built + 4));
    assert!(playback.schedule().has_long_effect(built + 4));
    window.0.world_mut().resource_mut::<PlaybackState>().advance(10.0);
    assert_eq!(window.keys(&[]).step(), built + 4);
}

#[test]
fn a_dropped_file_opens() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("board.txt"), "1 4 [\"ABBA\"]").unwrap();
    let mut window = TestWindow::new();
    window.drop_file(&folder.path().join("board.txt")).until(|window| window.answer() == "\"BA\"");
    assert_eq!(window.problem(), "");
}

#[test]
fn a_read_that_panics_shows_an_error_and_holds_up_neither_keys_nor_quitting() {
    let mut window = TestWindow::new();
    assert_eq!(window.start_reading(|| panic!("no reader")).keys(&[ArrowRight]).step(), 1);
    assert!(window.problem().contains("no reader"), "{}", window.problem());
    assert!(window.chords([ctrl(KeyQ)]).0.should_exit().is_some());
}

#[test]
fn a_solve_that_panics_shows_an_error_and_another_case_still_opens() {
    let mut window = TestWindow::new();
    let failing = Loader::failing(window.get::<Cases>().entry().unwrap(), window.get());
    window.0.insert_resource(failing);
    assert_eq!(
        window.keys(&[ArrowRight, KeyM, Space, Insert]).problem().matches("no solver").count(),
        1
    );
    assert_eq!(window.keys(&[KeyM, Digit3, ArrowRight]).strategies(), [Strategy::Local]);
    assert_eq!(window.step(), 1);
}

#[test]
fn quitting_waits_for_no_read_and_no_key_behind_it() {
    let mut window = TestWindow::new();
    let (_never_sent, endless) = std::sync::mpsc::channel();
    window.start_reading(move || ReadResult::Paths(endless.recv().unwrap_or_default()));
    window.press([plain(ArrowRight)]).0.update();
    assert_eq!(window.step(), 0);
    window.press([plain(Tab), plain(Tab), ctrl(KeyQ)]).0.update();
    assert!(window.0.should_exit().is_some());
}

#[test]
fn quick_edits_do_not_wait_for_each_others_solves() {
    let mut window = TestWindow::new();
    window.keys(&[KeyN]).press([Space, ArrowDown, Space, ArrowDown, Space].map(plain)).0.update();
    assert!(
        window.case().input.judge_text().starts_with(r#"[["POOOO", "POOOO", "POOOO", "OOOOO""#)
    );
}

#[test]
fn each_file_is_read_again_as_it_was_opened_and_a_bad_one_stops_no_watching() {
    let folder = tempfile::tempdir().unwrap();
    let [either, dropped] = ["either.txt", "dropped.txt"].map(|name| folder.path().join(name));
    std::fs::write(&either, "POX\nPOX").unwrap();
    std::fs::write(&dropped, "5, [[0,0,0,1]]").unwrap();
    let mut window =
        TestWindow::open(launch_on(&input::load(&either, Some(PuzzleKind::Shisen))), default());
    window.flush();
    std::fs::write(&either, "XPO\nXPO\n...").unwrap();
    window.until(|window| window.case().input.judge_text().contains("XPO"));
    window.drop_file(&dropped).until(|window| window.answer() == "[[0,0,0]]");
    std::fs::write(&dropped, "{\"a\" /*places*/: 1}").unwrap();
    window.until(|window| window.problem().contains("No puzzle found"));
    std::fs::write(&dropped, "5, [[1, 0, 0, 1]]").unwrap();
    assert_eq!(window.until(|window| window.answer() == "[[1,0,0]]").problem(), "");
}

#[test]
fn a_board_saved_with_half_a_pair_opens_in_the_editor_which_says_what_is_missing() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/stored/saved-unfinished.json");
    let mut window = TestWindow::new();
    window.drop_file(path.as_ref()).until(|window| window.says("A at (1, 2) needs a partner."));
    assert_eq!(window.problem(), "");
    assert_eq!(window.keys(&[Space]).case().input.missing(), None);
    assert_eq!(window.answer(), "\"A\"");
}

#[test]
fn a_generated_case_follows_the_current_one() {
    let mut window = TestWindow::new();
    let before = window.keys(&[Digit2]).get::<Cases>().index;
    assert_eq!(window.keys(&[KeyX]).get::<Cases>().index, before + 1);
    assert!(window.case().puzzle() == PuzzleKind::Shisen && window.answer() != "\"IMPOSSIBLE\"");
}

#[test]
fn no_text_of_the_windows_own_collides_or_is_cut_off() {
    let mut text_faults = TextFaults::default();
    let openers = [
        &[][..],
        &[Slash],
        &[Slash, Slash],
        &[F10],
        &[F10, ArrowUp],
        &[KeyM, F10, ArrowDown, ArrowDown, ArrowDown, ArrowDown],
        &[KeyB],
        &[KeyU],
        &[KeyV, End],
        &[KeyV, Slash],
        &[KeyQ, Digit2],
        &[KeyQ, Digit1],
        &[KeyQ, Slash],
        &[KeyG],
        &[KeyR],
        &[KeyM],
        &[KeyM, Slash],
        &[KeyM, Slash, Slash],
        &[KeyC],
        &[KeyL, KeyI],
    ];
    for (width, height) in [(960, 540), (1280, 720), (1920, 1080), (900, 1000)] {
        for lang in [Lang::En, Lang::Ko] {
            for puzzle in [Digit1, Digit2, Digit3] {
                for keys in openers {
                    let mut window = TestWindow::new();
                    resize(&mut window.0, width, height);
                    window.0.world_mut().resource_mut::<Settings>().lang = lang;
                    window.keys(&[puzzle]).keys(keys);
                    text_faults
                        .collect(&window.0, &format!("{width}x{height} {puzzle:?} {keys:?}"));
                }
            }
        }
    }
    text_faults.assert_none();
}

#[test]
fn the_help_shows_a_few_keys_first_and_all_of_them_next() {
    let mut window = TestWindow::new();
    assert!(window.keys(&[Slash]).says("the puzzle's rules") && !window.says("mark in"));
    assert!(window.keys(&[Slash]).says("the puzzle's rules") && window.says("mark in"));
    assert_eq!(window.keys(&[Slash]).dialog(), Dialog::None);
}

#[test]
fn a_key_can_be_tried_from_the_help() {
    let mut window = TestWindow::new();
    assert!(window.keys(&[Slash, KeyK]).says("주요 단축키"));
    assert_eq!(window.keys(&[ArrowRight]).step(), 1);
    assert_eq!(window.dialog(), Dialog::None);
    let case = window.case().clone();
    assert_eq!(window.keys(&[KeyM, Slash, Enter]).case(), &case);
    assert_eq!(window.dialog(), Dialog::None);
}
