//! The playhead as a resource, and the time that moves it.

use bevy::prelude::*;

use super::settings::Settings;
use super::system_sets::SceneSystems;
use crate::playback::Playback;

pub fn plugin(app: &mut App) {
    app.init_resource::<PlaybackState>();
    app.add_systems(Update, (sync_tempo, advance_playback).chain().in_set(SceneSystems::Advance));
}

/// The [`Playback`] of the current case. Call [`Playback::apply`] on it to move the playhead.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct PlaybackState(Playback);

fn sync_tempo(settings: Res<Settings>, mut playback: ResMut<PlaybackState>) {
    if playback.schedule().tempo() != settings.tempo() {
        playback.set_tempo(settings.tempo());
    }
}

/// Moves the playhead by the frame's time. The first frame of a move is skipped, because its time
/// includes however long the app slept.
fn advance_playback(
    time: Option<Res<Time>>,
    mut playback: ResMut<PlaybackState>,
    mut was_moving: Local<bool>,
) {
    if *was_moving
        && !playback.is_still()
        && let Some(time) = time
    {
        playback.advance(time.delta_secs_f64());
    }
    *was_moving = !playback.is_still();
}
