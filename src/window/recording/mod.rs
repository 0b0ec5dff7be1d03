//! Records clips, stills and live takes, by running this program as `record`.

pub mod background;
mod clip_dialog;
mod on_screen;
mod request;
mod shell_command;
pub mod takes;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((background::plugin, clip_dialog::plugin, takes::plugin));
}
