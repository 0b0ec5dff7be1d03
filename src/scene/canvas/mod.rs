//! An immediate-mode canvas: each frame, systems paint a list of quads onto it.
//!
//! It works in layout units, with y pointing down. A list can be compared with the last one,
//! which is how the window knows that nothing changed and the recorder knows what did.

mod effects;
mod fallback;
mod fonts;
mod icons;
mod quad;
mod read_back;
mod surface;
mod text;
mod tiles;

use bevy::prelude::*;

pub use self::effects::Flow;
use self::fonts::Fonts;
pub use self::fonts::drawing_warnings;
use self::quad::Fill;
pub use self::quad::Quad;
pub use self::read_back::{Texels, TextureReader};
pub use self::surface::{Surface, camera, plugin as surface_plugin};
pub use self::text::TextStyle;
pub use self::tiles::{QuadSlice, TILE_SIDE, Tiles};
use super::theme::Palette;
use crate::locale::{Audience, Lang, Msg};
use crate::style::ReplayPanel;

/// About one step of an 8-bit channel. A quad that is no more opaque than this is left out.
const INVISIBLE_ALPHA: f32 = 0.004;

/// A part of the screen that leads to a chapter when it is clicked.
#[derive(Clone)]
pub struct ChapterLink {
    pub area: Rect,
    /// The chapter's index, from 0.
    pub chapter: usize,
    /// The tooltip, which says what the area shows.
    pub tip: Msg,
}

/// A part of a replay's panels that can be clicked.
#[derive(Clone, Copy)]
pub struct ReplayLink {
    pub area: Rect,
    pub target: ReplayTarget,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayTarget {
    /// The line of the source with this number.
    Line(usize),
    Step(usize),
    /// Shows all of the collection with this id, or only its first rows again.
    Collection(usize),
    /// Gives a panel the room of both, or takes that back.
    Widen(ReplayPanel),
}

/// A badge or a counter that was painted, for tests to inspect.
#[cfg(test)]
#[derive(Clone, Copy, Debug)]
pub struct PaintedMark {
    pub centre: Vec2,
    pub radius: f32,
    /// `None` for a counter.
    pub tone: Option<crate::model::Tone>,
}

#[derive(Resource, Default)]
pub struct Canvas {
    pub palette: Palette,
    pub lang: Lang,
    pub audience: Audience,
    /// The smallest size of text that can be read, in units.
    pub min_text_size: f32,
    pub quads: Vec<Quad>,
    pub links: Vec<ChapterLink>,
    pub replay_links: Vec<ReplayLink>,
    /// Whether `labels` is filled. Tests always have it.
    pub keeps_labels: bool,
    /// Where each piece of text went, for a screen reader and for tests that look for collisions.
    pub labels: Vec<(Rect, String)>,
    /// Where each badge and counter went, for tests.
    #[cfg(test)]
    pub marks: Vec<PaintedMark>,
    /// The size of the smallest text, in pixels, and that text.
    #[cfg(test)]
    pub smallest_text: Option<(f32, String)>,
    pixels_per_unit: f32,
    clip: IRect,
    opacity: f32,
    fonts: Fonts,
}

impl Canvas {
    pub fn begin(&mut self, pixels: UVec2, pixels_per_unit: f32, palette: Palette, lang: Lang) {
        self.palette = palette;
        self.lang = lang;
        self.pixels_per_unit = pixels_per_unit;
        self.clip = IRect::from_corners(IVec2::ZERO, pixels.as_ivec2());
        self.opacity = 1.0;
        self.quads.clear();
        self.links.clear();
        self.replay_links.clear();
        self.labels.clear();
        #[cfg(test)]
        self.marks.clear();
        #[cfg(test)]
        self.smallest_text.take();
    }

    pub fn say(&self, message: &Msg) -> String {
        self.lang.say_to(self.audience, message)
    }

    /// A warning about the characters that no font had, each of which is reported only once.
    pub fn take_glyph_warning(&mut self) -> Option<Msg> {
        self.fonts.take_glyph_warning()
    }

    /// The width of a pixel, in units.
    pub fn hairline(&self) -> f32 {
        1.0 / self.pixels_per_unit
    }

    pub fn clipped(&mut self, area: Rect, paint: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(self.snapped(area).as_irect());
        paint(self);
        self.clip = outer;
    }

    pub fn faded(&mut self, opacity: f32, paint: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            let outer = self.opacity;
            self.opacity *= opacity.min(1.0);
            paint(self);
            self.opacity = outer;
        }
    }

    /// Paints a box snapped to whole pixels, for what stands still and should be crisp.
    pub fn fill(&mut self, area: Rect, radius: f32, color: Srgba) {
        self.outline(area, radius, 0.0, color);
    }

