//! The list of drafts, files and examples.

pub mod forgetting;
pub mod listing;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(forgetting::plugin);
}
