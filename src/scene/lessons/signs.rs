//! Paints a sign: an icon of the board beside the symbol that stands for it in the input.

use bevy::prelude::*;

use crate::model::teach::LegendEntry;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::painter::BoardPainter;

const ICON_GAP: f32 = 6.0;

/// Paints a sign's icon and symbol, and takes their width off the left of `row`.
pub fn paint_sign<P: BoardPainter>(
    canvas: &mut Canvas,
    row: &mut Rect,
    sign: &LegendEntry<P::Icon>,
    symbol_size: f32,
) {
    if let Some(icon) = sign.icon {
        P::paint_icon(canvas, row.take_left(row.height()), icon);
        row.take_left(ICON_GAP);
    }
    let width = canvas.text(
        row.left_middle(),
        sign.symbol,
        TextStyle::bold(symbol_size, canvas.palette.focus),
    );
    row.take_left(width);
}

/// The width that [`paint_sign`] takes from a row of this height.
pub fn sign_width<Icon>(
    canvas: &mut Canvas,
    sign: &LegendEntry<Icon>,
    height: f32,
    symbol_size: f32,
) -> f32 {
    let icon = if sign.icon.is_some() { height + ICON_GAP } else { 0.0 };
    icon + canvas.measure(sign.symbol, TextStyle::bold(symbol_size, canvas.palette.focus))
}
