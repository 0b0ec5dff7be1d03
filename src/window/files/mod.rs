//! Gets cases into and out of the window: opening, pasting, reloading, copying and saving.

mod clipboard;
mod editing_code;
mod opening;
pub mod output_paths;
pub mod pending_reads;
pub mod recent;
pub mod saved_files;
pub mod saving;
mod system_dialog;
mod text_editors;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, clipboard::plugin, saving::plugin, editing_code::plugin));
}
