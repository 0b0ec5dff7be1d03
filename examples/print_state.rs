//! Adds gridstep to an app of its own, opens a puzzle file, and steps through its first case,
//! printing each probe, route or support check as it appears.
//!
//! `cargo run --release --example print_state -- [FILE]`

use std::path::PathBuf;

use bevy::prelude::*;
use gridstep::PlaybackCommand;
use gridstep::scene::{
    CurrentStep, FileOpened, GridstepPlugin, OpenFile, PlaybackState, Probe, Route, Stage,
    SupportCheck,
};

const DEFAULT_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/board.txt");

fn main() -> AppExit {
    let walk =
        (print_step, print_new::<Probe>, print_new::<Route>, print_new::<SupportCheck>, step_on);
    App::new()
        .add_plugins((MinimalPlugins, GridstepPlugin::new(Vec::new())))
        .add_systems(Startup, open_file)
        .add_systems(
            PostUpdate,
            (quit_on_problem, walk.chain().run_if(any_with_component::<Stage>)),
        )
        .run()
}

fn open_file(mut requests: MessageWriter<OpenFile>) {
    let path = std::env::args_os().nth(1).map_or(PathBuf::from(DEFAULT_FILE), PathBuf::from);
    requests.write(OpenFile::new(path));
}

fn quit_on_problem(mut answers: MessageReader<FileOpened>, mut exit: MessageWriter<AppExit>) {
    for answer in answers.read() {
        if let Err(problem) = &answer.outcome {
            eprintln!("{problem}");
            exit.write(AppExit::error());
        }
    }
}

fn print_step(current: Res<CurrentStep>) {
    println!("{:3}  {}", current.step, current.sentence);
}

fn print_new<C: Component + std::fmt::Debug>(new: Query<&C, Added<C>>) {
    for item in &new {
        println!("     {item:?}");
    }
}

fn step_on(mut playback: ResMut<PlaybackState>, mut exit: MessageWriter<AppExit>) {
    if playback.step() == playback.last_step() {
        exit.write(AppExit::Success);
    }
    let next = playback.step() + 1;
    playback.apply(PlaybackCommand::Seek(next));
}
