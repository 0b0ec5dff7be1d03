//! Tells a script that drives the real window when the window has nothing left to do.
//!
//! With `GRIDSTEP_IDLE_FILE` set, a press of the right Ctrl key asks. That press arrives behind all
//! the input that the script sent before it, and the file is created once that input has been
//! dealt with and its picture is on screen.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::display::WantsFrame;
use crate::scene::SceneSystems;
use crate::scene::opening::Opener;
use crate::window::files::pending_reads::PendingReads;
use crate::window::preview::Preview;
use crate::window::recording::background::Recording;
use crate::window::solution::checking::Checking;

/// More than a swap chain holds, so that the first of these equal frames has reached the screen.
const IDLE_FRAMES: u8 = 5;

pub fn plugin(app: &mut App) {
    if let Some(path) = std::env::var_os("GRIDSTEP_IDLE_FILE") {
        app.insert_resource(IdleReport { path: path.into(), idle_frames: None });
        app.add_systems(Update, report_when_idle.after(SceneSystems::Present));
    }
}

#[derive(Resource)]
struct IdleReport {
    path: PathBuf,
    /// How many frames in a row have been idle. `None` while nobody is asking.
    idle_frames: Option<u8>,
}

/// The work off the main thread that will change the picture when it ends.
#[derive(SystemParam)]
struct Jobs<'w> {
    pending_reads: Res<'w, PendingReads>,
    opener: Res<'w, Opener>,
    film: Option<Res<'w, Preview>>,
    checking: Option<Res<'w, Checking>>,
    recording: Option<Res<'w, Recording>>,
}

impl Jobs<'_> {
    fn are_running(&self) -> bool {
        self.pending_reads.is_reading()
            || self.opener.is_reading()
            || self.film.as_ref().is_some_and(|film| film.is_reading())
            || self.checking.is_some()
            || self.recording.is_some()
    }
}

fn report_when_idle(
    mut keys: MessageReader<KeyboardInput>,
    mut report: ResMut<IdleReport>,
    wants_frame: Res<WantsFrame>,
    jobs: Jobs,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for input in keys.read() {
        if input.key_code == KeyCode::ControlRight && input.state.is_pressed() {
            report.idle_frames = Some(0);
        }
    }
    let Some(idle_frames) = report.idle_frames else { return };
    if wants_frame.0 || jobs.are_running() {
        report.idle_frames = Some(0);
    } else if idle_frames < IDLE_FRAMES {
        report.idle_frames = Some(idle_frames + 1);
        redraws.write(RequestRedraw);
    } else {
        report.idle_frames = None;
        if let Err(error) = std::fs::write(&report.path, "") {
            error!("cannot write {}: {error}", report.path.display());
        }
    }
}
