//! The case list: a dialog for choosing among drafts, files and examples, and for forgetting them.

mod forgetting;
pub mod list_dialog;
mod listing;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((forgetting::plugin, list_dialog::plugin));
}
