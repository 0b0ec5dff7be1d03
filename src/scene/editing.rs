//! How a board meets the pointer: what lies under it, and where a cursor is drawn.

use bevy::prelude::*;

use super::board_view::{BoardView, centre};
use super::canvas::Canvas;
use super::theme::CELL_RADIUS;
use crate::model::Cell;
use crate::model::edit::EditTool;
use crate::model::teach::Spot;

/// What lies at a point of the board. On a board of edges, the nearest edge also picks the tool.
pub struct Target {
    pub at: Cell,
    pub tool: Option<EditTool>,
}

/// Maps between board points and what can be edited there. Each puzzle puts one on its stage.
#[derive(Component, Clone, Copy)]
pub struct EditSurface {
    pub target: fn(Vec2) -> Target,
    pub position: fn(Cell) -> Vec2,
    /// The cursor's area on screen.
    pub cursor_area: fn(&BoardView, Cell, EditTool) -> Rect,
}

impl EditSurface {
    /// The surface of a board that is edited cell by cell.
    pub const CELLS: Self = Self {
        target: |point| Target {
            at: Cell::new(point.y.floor() as i32, point.x.floor() as i32),
            tool: None,
        },
        position: centre,
        cursor_area: |board_view, at, _| board_view.square(at, 0.98),
    };

    /// Outlines the cursor, and returns its area on screen.
    pub fn paint_cursor(
        &self,
        canvas: &mut Canvas,
        board_view: &BoardView,
        at: Cell,
        tool: EditTool,
    ) -> Rect {
        const STROKE: f32 = 4.0;
        let area = (self.cursor_area)(board_view, at, tool);
        canvas.clipped(board_view.rect.inflate(STROKE), |canvas| {
            canvas.outline(area, board_view.cell_size() * CELL_RADIUS, STROKE, canvas.palette.text);
        });
        area
    }

    pub fn spot_at(&self, board_view: &BoardView, on_screen: Vec2) -> Spot {
        let Target { at, tool } = (self.target)(board_view.to_board(on_screen));
        Spot { at, tool: tool.unwrap_or_default() }
    }

    /// The spot's area on screen.
    pub fn area_of(&self, board_view: &BoardView, spot: Spot) -> Rect {
        (self.cursor_area)(board_view, spot.at, spot.tool)
    }
}
