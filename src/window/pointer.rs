//! Where the mouse is, and what it is dragging.

use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Drag {
    Timeline,
    /// The left button went down here, on a board. It is a click unless the pointer moves.
    Pressed(Vec2),
    /// Pans the board, keeping this point of it under the pointer.
    Board(Vec2),
    /// Applies the editor's tool to each cell that the pointer crosses.
    Brush,
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// The position in layout units. `None` outside the window.
    pub position: Option<Vec2>,
    pub drag: Option<Drag>,
    part_of_notch: f32,
}

impl Pointer {
    /// The whole notches that the wheel has now turned. A trackpad sends fractions, which add up.
    pub fn turn_wheel(&mut self, notches: f32) -> isize {
        if notches * self.part_of_notch < 0.0 {
            self.part_of_notch = 0.0;
        }
        let total = self.part_of_notch + notches;
        self.part_of_notch = total.fract();
        total as isize
    }
}
