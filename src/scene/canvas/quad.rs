//! The one primitive that everything is drawn with, in pixels.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use bevy::prelude::*;

use super::fonts::Glyph;

#[derive(Clone, PartialEq)]
pub enum Fill {
    /// A `stroke` of 0 fills the box. Any other is the width of an outline just inside its edge.
    Box {
        radius: f32,
        stroke: f32,
    },
    /// A box that fades out over `softness` pixels towards its edge.
    Soft {
        radius: f32,
        softness: f32,
    },
    Glyph(Arc<Glyph>),
}

#[derive(Clone, PartialEq)]
pub struct Quad {
    /// The pixels that the quad may touch, already clipped.
    pub bounds: IRect,
    pub centre: Vec2,
    pub half_size: Vec2,
    /// The direction of the quad's own x axis.
    pub axis: Vec2,
    pub color: Srgba,
    pub fill: Fill,
}

impl Quad {
    /// Converts a screen point to pixels from a box's centre, or to texels from a glyph's corner.
    pub fn local(&self, point: Vec2) -> Vec2 {
        let offset = point - self.centre;
        match &self.fill {
            Fill::Box { .. } | Fill::Soft { .. } => {
                Vec2::new(offset.dot(self.axis), offset.dot(self.axis.perp()))
            }
            Fill::Glyph(glyph) => (offset / self.half_size + 1.0) * glyph.size.as_vec2() / 2.0,
        }
    }

    /// The least distance from the middle of a pixel of `area` to the box's edge. Negative if `area`
    /// sticks out of the box.
    fn depth_of(&self, area: IRect, radius: f32) -> f32 {
        let area = area.as_rect().inflate(-0.5);
        let corners =
            [area.min, area.max, area.min.with_x(area.max.x), area.min.with_y(area.max.y)];
        let depth = |corner: Vec2| {
            let beyond = self.local(corner).abs() - self.half_size + radius;
            radius - beyond.max(Vec2::ZERO).length() - beyond.max_element().min(0.0)
        };
        corners.map(depth).into_iter().fold(f32::MAX, f32::min)
    }

    /// Whether the quad is opaque all over `area`.
    pub fn hides(&self, area: IRect) -> bool {
        let is_solid = |radius| self.color.alpha >= 1.0 && self.depth_of(area, radius) >= 0.5;
        self.bounds.intersect(area) == area
            && matches!(self.fill, Fill::Box { radius, stroke: 0.0 } if is_solid(radius))
    }

    /// Whether `area`, though within the quad's bounds, lies in its hollow or beside it.
    pub fn misses(&self, area: IRect) -> bool {
        let is_in_hollow = matches!(self.fill, Fill::Box { radius, stroke }
            if stroke > 0.0 && self.depth_of(area, radius) >= stroke + 0.5);
        is_in_hollow || self.axis != Vec2::X && self.is_beside(area.as_rect())
    }

    fn is_beside(&self, area: Rect) -> bool {
        let reach = [self.axis, self.axis.perp()].map(|axis| area.half_size().dot(axis.abs()));
        self.local(area.center()).abs().cmpgt(self.half_size + Vec2::from(reach) + 1.0).any()
    }

    pub fn is_glyph(&self) -> bool {
        matches!(self.fill, Fill::Glyph(_))
    }

    pub fn moved(&self, by: IVec2) -> Self {
        let bounds = IRect { min: self.bounds.min + by, max: self.bounds.max + by };
        Self { bounds, centre: self.centre + by.as_vec2(), ..self.clone() }
    }
}

impl Hash for Quad {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { bounds, centre, half_size, axis, color, fill } = self;
        bounds.hash(state);
        [centre, half_size, axis].map(|pair| pair.to_array().map(f32::to_bits)).hash(state);
        color.to_f32_array().map(f32::to_bits).hash(state);
        match fill {
            Fill::Box { radius, stroke } => [radius.to_bits(), stroke.to_bits()].hash(state),
            Fill::Soft { radius, softness } => {
                [radius.to_bits(), (-softness).to_bits()].hash(state)
            }
            Fill::Glyph(glyph) => glyph.key.hash(state),
        }
    }
}
