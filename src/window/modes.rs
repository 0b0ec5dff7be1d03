//! Going from watching to editing or to a quiz, and back.

use bevy::prelude::*;

use crate::playback::PlaybackCommand;
use crate::scene::{Mode, PlaybackState, Settings};
use crate::style::Layout;

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Mode::Watching), make_room);
}

/// At once, because the next key of this frame may mean something else in the new mode.
pub fn switch_to(mode: Mode, commands: &mut Commands) {
    commands.queue(move |world: &mut World| {
        world.resource_mut::<Settings>().mode = mode;
        NextState::set_if_neq(&mut world.resource_mut::<NextState<Mode>>(), mode);
        world.run_schedule(StateTransition);
    });
}

fn make_room(mut settings: ResMut<Settings>, mut playback: ResMut<PlaybackState>) {
    settings.layout = Layout::Full;
    playback.apply(PlaybackCommand::Pause);
}
