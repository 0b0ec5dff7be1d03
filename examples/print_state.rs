//! Adds gridstep to an app of its own, and prints the solver's state as the playhead moves.

use bevy::prelude::*;
use gridstep::scene::{CurrentStep, GridstepPlugin, PlaybackState, ShisenState, Tile};
use gridstep::{PlaybackCommand, Problem, read_cases};

fn main() -> Result<(), Problem> {
    let cases = read_cases("example", br#"{"board": ["NRYN", "ARYA"]}"#)?;
    let report = (print_state, step_on).chain().run_if(resource_exists_and_changed::<ShisenState>);
    App::new()
        .add_plugins((MinimalPlugins, GridstepPlugin::new(cases)))
        .add_systems(PostUpdate, report)
        .run();
    Ok(())
}

fn print_state(step: Res<CurrentStep>, state: Res<ShisenState>, tiles: Query<&Tile>) {
    let left = tiles.iter().filter(|tile| state.letters_left().any(|it| it == tile.letter)).count();
    println!(
        "{:2}  {left} tiles  answer {:4}  {}",
        step.step,
        state.answer_so_far(),
        step.sentence
    );
}

fn step_on(mut playback: ResMut<PlaybackState>, mut exit: MessageWriter<AppExit>) {
    if playback.step() == playback.last_step() {
        exit.write(AppExit::Success);
    }
    playback.apply(PlaybackCommand::Step(1));
}
