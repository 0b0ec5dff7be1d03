//! Going from watching to editing or to a quiz, and back.

use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;

use crate::playback::PlaybackCommand;
use crate::scene::{Mode, PlaybackState, Settings};
use crate::style::Layout;

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Mode::Watching), make_room);
}

pub fn switch_to(mode: Mode, commands: &mut Commands) {
    commands.queue(move |world: &mut World| {
        world.resource_mut::<Settings>().mode = mode;
        set_state_now(world, mode);
    });
}

/// Does not wait for the next frame, because the next key of this one may mean something else in
/// the new state.
pub fn set_state_now<S: FreelyMutableState>(world: &mut World, state: S) {
    NextState::set_if_neq(&mut world.resource_mut::<NextState<S>>(), state);
    world.run_schedule(StateTransition);
}

fn make_room(mut settings: ResMut<Settings>, mut playback: ResMut<PlaybackState>) {
    settings.layout = Layout::Full;
    playback.apply(PlaybackCommand::Pause);
}
