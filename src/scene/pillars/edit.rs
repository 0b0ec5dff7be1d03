//! Maps the pointer to the nearest edge of the wall's grid, where the editor can put a part.

use bevy::prelude::*;

use super::view::{part_area, wall_point};
use crate::model::Cell;
use crate::puzzles::pillars::{Part, PartKind};
use crate::scene::editing::{EditSurface, Target};

pub const SURFACE: EditSurface = EditSurface {
    target: nearest_edge,
    position: |at| wall_point(at.col, at.row),
    cursor_area: |board_view, at, tool| {
        board_view.area(part_area(Part::under(tool, at))).inflate(6.0)
    },
};

fn nearest_edge(point: Vec2) -> Target {
    let x = point.x;
    let y = -point.y;
    let off_line = (point - point.round()).abs();
    // No beam lies on the floor.
    if off_line.x < off_line.y || y < 0.5 {
        Target {
            at: Cell::new(y.floor() as i32, x.round() as i32),
            tool: Some(PartKind::Pillar.tool()),
        }
    } else {
        Target {
            at: Cell::new(y.round() as i32, x.floor() as i32),
            tool: Some(PartKind::Beam.tool()),
        }
    }
}
