//! Paints what lies under a board's pieces: its cells and rulers.

use bevy::prelude::*;

use super::board_view::BoardView;
use super::canvas::{Canvas, TextStyle};
use super::stage::Viewport;
use super::theme::{CELL_RADIUS, CELL_SQUARE, PANEL_RADIUS, text_size};
use crate::film::Element;
use crate::model::Cell;

/// Room for the rulers, on the left and along the top.
pub const RULER: Vec2 = vec2(46.0, 34.0);
/// Below this size a cell gets no detail of its own.
pub const DETAILED_CELL: f32 = 14.0;

/// The room that a stage keeps for its rulers.
pub fn ruler_room(viewport: &Viewport) -> Vec2 {
    if viewport.hidden.has(Element::Rulers) { Vec2::ZERO } else { RULER }
}

/// Paints a square for each cell, or one box for the whole board when the cells are tiny.
pub fn paint_cells(canvas: &mut Canvas, board_view: &BoardView, size: IVec2) {
    let color = canvas.palette.cell;
    if board_view.is_map() {
        return;
    }
    if board_view.cell_size() < DETAILED_CELL {
        canvas.fill(board_view.area(Rect::from_corners(Vec2::ZERO, size.as_vec2())), 4.0, color);
        return;
    }
    let is_inside =
        |cell: &Cell| (0..size.y).contains(&cell.row) && (0..size.x).contains(&cell.col);
    for cell in board_view.each_drawn_cell().filter(is_inside) {
        canvas.fill(
            board_view.square(cell, CELL_SQUARE),
            board_view.cell_size() * CELL_RADIUS,
            color,
        );
    }
}

pub fn ruler_style(canvas: &Canvas) -> TextStyle {
    TextStyle::mono(text_size::DETAIL, canvas.palette.dim)
}

/// Paints row and column numbers along the edges of what is in view.
pub fn paint_rulers(canvas: &mut Canvas, board_view: &BoardView, size: IVec2) {
    if board_view.hides_rulers {
        return;
    }
    let seen = board_view.visible_cells();
    let style = ruler_style(canvas);
    let corner = board_view.to_screen(board_view.bounds.min).max(board_view.rect.min);
    let stride = board_view.label_stride(14.0 + 12.0 * (size.x - 1).to_string().len() as f32);
    for col in (seen.min.x.max(0)..seen.max.x.min(size.x)).filter(|col| col % stride == 0) {
        let x = board_view.centre_of(Cell::new(0, col)).x;
        if (board_view.rect.min.x..board_view.rect.max.x).contains(&x) {
            canvas.text(vec2(x, corner.y - 18.0), &col.to_string(), style.centred());
        }
    }
    let stride = board_view.label_stride(26.0);
    for row in (seen.min.y.max(0)..seen.max.y.min(size.y)).filter(|row| row % stride == 0) {
        let y = board_view.centre_of(Cell::new(row, 0)).y;
        if (board_view.rect.min.y..board_view.rect.max.y).contains(&y) {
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

pub fn paint_ruled_cells(canvas: &mut Canvas, board_view: &BoardView, extent: Cell) {
    let size = ivec2(extent.col, extent.row);
    paint_rulers(canvas, board_view, size);
    canvas.clipped(board_view.rect, |canvas| paint_cells(canvas, board_view, size));
}
