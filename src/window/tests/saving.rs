//! Which file Ctrl+S writes.

use bevy::input::keyboard::KeyCode::*;
use tempfile::tempdir;

use super::test_window::{TestWindow, launch_on, store_in};
use crate::input;
use crate::window::commands::chord::ctrl;

#[test]
fn a_file_that_gridstep_saved_is_updated_in_this_run_and_the_next() {
    let home = tempdir().unwrap();
    let file = home.path().join("mine.json");
    std::fs::write(&file, "{\"n\":5,\"build_frame\":[]}\n").unwrap();
    let mut window = TestWindow::open(launch_on(&input::load(&file, None)), store_in(home.path()));
    window.keys(&[KeyM, Space]).chords([ctrl(KeyS)]).flush();
    drop(window);
    TestWindow::resume(home.path()).keys(&[KeyM, ArrowRight, Space]).chords([ctrl(KeyS)]);
    assert_eq!(
        std::fs::read_to_string(&file).unwrap(),
        "{\"title\":\"mine.json (edited)\",\"n\":5,\"build_frame\":[[0,0,0,1],[1,0,0,1]]}\n"
    );
}
