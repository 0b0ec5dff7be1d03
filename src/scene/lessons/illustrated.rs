//! A puzzle's painters, for pictures that are not on a stage.

use bevy::prelude::*;

use crate::puzzle::Trace;
use crate::puzzle::teaching::{Sign, Teaching};
use crate::scene::canvas::{Canvas, Type};
use crate::scene::layout::Slice;
use crate::scene::theme::Palette;

/// A piece on a map, in board coordinates.
pub struct Dot {
    pub at: Vec2,
    /// In cells.
    pub size: Vec2,
    pub color: Srgba,
}

pub trait Illustrated: Teaching {
    fn paint_figure(canvas: &mut Canvas, area: Rect, figure: &Self::Figure);
    /// `area` is a square.
    fn paint_icon(canvas: &mut Canvas, area: Rect, icon: Self::Icon);

    /// The board at a step, with about one dot for every `stride` rows and columns.
    fn map(trace: &Trace<Self>, step: usize, stride: usize, palette: &Palette) -> Vec<Dot>;
}

/// Paints a sign's icon and symbol, and takes their width off the left of `row`.
pub fn paint_sign<P: Illustrated>(
    canvas: &mut Canvas,
    row: &mut Rect,
    sign: &Sign<P::Icon>,
    symbol_size: f32,
) {
    if let Some(icon) = sign.icon {
        P::paint_icon(canvas, row.take_left(row.height()), icon);
        row.take_left(ICON_GAP);
    }
    let width =
        canvas.text(row.left_middle(), sign.symbol, Type::bold(symbol_size, canvas.palette.focus));
    row.take_left(width);
}

/// The width that [`paint_sign`] takes from a row of this height.
pub fn sign_width<Icon>(
    canvas: &mut Canvas,
    sign: &Sign<Icon>,
    height: f32,
    symbol_size: f32,
) -> f32 {
    let icon = if sign.icon.is_some() { height + ICON_GAP } else { 0.0 };
    icon + canvas.measure(sign.symbol, Type::bold(symbol_size, canvas.palette.focus))
}

const ICON_GAP: f32 = 6.0;
