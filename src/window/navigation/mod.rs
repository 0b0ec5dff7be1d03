//! Moves the playhead, chooses a case and changes settings, with dialogs for a step and a strategy.

mod actions;
mod step_dialog;
mod strategy_dialog;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((actions::plugin, step_dialog::plugin, strategy_dialog::plugin));
}
