//! Where a place of any board is on screen.

use bevy::prelude::*;

use crate::model::place::Place;
use crate::scene::board_view::BoardView;
use crate::scene::theme::{CELL_RADIUS, CELL_SQUARE};

/// A cell's square, or a box round an edge or a point. `inset` is in cells.
pub fn box_of(board_view: &BoardView, place: Place, inset: f32) -> Rect {
    /// How far the box reaches to each side of an edge.
    const REACH: f32 = 0.17;
    let area = Rect::from(place.area());
    let area = match place {
        Place::Cell(_) => area.inflate((CELL_SQUARE - 1.0) / 2.0 - inset),
        Place::Point { .. } => area.inflate(REACH - inset / 2.0),
        // It stops short of the ends, which other edges share.
        Place::Edge { .. } => {
            let half_size = area.half_size() * 0.9;
            Rect::from_center_half_size(
                area.center(),
                half_size.max(Vec2::splat(REACH - inset / 2.0)),
            )
        }
    };
    board_view.area(area)
}

pub fn corner_radius(board_view: &BoardView) -> f32 {
    board_view.cell_size() * CELL_RADIUS
}
