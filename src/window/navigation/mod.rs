//! Moves the playhead, chooses a case and changes settings.

mod actions;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(actions::plugin);
}
