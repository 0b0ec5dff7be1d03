//! The list of loaded cases.

use bevy::prelude::*;

use crate::input::{Origin, examples};
use crate::locale::msg;
use crate::scene::Cases;
use crate::scene::canvas::Type;
use crate::scene::layout::Slice;
use crate::window::action::Action;
use crate::window::editor::History;
use crate::window::widgets::Ui;

const ROW_HEIGHT: f32 = 46.0;

pub fn paint(ui: &mut Ui, cases: &Cases, history: &History, cursor: usize) {
    let count = cases.entries.len();
    let title = msg!("cases-title", number = cursor + 1, count = count);
    let mut area = ui.dialog(
        vec2(980.0, count.min(14) as f32 * ROW_HEIGHT + 140.0),
        &title,
        &msg!("cases-hint"),
    );
    let (palette, shown) = (ui.canvas.palette, ((area.height() / ROW_HEIGHT) as usize).max(1));
    let first = cursor.saturating_sub(shown / 2).min(count.saturating_sub(shown));
    if count > shown {
        let track = area.take_right(20.0).take_right(6.0);
        let thumb_height = (track.height() * shown as f32 / count as f32).max(24.0);
        let top =
            track.min.y + (track.height() - thumb_height) * first as f32 / (count - shown) as f32;
        ui.canvas.fill(track, 3.0, palette.cell);
        ui.canvas.fill(
            Rect::new(track.min.x, top, track.max.x, top + thumb_height),
            3.0,
            palette.dim,
        );
    }
    for (index, entry) in cases.entries.iter().enumerate().skip(first).take(shown) {
        let whole = area.take_top(ROW_HEIGHT).padded(0.0, 1.0);
        if index == cursor {
            ui.canvas.fill(whole, 10.0, palette.highlight());
            ui.canvas.outline(whole, 10.0, 2.0, palette.focus);
        }
        ui.button(whole, 10.0, Action::ShowCase(index));
        let mut row = whole.padded(16.0, 0.0);
        ui.label(
            row.take_left(170.0),
            &entry.case().puzzle().title(),
            Type::regular(19.0, palette.dim),
        );
        let (note, color) = match &entry.origin {
            _ if history.is_unsaved(entry) => (Some(msg!("unsaved")), palette.focus),
            Origin::Example(name) => {
                (examples::find(name).map(|example| example.group.title()), palette.dim)
            }
            Origin::File(_) if entry.case().title.is_some() => {
                (Some(entry.origin.name()), palette.dim)
            }
            _ => (None, palette.dim),
        };
        let corner = row.take_right(row.width() * 0.3);
        note.iter().for_each(|note| _ = ui.label(corner, note, Type::regular(18.0, color).right()));
        let style = if index == cases.index {
            Type::bold(21.0, palette.text)
        } else {
            Type::regular(21.0, palette.text)
        };
        ui.label(row, &entry.name(), style);
    }
}
