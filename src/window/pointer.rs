//! Where the mouse is, and what it is dragging.

use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Drag {
    Timeline,
    /// The left button went down here, on a board. It is a click unless the pointer moves.
    Pressed(Vec2),
    /// Holds this point of the board under the pointer.
    Board(Vec2),
    Brush,
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// In layout units.
    pub position: Option<Vec2>,
    pub drag: Option<Drag>,
}
