//! Turns key presses and the mouse into actions, and lists the keys.

mod dismiss;
mod help;
pub mod keyboard;
mod mouse;
mod typing;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((keyboard::plugin, mouse::plugin, dismiss::plugin, help::plugin));
}
