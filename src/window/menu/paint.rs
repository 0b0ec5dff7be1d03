//! Paints the menu: a card of groups, and beside it a card of one group's commands.

use bevy::prelude::*;

use super::cursor::MenuCursor;
use super::items::{MenuItem, MenuItems};
use crate::locale::text::capitalised;
use crate::scene::canvas::TextStyle;
use crate::scene::layout::Slice;
use crate::scene::theme::{OUTLINE, ROW_PADDING, radius, text_size};
use crate::window::action::Action;
use crate::window::commands::TOPICS;
use crate::window::ui::buttons::ButtonKind;
use crate::window::ui::widgets::Ui;

const GROUPS_WIDTH: f32 = 220.0;
const ITEMS_WIDTH: f32 = 510.0;
const ROW_HEIGHT: f32 = 44.0;
const PADDING: f32 = 10.0;

pub fn paint_menu(mut ui: Ui, cursor: Res<MenuCursor>, items: MenuItems) {
    let screen = ui.panels.screen;
    ui.backdrop(screen, Action::Dismiss);
    let room = screen.inflate(-PADDING);
    let under_button = ui.panels.header.map_or(room.min, |header| header.min.with_y(header.max.y));
    let mut corner = cursor.anchor.unwrap_or(under_button);
    corner.x = corner.x.min(room.max.x - GROUPS_WIDTH - ITEMS_WIDTH);

    let groups = paint_card(&mut ui, corner, GROUPS_WIDTH, TOPICS.len(), room);
    for (index, (topic, &row)) in TOPICS.iter().zip(&groups).enumerate() {
        let is_open = index == cursor.group;
        let has_cursor = is_open && cursor.item.is_none();
        let applies = items.of(topic).iter().any(|item| item.applies);
        let inside = paint_row(&mut ui, row, has_cursor, is_open);
        let color = ink(&ui, applies);
        ui.label(inside, &topic.heading, TextStyle::bold(text_size::BODY, color));
        let tip = inside.right_middle();
        for side in [-5.0, 5.0] {
            ui.canvas.line(tip, tip + vec2(-5.0, side), OUTLINE, color);
        }
        let action = Action::ShowMenuGroup(index);
        ui.button(row, radius::ROW, action, topic.heading.clone())
            .kind(ButtonKind::MenuGroup)
            .on(is_open)
            .cursor(has_cursor);
    }

    let items = items.of(&TOPICS[cursor.group]);
    let open = groups[cursor.group];
    let corner = vec2(open.max.x + PADDING, open.min.y - PADDING);
    let rows = paint_card(&mut ui, corner, ITEMS_WIDTH, items.len(), room);
    for (index, (item, row)) in items.iter().zip(rows).enumerate() {
        paint_item(&mut ui, row, item, cursor.item == Some(index));
    }
}

/// Paints a card as near to `corner` as `room` allows, and returns its rows.
fn paint_card(ui: &mut Ui, corner: Vec2, width: f32, count: usize, room: Rect) -> Vec<Rect> {
    let size = vec2(width, count as f32 * ROW_HEIGHT + 2.0 * PADDING).min(room.size());
    let corner = corner.min(room.max - size).max(room.min);
    let card = Rect::from_corners(corner, corner + size);
    let rim = ui.canvas.palette.line;
    ui.card(card, rim);
    let mut inside = card.inflate(-PADDING);
    let height = inside.height() / count as f32;
    (0..count).map(|_| inside.take_top(height)).collect()
}

/// Returns the room for the row's words.
fn paint_row(ui: &mut Ui, row: Rect, has_cursor: bool, is_open: bool) -> Rect {
    let palette = ui.canvas.palette;
    if has_cursor {
        ui.canvas.fill(row, radius::ROW, palette.highlight());
        ui.canvas.outline(row, radius::ROW, OUTLINE, palette.focus);
    } else if is_open {
        ui.canvas.fill(row, radius::ROW, palette.cell);
    }
    row.padded(ROW_PADDING, 0.0)
}

fn ink(ui: &Ui, applies: bool) -> Srgba {
    let palette = ui.canvas.palette;
    if applies { palette.text } else { palette.dim.mix(&palette.panel, 0.35) }
}

fn paint_item(ui: &mut Ui, row: Rect, item: &MenuItem, has_cursor: bool) {
    let palette = ui.canvas.palette;
    let color = ink(ui, item.applies);
    let mut inside = paint_row(ui, row, has_cursor, false);
    let tick = inside.take_left(32.0).left_middle() + Vec2::X * 9.0;
    if let Some(is_on) = item.is_on {
        ui.canvas.outline(
            Rect::from_center_size(tick, Vec2::splat(20.0)),
            5.0,
            OUTLINE,
            palette.line,
        );
        if is_on {
            let points = [vec2(-5.0, 0.0), vec2(-1.0, 5.0), vec2(8.0, -7.0)].map(|it| tick + it);
            ui.canvas.path(
                &points,
                f32::MAX,
                3.0,
                if item.applies { palette.focus } else { color },
            );
        }
    }
    let key_style =
        TextStyle::regular(text_size::HINT, if item.applies { palette.dim } else { color });
    let width = ui.canvas.label(inside, &item.command.key.label(), key_style.right());
    inside.take_right(width + ROW_PADDING);
    let name = capitalised(&ui.say(&item.name));
    ui.canvas.label(inside, &name, TextStyle::regular(text_size::BODY, color));
    let button = ui.button(row, radius::ROW, item.command.action, item.name.clone());
    button.kind(ButtonKind::MenuItem).on(item.is_on).cursor(has_cursor).is_dimmed = !item.applies;
}
