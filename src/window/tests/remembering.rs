//! What one window leaves for the next.

use std::path::{Path, PathBuf};

use bevy::input::keyboard::KeyCode::*;
use bevy::prelude::*;
use tempfile::tempdir;

use super::test_window::{TestWindow, bare_launch, launch_on, store_in};
use crate::input::{self, Origin};
use crate::locale::Lang;
use crate::model::{PuzzleKind, Strategy};
use crate::scene::{Cases, PlaybackState, Settings};
use crate::style::{Format, Motion, Size, Theme};
use crate::window::Launch;
use crate::window::choices::{ClipChoice, WindowSize};
use crate::window::commands::chord::{ctrl, plain};
use crate::window::dialog::Dialog;
use crate::window::ui::notices::Problems;

/// The arguments of each draft that a new window has.
fn drafts_in(home: &Path) -> Vec<String> {
    let window = TestWindow::resume(home);
    let entries = window.get::<Cases>().entries.iter();
    let drafts = entries.filter(|it| !matches!(it.origin, Origin::Example(_) | Origin::File(_)));
    drafts.map(|entry| entry.case().input.judge_text()).collect()
}

/// The drafts' files, with the latest last.
fn draft_files(home: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(home.join("drafts")).unwrap();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

fn numbered_plans(numbers: std::ops::Range<usize>) -> String {
    numbers.map(|x| format!("999, [[{x}, 0, 0, 1]]\n")).collect()
}

#[test]
fn a_window_opens_where_the_last_was_left_and_flags_win() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::resume(home.path());
    window.0.insert_resource(WindowSize(Size::new(1000, 600)));
    window.keys(&[KeyK, KeyD, KeyZ, BracketRight, KeyR, ArrowDown, ArrowRight, Escape]);
    window.keys(&[Digit2, Tab, KeyT, KeyS, ArrowRight, ArrowRight]).flush();

    let mut again = TestWindow::open(Launch { lang: None, ..bare_launch() }, store_in(home.path()));
    assert_eq!((again.case(), again.step()), (window.case(), 2));
    assert_eq!(again.get::<Cases>().entry().unwrap().turns, Some(crate::Turns::Two));
    assert_eq!(again.strategies(), [Strategy::Bfs]);
    let Settings { lang, theme, .. } = *again.get();
    assert_eq!((lang, theme, again.get::<PlaybackState>().speed()), (Lang::Ko, Theme::Light, 2.0));
    assert_eq!(
        *again.get::<ClipChoice>(),
        ClipChoice { format: Format::Gif, size: Size::new(1080, 1080), ..Default::default() }
    );
    assert_eq!(again.get::<WindowSize>().0, Size::new(1000, 600));
    assert_eq!(again.get::<Settings>().motion, Motion::Calm);

    let flagged = Launch { theme: Some(Theme::Dark), resumes: false, ..bare_launch() };
    let flagged = TestWindow::open(flagged, store_in(home.path()));
    let Settings { lang, theme, .. } = *flagged.get();
    assert_eq!(
        (lang, theme, flagged.case().puzzle()),
        (Lang::En, Theme::Dark, PuzzleKind::Distancing)
    );
}

