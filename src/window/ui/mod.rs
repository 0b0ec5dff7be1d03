//! What every feature paints with: buttons, key hints, notices and tips.

pub mod hints;
pub mod notices;
pub mod tips;
pub mod transport;
pub mod widgets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((notices::plugin, tips::plugin));
}
