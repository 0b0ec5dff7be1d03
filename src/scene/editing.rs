//! How a board meets the pointer: what lies under it, and where a cursor is drawn.

use bevy::prelude::*;

use super::canvas::Canvas;
use super::lens::{Lens, centre};
use super::theme::CELL_RADIUS;
use crate::puzzle::Cell;
use crate::puzzle::editing::Tool;
use crate::puzzle::teaching::Spot;

/// What lies at a point of the board. On a board of edges, the nearest edge also picks the tool.
pub struct Target {
    pub at: Cell,
    pub tool: Option<Tool>,
}

/// Maps between board points and what can be edited there. Each puzzle puts one on its stage.
#[derive(Component, Clone, Copy)]
pub struct EditSurface {
    pub target: fn(Vec2) -> Target,
    pub position: fn(Cell) -> Vec2,
    /// The cursor's area on screen.
    pub cursor_area: fn(&Lens, Cell, Tool) -> Rect,
}

impl EditSurface {
    /// The surface of a board that is edited cell by cell.
    pub const CELLS: Self = Self {
        target: |point| Target {
            at: Cell::new(point.y.floor() as i32, point.x.floor() as i32),
            tool: None,
        },
        position: centre,
        cursor_area: |lens, at, _| lens.square(at, 0.98),
    };

    /// Outlines the cursor, and returns its area on screen.
    pub fn paint_cursor(&self, canvas: &mut Canvas, lens: &Lens, at: Cell, tool: Tool) -> Rect {
        const STROKE: f32 = 4.0;
        let area = (self.cursor_area)(lens, at, tool);
        canvas.clipped(lens.view.inflate(STROKE), |canvas| {
            canvas.outline(area, lens.cell_size() * CELL_RADIUS, STROKE, canvas.palette.text);
        });
        area
    }

    pub fn spot_at(&self, lens: &Lens, on_screen: Vec2) -> Spot {
        let Target { at, tool } = (self.target)(lens.to_board(on_screen));
        Spot { at, tool: tool.unwrap_or_default() }
    }

    /// The spot's area on screen.
    pub fn area_of(&self, lens: &Lens, spot: Spot) -> Rect {
        (self.cursor_area)(lens, spot.at, spot.tool)
    }
}
