//! Paints what a film shows besides its stages: title cards, headings and key presses.

use bevy::prelude::*;

use crate::film::TitleCard;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::{PORTRAIT_BOTTOM_SHARE, PORTRAIT_TOP_SHARE, Slice, is_portrait};
use crate::scene::theme::radius;

pub fn paint_card(canvas: &mut Canvas, screen: Rect, TitleCard { title, text }: &TitleCard) {
    let palette = canvas.palette;
    let mut area = screen.padded(screen.width() * 0.1, screen.height() * 0.2);
    let size = screen.size().min_element() * 0.085;
    let title_style = TextStyle::bold(size, palette.text).centred();
    let text_style = TextStyle::regular(size * 0.5, palette.dim.mix(&palette.text, 0.5)).centred();
    let title_height =
        canvas.paragraph_height(title, title_style, area.width()).min(area.height() * 0.55) + 1.0;
    let text_height =
        canvas.paragraph_height(text, text_style, area.width()).min(area.height() * 0.35) + 1.0;
    let gap = size * 0.9;
    area.take_top((area.height() - title_height - gap - text_height) / 2.0);
    canvas.whole_paragraph(area.take_top(title_height), title, title_style);
    let divider = area.take_top(gap).center();
    let reach = Vec2::X * size * 0.6;
    canvas.line(divider - reach, divider + reach, size * 0.08, palette.focus);
    canvas.whole_paragraph(area.take_top(text_height), text, text_style);
}

pub fn paint_heading(canvas: &mut Canvas, mut area: Rect, heading: &str) {
    area.take_bottom(8.0);
    canvas.whole_paragraph(area, heading, TextStyle::bold(44.0, canvas.palette.focus).centred());
}

/// The screen within its margins, which in portrait keep clear of a video app's controls.
pub fn safe_area(screen: Rect) -> Rect {
    let mut area = screen.padded(20.0, 20.0);
    if is_portrait(screen) {
        area.min.y = screen.height() * PORTRAIT_TOP_SHARE;
        area.max.y = screen.height() * (1.0 - PORTRAIT_BOTTOM_SHARE);
    }
    area
}

pub fn paint_keys(canvas: &mut Canvas, keys: &str) {
    let palette = canvas.palette;
    let mut area = safe_area(canvas.visible());
    let style = TextStyle::bold(30.0, palette.on_accent).centred();
    let size = vec2((canvas.measure(keys, style) + 36.0).max(56.0), 52.0);
    let cap = Rect::from_center_size(area.take_top(size.y).center(), size);
    canvas.fill(cap, radius::BOX, palette.focus);
    canvas.text(cap.center(), keys, style);
}
