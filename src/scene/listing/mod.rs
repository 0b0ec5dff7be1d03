//! Paints rows of source code in their colours, for a replay and a film alike.

mod wrap;

use bevy::prelude::*;

pub use self::wrap::{SourceRow, columns_used, wrap_lines};
use super::canvas::{Canvas, TextStyle};
use super::theme::Palette;
use crate::locale::text::strip_controls;
use crate::source::{HighlightedSource, TokenClass};

/// Paints a row from `start`, which is after its indentation. Plain code has the style's colour.
pub fn paint_tokens(
    canvas: &mut Canvas,
    start: Vec2,
    source: &HighlightedSource,
    row: &SourceRow,
    style: TextStyle,
) {
    let mut byte = row.span.start;
    while byte < row.span.end {
        let class = source.class_at(byte);
        let end =
            (byte..row.span.end).find(|it| source.class_at(*it) != class).unwrap_or(row.span.end);
        let before = canvas.measure(&strip_controls(&source.text[row.span.start..byte]), style);
        let color = color_of(class, &canvas.palette).unwrap_or(style.color);
        let token = strip_controls(&source.text[byte..end]);
        canvas.text(start + Vec2::X * before, &token, style.in_color(color));
        byte = end;
    }
}

fn color_of(class: TokenClass, palette: &Palette) -> Option<Srgba> {
    match class {
        TokenClass::Plain => None,
        TokenClass::Keyword => Some(palette.probe),
        TokenClass::Name => Some(palette.focus.mix(&palette.text, 0.45)),
        TokenClass::Literal => Some(palette.good),
        TokenClass::Comment => Some(palette.dim),
    }
}
