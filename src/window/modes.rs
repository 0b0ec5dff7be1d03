//! Going from watching to editing or to a quiz, and back.

use bevy::prelude::*;

use crate::playback::PlaybackCommand;
use crate::puzzle::Comparison;
use crate::scene::{Mode, PlaybackState, Settings};
use crate::style::Layout;

pub fn plugin(app: &mut App) {
    app.init_resource::<SuspendedComparison>();
    app.add_systems(OnExit(Mode::Watching), make_room)
        .add_systems(OnEnter(Mode::Watching), resume_comparison);
}

/// At once, because the next key of this frame may mean something else in the new mode.
pub fn switch_to(mode: Mode, commands: &mut Commands) {
    commands.queue(move |world: &mut World| {
        NextState::set_if_neq(&mut world.resource_mut::<NextState<Mode>>(), mode);
        world.run_schedule(StateTransition);
    });
}

/// The other modes have one stage, so a comparison waits until they end.
#[derive(Resource, Default)]
struct SuspendedComparison(Option<Comparison>);

fn make_room(
    mut suspended: ResMut<SuspendedComparison>,
    mut settings: ResMut<Settings>,
    mut playback: ResMut<PlaybackState>,
) {
    suspended.0 = settings.comparison.take();
    settings.layout = Layout::Full;
    playback.apply(PlaybackCommand::Pause);
}

fn resume_comparison(mut suspended: ResMut<SuspendedComparison>, mut settings: ResMut<Settings>) {
    if let Some(comparison) = suspended.0.take() {
        settings.comparison = Some(comparison);
    }
}
