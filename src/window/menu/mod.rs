//! The menu, which offers every command of the table to the mouse and to the arrows.

mod cursor;
mod items;
mod paint;

use bevy::prelude::*;

use super::dialog::{Dialog, PaintDialog};

pub fn plugin(app: &mut App) {
    app.add_plugins(cursor::plugin)
        .add_systems(Update, paint::paint_menu.run_if(in_state(Dialog::Menu)).in_set(PaintDialog));
}
