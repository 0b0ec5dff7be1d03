//! How a board meets the pointer: what lies under it, and where a cursor is drawn.

use bevy::prelude::*;

use super::canvas::Canvas;
use super::lens::{Lens, centre};
use super::theme::CELL_RADIUS;
use crate::puzzle::Cell;
use crate::puzzle::editing::Tool;
use crate::puzzle::teaching::Spot;

/// What lies at a point of the board. An edge also tells the tool.
pub struct Target {
    pub at: Cell,
    pub tool: Option<Tool>,
}

/// Each puzzle puts one on its stage. Points are in board coordinates.
#[derive(Component, Clone, Copy)]
pub struct EditSurface {
    pub target: fn(Vec2) -> Target,
    pub position: fn(Cell) -> Vec2,
    /// On screen.
    pub cursor_area: fn(&Lens, Cell, Tool) -> Rect,
}

impl EditSurface {
    /// For a board whose cells are what is edited.
    pub const CELLS: Self = Self {
        target: |point| Target {
            at: Cell::new(point.y.floor() as i32, point.x.floor() as i32),
            tool: None,
        },
        position: centre,
        cursor_area: |lens, at, _| lens.square(at, 0.98),
    };

    /// Returns where it went.
    pub fn paint_cursor(&self, canvas: &mut Canvas, lens: &Lens, at: Cell, tool: Tool) -> Rect {
        const STROKE: f32 = 4.0;
        let area = (self.cursor_area)(lens, at, tool);
        canvas.clipped(lens.view.inflate(STROKE), |canvas| {
            canvas.outline(area, lens.cell() * CELL_RADIUS, STROKE, canvas.palette.text);
        });
        area
    }

    pub fn spot_at(&self, lens: &Lens, on_screen: Vec2) -> Spot {
        let Target { at, tool } = (self.target)(lens.to_board(on_screen));
        Spot { at, tool: tool.unwrap_or_default() }
    }

    /// On screen.
    pub fn area_of(&self, lens: &Lens, spot: Spot) -> Rect {
        (self.cursor_area)(lens, spot.at, spot.tool)
    }
}
