//! Tells a script that drives the real window where things are, by their names.
//!
//! With `GRIDSTEP_AREAS_FILE` set, that file has each name's left, top, right and bottom in pixels.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::prelude::*;

use crate::playback::PlaybackCommand;
use crate::scene::board_view::BoardView;
use crate::scene::layout::Panels;
use crate::scene::panels::timeline::Track;
use crate::scene::{PlaybackState, SceneSystems};
use crate::window::action::Action;
use crate::window::ui::buttons::Buttons;

pub fn plugin(app: &mut App) {
    if let Some(path) = std::env::var_os("GRIDSTEP_AREAS_FILE") {
        app.insert_resource(AreasFile { path: path.into(), written: String::new() });
        app.add_systems(Update, write_areas.in_set(SceneSystems::Present));
    }
}

#[derive(Resource)]
struct AreasFile {
    path: PathBuf,
    written: String,
}

fn write_areas(
    mut file: ResMut<AreasFile>,
    buttons: Res<Buttons>,
    panels: Res<Panels>,
    playback: Res<PlaybackState>,
    board_views: Query<&BoardView>,
) {
    let name = |action| match action {
        Action::Play(PlaybackCommand::Seek(step)) => {
            format!("chapter {}", playback.outline().chapters_by(step))
        }
        other => format!("{other:?}"),
    };
    let mut areas: BTreeMap<String, Rect> =
        buttons.actions().map(|(action, area)| (name(action), area)).collect();
    if let Some(panel) = panels.timeline {
        areas.insert("timeline".into(), Track::in_window(panel, playback.last_step()).area);
    }
    if let Some(board_view) = board_views.iter().next() {
        areas.insert("board".into(), board_view.rect);
    }
    if let Some(cursor) = buttons.cursor {
        areas.insert("cursor".into(), cursor);
    }
    let in_pixels = |Rect { min, max }| {
        [min.x, min.y, max.x, max.y].map(|it| (it * panels.pixels_per_unit) as i32)
    };
    let areas: BTreeMap<_, _> =
        areas.into_iter().map(|(name, area)| (name, in_pixels(area))).collect();
    let text = serde_json::json!(areas).to_string();
    if text != file.written && std::fs::write(&file.path, &text).is_ok() {
        file.written = text;
    }
}
