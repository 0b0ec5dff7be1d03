//! Checks a student's own solution, and replays it.

pub mod checking;
pub mod replaying;
pub mod workbench;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((checking::plugin, replaying::plugin));
}
