//! Switches between the modes: watching, editing, the quiz and a film.

use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;

use crate::playback::PlaybackCommand;
use crate::scene::{Mode, PlaybackState, Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Mode::Watching), pause_playback);
}

pub fn switch_to(mode: Mode, commands: &mut Commands) {
    commands.queue(move |world: &mut World| {
        world.resource_mut::<Settings>().mode = mode;
        set_state_now(world, mode);
    });
}

/// Changes a state without waiting for the next frame, because the next key of this frame may mean
/// something else in the new state.
pub fn set_state_now<S: FreelyMutableState>(world: &mut World, state: S) {
    NextState::set_if_neq(&mut world.resource_mut::<NextState<S>>(), state);
    world.run_schedule(StateTransition);
}

/// The other modes move the playhead themselves.
fn pause_playback(mut playback: ResMut<PlaybackState>) {
    playback.apply(PlaybackCommand::Pause);
}
