//! The controls that features share: widgets, key hints, notices, tooltips and playback controls.

pub mod buttons;
pub mod hints;
pub mod icons;
pub mod notices;
pub mod tips;
pub mod transport;
pub mod widgets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((notices::plugin, tips::plugin));
}
