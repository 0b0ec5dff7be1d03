//! All the keys of the current mode.

use bevy::prelude::*;

use crate::locale::{Msg, msg};
use crate::scene::canvas::Type;
use crate::scene::layout::{Slice, is_wide};
use crate::scene::theme::radius;
use crate::window::keys::{Keymap, table};
use crate::window::widgets::Ui;

pub fn paint(ui: &mut Ui, mode: Keymap) {
    let rows: Vec<_> = table()
        .into_iter()
        .filter(|row| row.modes.contains(&mode))
        .filter_map(|row| row.help)
        .collect();
    let columns = if is_wide(ui.panels.screen) { 2 } else { 1 };
    let per_column = rows.len().div_ceil(columns);
    let hint =
        if mode == Keymap::Editing { msg!("help-mouse-editing") } else { msg!("help-mouse") };
    let mut area = ui.dialog(
        vec2(730.0 * columns as f32, per_column as f32 * 48.0 + 150.0),
        &msg!("help-title"),
        &hint,
    );
    let (palette, width, pitch) =
        (ui.canvas.palette, area.width() / columns as f32, area.height() / per_column as f32);
    for rows in rows.chunks(per_column) {
        let mut column = area.take_left(width);
        column.take_right(16.0);
        for (keys, meaning) in rows {
            let mut row = column.take_top(pitch);
            let mut caps = row.take_left((width * 0.41).min(290.0)).padded(0.0, pitch * 0.15);
            for key in keys.split("  ").map(Msg::text) {
                let style = Type::bold((pitch * 0.42).min(18.0), palette.text).centred();
                let text = ui.say(&key);
                let cap = caps.take_left(ui.canvas.measure(&text, style) + 22.0);
                ui.canvas.fill(cap, radius::TAG, palette.cell);
                ui.canvas.text(cap.center(), &text, style);
                caps.take_left(6.0);
            }
            ui.label(row, meaning, Type::regular((pitch * 0.5).min(21.0), palette.text));
        }
    }
}