    /// Paints a square box that may share its edges with others. One that gets no whole pixel is
    /// left out, where `fill` would give it one of its neighbour's.
    pub fn fill_unless_thin(&mut self, area: Rect, color: Srgba) {
        if !self.snapped(area).is_empty() {
            self.fill(area, 0.0, color);
        }
    }

    /// Like `fill`, but what the box hides can no longer be clicked.
    pub fn cover(&mut self, area: Rect, radius: f32, color: Srgba) {
        if self.opacity >= 1.0 {
            // Hidden quads are dropped, or they would show through when the whole picture fades.
            let hidden = self.snapped(area).as_irect();
            self.quads.retain(|quad| hidden.intersect(quad.bounds) != quad.bounds);
        }
        self.fill(area, radius, color);
        self.links.retain(|link| !area.contains(link.area.center()));
        self.replay_links.retain(|link| !area.contains(link.area.center()));
        self.labels.retain(|(label, _)| !area.contains(label.center()));
        #[cfg(test)]
        self.marks.retain(|mark| !area.contains(mark.centre));
    }

    pub fn outline(&mut self, area: Rect, radius: f32, stroke: f32, color: Srgba) {
        let pixels = self.snapped(area);
        let half_size = pixels.half_size().max(Vec2::splat(0.5));
        self.push_box(pixels.min + half_size, half_size, Vec2::X, radius, stroke, color);
    }

    /// Paints a box at any position and angle, for what moves.
    pub fn block(&mut self, centre: Vec2, size: Vec2, angle: f32, radius: f32, color: Srgba) {
        let scale = self.pixels_per_unit;
        self.push_box(
            centre * scale,
            size * scale / 2.0,
            Vec2::from_angle(angle),
            radius,
            0.0,
            color,
        );
    }

    /// Paints the outline of a square that stands on a corner, each corner `reach` from `centre`.
    pub fn diamond(&mut self, centre: Vec2, reach: f32, stroke: f32, color: Srgba) {
        let scale = self.pixels_per_unit;
        let half_size = Vec2::splat(reach * scale * std::f32::consts::FRAC_1_SQRT_2);
        self.push_box(
            centre * scale,
            half_size,
            Vec2::ONE.normalize(),
            stroke * 2.0,
            stroke,
            color,
        );
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Srgba) {
        self.ring(centre, radius, 0.0, color);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, stroke: f32, color: Srgba) {
        let scale = self.pixels_per_unit;
        self.push_box(centre * scale, Vec2::splat(radius * scale), Vec2::X, radius, stroke, color);
    }

    /// Paints a line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Srgba) {
        let scale = self.pixels_per_unit;
        let axis = (to - from).normalize_or(Vec2::X);
        let half_size = Vec2::new(from.distance(to) + width, width) * scale / 2.0;
        self.push_box(from.midpoint(to) * scale, half_size, axis, width, 0.0, color);
    }

    fn snapped(&self, area: Rect) -> Rect {
        let snap = |corner: Vec2| (corner * self.pixels_per_unit).round();
        Rect { min: snap(area.min), max: snap(area.max) }
    }

    /// The area that painting is clipped to, in layout units.
    pub fn visible(&self) -> Rect {
        let Rect { min, max } = self.clip.as_rect();
        Rect { min: min / self.pixels_per_unit, max: max / self.pixels_per_unit }
    }

    /// `centre` and `half_size` are in pixels, and `radius` and `stroke` in layout units.
    fn push_box(
        &mut self,
        centre: Vec2,
        half_size: Vec2,
        axis: Vec2,
        radius: f32,
        stroke: f32,
        color: Srgba,
    ) {
        let radius = (radius * self.pixels_per_unit).min(half_size.min_element());
        let stroke = if stroke > 0.0 { (stroke * self.pixels_per_unit).max(1.0) } else { 0.0 };
        self.push(centre, half_size, axis, Fill::Box { radius, stroke }, color);
    }

    fn push(&mut self, centre: Vec2, half_size: Vec2, axis: Vec2, fill: Fill, color: Srgba) {
        let reach = axis.abs() * half_size.x + axis.perp().abs() * half_size.y;
        let extent = Rect { min: (centre - reach).floor(), max: (centre + reach).ceil() };
        let bounds = extent.intersect(self.clip.as_rect()).as_irect();
        let color = color.with_alpha(color.alpha * self.opacity);
        if !bounds.is_empty() && color.alpha > INVISIBLE_ALPHA && half_size.min_element() > 0.0 {
            self.quads.push(Quad { bounds, centre, half_size, axis, color, fill });
        }
    }
}
