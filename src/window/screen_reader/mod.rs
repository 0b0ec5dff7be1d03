//! Describes each frame to a screen reader, and does what the reader asks for.
//!
//! The canvas has no entities for its widgets, so the tree is built from what was painted.

pub mod adapter;
mod content;
mod controls;
mod rules;
pub mod tree;

use bevy::a11y::ActionRequest;
use bevy::prelude::*;

use self::content::WindowContent;
use self::tree::{AccessTree, TreeBuilder};
use super::input::keyboard::InputQueue;
use super::ui::buttons::Buttons;
use crate::scene::SceneSystems;
use crate::scene::canvas::Canvas;
use crate::scene::job::Waker;
use crate::scene::layout::Panels;

pub fn plugin(app: &mut App) {
    let is_listening = resource_exists::<AccessTree>;
    app.add_message::<ActionRequest>()
        .add_systems(Update, keep_labels.run_if(is_listening).in_set(SceneSystems::Input))
        .add_systems(Update, describe_window.run_if(is_listening).in_set(SceneSystems::Present))
        .add_systems(Last, queue_requests.run_if(is_listening));
}

fn keep_labels(mut canvas: ResMut<Canvas>) {
    canvas.keeps_labels = true;
}

fn describe_window(
    mut tree: ResMut<AccessTree>,
    canvas: Res<Canvas>,
    panels: Res<Panels>,
    buttons: Res<Buttons>,
    content: WindowContent,
) {
    let mut builder = TreeBuilder::new(&canvas, panels.pixels_per_unit);
    content.describe(&mut builder);
    controls::describe(&mut builder, &buttons);
    *tree = builder.finish();
}

/// Bevy hands requests over after this frame's input, so they need another frame.
fn queue_requests(
    mut requests: MessageReader<ActionRequest>,
    tree: Res<AccessTree>,
    mut input_queue: ResMut<InputQueue>,
    waker: Res<Waker>,
) {
    for action in requests.read().filter_map(|request| tree.action_for(request)) {
        input_queue.push(action);
        waker.wake();
    }
}
