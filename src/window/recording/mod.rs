//! Records clips, stills and live takes, by running this program as `record`.

pub mod background;
pub mod on_screen;
mod order;
pub mod takes;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((background::plugin, takes::plugin));
}
