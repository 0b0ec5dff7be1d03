//! Paints what lies under a board's pieces: its cells and rulers.

use bevy::prelude::*;

use super::canvas::{Canvas, TextStyle};
use super::lens::Lens;
use super::stage::Viewport;
use super::theme::{CELL_RADIUS, CELL_SQUARE, PANEL_RADIUS, text_size};
use crate::puzzle::Cell;

/// Room for the rulers, on the left and along the top.
pub const RULER: Vec2 = vec2(46.0, 34.0);
/// Below this size a cell gets no detail of its own.
pub const DETAILED_CELL: f32 = 14.0;

/// Paints a square for each cell, or one box for the whole board when the cells are tiny.
pub fn paint_cells(canvas: &mut Canvas, lens: &Lens, size: IVec2) {
    let color = canvas.palette.cell;
    if lens.is_map() {
        return;
    }
    if lens.cell_size() < DETAILED_CELL {
        canvas.fill(lens.area(Rect::from_corners(Vec2::ZERO, size.as_vec2())), 4.0, color);
        return;
    }
    let is_inside =
        |cell: &Cell| (0..size.y).contains(&cell.row) && (0..size.x).contains(&cell.col);
    for cell in lens.each_drawn_cell().filter(is_inside) {
        canvas.fill(lens.square(cell, CELL_SQUARE), lens.cell_size() * CELL_RADIUS, color);
    }
}

pub fn ruler_style(canvas: &Canvas) -> TextStyle {
    TextStyle::mono(text_size::DETAIL, canvas.palette.dim)
}

/// Paints row and column numbers along the edges of what is in view.
pub fn paint_rulers(canvas: &mut Canvas, lens: &Lens, size: IVec2) {
    let seen = lens.visible_cells();
    let style = ruler_style(canvas);
    let corner = lens.to_screen(lens.bounds.min).max(lens.view.min);
    let stride = lens.label_stride(14.0 + 12.0 * (size.x - 1).to_string().len() as f32);
    for col in (seen.min.x.max(0)..seen.max.x.min(size.x)).filter(|col| col % stride == 0) {
        let x = lens.centre_of(Cell::new(0, col)).x;
        if (lens.view.min.x..lens.view.max.x).contains(&x) {
            canvas.text(vec2(x, corner.y - 18.0), &col.to_string(), style.centred());
        }
    }
    let stride = lens.label_stride(26.0);
    for row in (seen.min.y.max(0)..seen.max.y.min(size.y)).filter(|row| row % stride == 0) {
        let y = lens.centre_of(Cell::new(row, 0)).y;
        if (lens.view.min.y..lens.view.max.y).contains(&y) {
            canvas.text(vec2(corner.x - 14.0, y), &row.to_string(), style.right());
        }
    }
}

/// Paints the card behind a puzzle's lists, if the layout has set an area aside for them.
pub fn paint_aside_card(canvas: &mut Canvas, viewport: &Viewport) {
    if let Some(aside) = viewport.aside {
        canvas.fill(aside, PANEL_RADIUS, canvas.palette.panel);
    }
}

pub fn paint_ruled_cells(canvas: &mut Canvas, lens: &Lens, extent: Cell) {
    let size = ivec2(extent.col, extent.row);
    paint_rulers(canvas, lens, size);
    canvas.clipped(lens.view, |canvas| paint_cells(canvas, lens, size));
}
