//! Slices pieces off a rectangle.

use bevy::prelude::*;

pub trait Slice {
    fn take_top(&mut self, height: f32) -> Rect;
    fn take_bottom(&mut self, height: f32) -> Rect;
    fn take_left(&mut self, width: f32) -> Rect;
    fn take_right(&mut self, width: f32) -> Rect;
    fn padded(self, x: f32, y: f32) -> Rect;
    fn left_middle(self) -> Vec2;
    fn right_middle(self) -> Vec2;
}

impl Slice for Rect {
    fn take_top(&mut self, height: f32) -> Rect {
        let top = self.min;
        self.min.y = (top.y + height).min(self.max.y);
        Rect { min: top, max: self.max.with_y(self.min.y) }
    }

    fn take_bottom(&mut self, height: f32) -> Rect {
        let bottom = self.max;
        self.max.y = (bottom.y - height).max(self.min.y);
        Rect { min: self.min.with_y(self.max.y), max: bottom }
    }

    fn take_left(&mut self, width: f32) -> Rect {
        let left = self.min;
        self.min.x = (left.x + width).min(self.max.x);
        Rect { min: left, max: self.max.with_x(self.min.x) }
    }

    fn take_right(&mut self, width: f32) -> Rect {
        let right = self.max;
        self.max.x = (right.x - width).max(self.min.x);
        Rect { min: self.min.with_x(self.max.x), max: right }
    }

    fn padded(self, x: f32, y: f32) -> Rect {
        Rect::from_center_half_size(self.center(), (self.half_size() - vec2(x, y)).max(Vec2::ZERO))
    }

    fn left_middle(self) -> Vec2 {
        self.center().with_x(self.min.x)
    }

    fn right_middle(self) -> Vec2 {
        self.center().with_x(self.max.x)
    }
}