#[test]
fn pasted_and_edited_cases_are_kept_unfinished_or_not_and_quitting_asks_nothing() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::resume(home.path());
    window.paste(r#"["ABBA"] "BA""#).keys(&[KeyX, KeyX]);
    window.chords([plain(KeyN), plain(Space), ctrl(KeyQ)]);
    assert!(window.0.should_exit().is_some() && window.dialog() == Dialog::None);

    let mut again = TestWindow::resume(home.path());
    again.until(|window| window.says("A at (0, 0) needs a partner."));
    again.keys(&[ArrowRight, Space]).flush();
    assert_eq!(
        drafts_in(home.path()),
        [r#"1, 4, ["ABBA"]"#, r#"4, 6, ["AA....", "......", "......", "......"]"#]
    );
}

#[test]
fn two_windows_lose_none_of_each_others_drafts_even_of_one_case() {
    let home = tempdir().unwrap();
    TestWindow::resume(home.path()).keys(&[Digit3, KeyN]).flush();
    let [mut first, mut second] = [(); 2].map(|()| TestWindow::resume(home.path()));
    first.keys(&[KeyM, Space, KeyM]).flush();
    second.keys(&[KeyM, ArrowRight, Space, KeyM]).flush();
    first.paste(r#"["AA"]"#).flush();
    second.keys(&[KeyD]).flush();
    assert_eq!(
        drafts_in(home.path()),
        ["5, [[0, 0, 0, 1]]", "5, [[1, 0, 0, 1]]", r#"1, 2, ["AA"]"#]
    );
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_whole() {
    let files = [
        ("{\"version\": 1, \"dra", "state-damaged.json", "damaged"),
        ("", "state-damaged-2.json", "damaged"),
        (r#"{"version": 3, "drafts": {}}"#, "state-newer.json", "newer version"),
    ];
    let home = tempdir().unwrap();
    TestWindow::resume(home.path()).paste(r#"["AA"]"#).flush();
    for (text, aside, words) in files {
        std::fs::write(home.path().join("state.json"), text).unwrap();
        let mut window = TestWindow::resume(home.path());
        let problem = window.problem();
        window.flush();
        assert!(problem.contains(words) && problem.contains(aside), "{problem}");
        assert_eq!(std::fs::read_to_string(home.path().join(aside)).unwrap(), text);
        assert_eq!(drafts_in(home.path()), [r#"1, 2, ["AA"]"#]);
    }
}

#[test]
fn one_damaged_draft_or_damage_while_a_window_is_open_costs_no_other_draft() {
    let home = tempdir().unwrap();
    let state = home.path().join("state.json");
    TestWindow::resume(home.path()).paste("[\"AA\"]\n[\"BB\"]").flush();
    let draft = &draft_files(home.path())[0];
    let damaged = std::fs::read_to_string(draft).unwrap().replace("AA", "A?");
    std::fs::write(draft, &damaged).unwrap();
    let mut window = TestWindow::resume(home.path());
    assert!(window.flush().problem().contains("draft-damaged.json"));
    assert_eq!(std::fs::read_to_string(home.path().join("draft-damaged.json")).unwrap(), damaged);
    std::fs::write(&state, "?").unwrap();
    assert!(window.keys(&[Escape, KeyD]).flush().problem().contains("state-damaged.json"));
    assert_eq!(drafts_in(home.path()), [r#"1, 2, ["BB"]"#]);
}

#[test]
fn a_home_that_cannot_be_written_gets_one_notice_and_quitting_asks() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut window = TestWindow::resume(not_a_folder.path());
    assert!(window.flush().problem().contains("Nothing can be remembered"), "{}", window.problem());
    assert_eq!(window.keys(&[Escape, KeyM, ArrowRight, Space]).flush().problem(), "");
    assert_eq!(window.chords([ctrl(KeyQ)]).edits_asked_about(), Some(1));
}

#[test]
fn the_oldest_drafts_give_way_only_after_a_warning_and_quitting_asks_about_their_edits() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::resume(home.path());
    window.keys(&[KeyM, ArrowRight, Space, KeyM]);
    for first in [0, 50, 100] {
        assert_eq!(window.paste(&numbered_plans(first..first + 50)).problem(), "");
    }
    assert!(window.paste(&numbered_plans(150..199)).problem().contains("little room left"));
    assert!(
        window
            .keys(&[Escape])
            .paste(&numbered_plans(199..200))
            .problem()
            .contains("One lasts only")
    );
    assert_eq!(window.chords([ctrl(KeyQ)]).edits_asked_about(), Some(1));
    assert_eq!(drafts_in(home.path()).join("\n") + "\n", numbered_plans(0..200));
}

#[test]
fn one_long_paste_does_not_push_out_the_rest() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::resume(home.path());
    window.paste(r#"["AA"]"#).paste(&numbered_plans(0..300)).flush();
    assert!(window.problem().contains("250 last only until you quit"), "{}", window.problem());
    assert_eq!(drafts_in(home.path()).len(), 51);
}

#[test]
fn the_list_offers_recent_files_and_forgets_a_file_or_a_draft_until_undone() {
    let home = tempdir().unwrap();
    let file = home.path().join("either.txt");
    std::fs::write(&file, "POX\nPOX").unwrap();
    let named = launch_on(&input::load(&file, Some(PuzzleKind::Shisen)));
    TestWindow::open(named, store_in(home.path())).keys(&[ArrowRight]).flush();
    let mut window = TestWindow::resume(home.path());
    assert_eq!((window.answer().as_str(), window.step()), ("\"OPX\"", 1));
    window.paste(r#"["AA"]"#).flush();

    let mut window = TestWindow::resume(home.path());
    assert!(window.keys(&[KeyB]).says(r#"Pasted case 1, 2, ["AA"] RECENT FILES either.txt"#));
    window.keys(&[ArrowDown, Enter]).until(|window| window.answer() == "\"OPX\"");
    window.keys(&[KeyB, Delete, ArrowUp, Delete]).flush();
    assert!(drafts_in(home.path()).is_empty() && file.exists());
    assert!(!TestWindow::resume(home.path()).keys(&[KeyB]).says("either.txt"));
    window.chords([ctrl(KeyZ), ctrl(KeyZ)]).flush();
    assert!(window.says("RECENT FILES either.txt") && drafts_in(home.path()).len() == 1);
}

#[test]
fn a_last_file_that_is_gone_gets_a_notice() {
    let home = tempdir().unwrap();
    let file = home.path().join("a.json");
    std::fs::write(&file, r#"["AA"]"#).unwrap();
    TestWindow::open(launch_on(&input::load(&file, None)), store_in(home.path())).flush();
    std::fs::remove_file(&file).unwrap();
    let window = TestWindow::resume(home.path());
    assert!(window.problem().contains("no longer there") && window.get::<Problems>().0.len() == 1);
}

#[test]
fn version_1_of_the_file_opens_whole() {
    let home = tempdir().unwrap();
    std::fs::write(
        home.path().join("state.json"),
        include_str!("../../../tests/released/stored/state-1.json"),
    )
    .unwrap();
    let mut window =
        TestWindow::open(Launch { lang: None, ..bare_launch() }, store_in(home.path()));
    assert_eq!(
        (window.problem().as_str(), window.answer().as_str(), window.step()),
        ("", "\"BA\"", 3)
    );
    assert_eq!(window.strategies(), [Strategy::Routes, Strategy::Bfs]);
    assert_eq!(
        (window.get::<Settings>().lang, window.get::<PlaybackState>().speed()),
        (Lang::Ko, 4.0)
    );
    assert_eq!(drafts_in(home.path()), [r#"1, 4, ["ABBA"]"#, r#"1, 3, ["A.."]"#]);
    assert!(window.keys(&[KeyB]).says("week-1.json"));

    window.flush();
    let state = std::fs::read_to_string(home.path().join("state.json")).unwrap();
    assert!(state.contains(r#""version": 2"#) && !state.contains("ABBA"), "{state}");
    assert_eq!(drafts_in(home.path()), [r#"1, 4, ["ABBA"]"#, r#"1, 3, ["A.."]"#]);
    let mut migrated = TestWindow::resume(home.path());
    assert_eq!((migrated.case(), migrated.step()), (window.case(), 3));
    assert!(migrated.keys(&[KeyB]).says("week-1.json"));
}

#[test]
fn a_migration_that_was_cut_short_doubles_no_draft() {
    let home = tempdir().unwrap();
    for _ in 0..2 {
        let version_1 = include_str!("../../../tests/released/stored/state-1.json");
        std::fs::write(home.path().join("state.json"), version_1).unwrap();
        assert_eq!(drafts_in(home.path()).len(), 2);
        TestWindow::resume(home.path()).flush();
        assert_eq!(draft_files(home.path()).len(), 2);
    }
}

#[test]
fn stepping_writes_no_draft_and_an_edit_writes_only_its_own() {
    let home = tempdir().unwrap();
    let mut window = TestWindow::resume(home.path());
    window.paste(&numbered_plans(0..3)).flush();
    let files = draft_files(home.path());
    // A file that was written again would lose this text.
    files.iter().for_each(|file| std::fs::write(file, "untouched").unwrap());
    let untouched = || {
        let texts = draft_files(home.path()).into_iter().map(std::fs::read_to_string);
        texts.map(|text| text.unwrap() == "untouched").collect::<Vec<_>>()
    };
    window.keys(&[ArrowRight]).flush();
    assert_eq!(untouched(), [true; 3]);
    assert!(std::fs::metadata(home.path().join("state.json")).unwrap().len() < 1_000);
    window.keys(&[KeyM, ArrowRight, Space]).flush();
    assert_eq!(untouched().pop(), Some(false));
    assert_eq!(untouched().iter().filter(|is_untouched| !**is_untouched).count(), 1);
}
