//! Moves the playhead, chooses a case and changes settings.

mod actions;
mod step_dialog;
mod strategy_dialog;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((actions::plugin, step_dialog::plugin, strategy_dialog::plugin));
}
