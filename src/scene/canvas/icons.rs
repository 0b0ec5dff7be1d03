//! Icons and other small shapes that more than one puzzle or panel paints.

use bevy::prelude::*;

use super::{Canvas, TextStyle};
use crate::model::Tone;
use crate::scene::theme::{OUTLINE, text_size};

impl Canvas {
    /// The numbered diamond of a step at which a student's program decided.
    pub fn decision_mark(&mut self, centre: Vec2, number: usize) {
        self.block(centre, Vec2::splat(20.0), std::f32::consts::FRAC_PI_4, 4.0, self.palette.focus);
        let style = TextStyle::bold(text_size::SMALL, self.palette.on_accent).centred();
        self.text(centre, &number.to_string(), style);
    }

    /// Paints a verdict as a tick, a cross or a plain dot, so that it never rests on colour alone.
    pub fn badge(&mut self, centre: Vec2, radius: f32, tone: Tone) {
        let strokes: &[[Vec2; 2]] = match tone {
            Tone::Good => {
                &[[vec2(-0.44, 0.04), vec2(-0.12, 0.36)], [vec2(-0.12, 0.36), vec2(0.46, -0.32)]]
            }
            Tone::Bad => {
                &[[vec2(-0.34, -0.34), vec2(0.34, 0.34)], [vec2(-0.34, 0.34), vec2(0.34, -0.34)]]
            }
            Tone::Neutral => &[[Vec2::ZERO; 2]],
        };
        let width = radius * if tone == Tone::Neutral { 0.7 } else { 0.24 };
        #[cfg(test)]
        self.marks.push(super::PaintedMark { centre, radius, tone: Some(tone) });
        self.disc(centre, radius, self.palette.tone(tone));
        for [from, to] in strokes {
            self.line(
                centre + *from * radius,
                centre + *to * radius,
                width,
                self.palette.on_accent,
            );
        }
    }

    /// Paints a number in a ring, enlarged if it would be too small to read. `grown` is 0 to 1.
    pub fn counter(
        &mut self,
        centre: Vec2,
        radius: f32,
        grown: f32,
        number: impl ToString,
        color: Srgba,
    ) {
        let number = number.to_string();
        let text_share = 1.25 / (number.len() as f32).sqrt().max(1.1);
        let radius = radius.max(self.min_text_size / text_share) * grown;
        #[cfg(test)]
        self.marks.push(super::PaintedMark { centre, radius, tone: None });
        self.disc(centre, radius, self.palette.panel);
        self.ring(centre, radius, radius * 0.17, color);
        self.symbol(centre, &number, TextStyle::bold(radius * text_share, color));
    }

    /// Paints a partition or a wall. `lit` is 1 while it takes a hit.
    pub fn hatched_block(&mut self, centre: Vec2, side: f32, lit: f32) {
        let palette = self.palette;
        let size = Vec2::splat(side);
        let color = palette.solid.mix(&palette.text, lit * 0.8);
        if side < 20.0 {
            return self.block(centre, size, 0.0, side * 0.13, color);
        }
        self.shadow(centre, size, 0.0, side * 0.05);
        self.block(centre, size, 0.0, side * 0.13, color.mix(&Srgba::WHITE, 0.3));
        let edge = side * 0.04;
        self.block(centre + Vec2::Y * edge / 2.0, size - Vec2::Y * edge, 0.0, side * 0.13, color);
        for (shift, reach) in [(-0.16, 0.13), (0.0, 0.27), (0.16, 0.13)] {
            let middle = centre + Vec2::splat(shift * side);
            let along = vec2(reach, -reach) * side;
            self.line(middle - along, middle + along, side * 0.05, palette.hatch);
        }
    }

    /// Paints a line of dashes, `dash` long and one every `period`, skipping those out of view.
    pub fn dashed(
        &mut self,
        from: Vec2,
        to: Vec2,
        width: f32,
        dash: f32,
        period: f32,
        color: Srgba,
    ) {
        let length = from.distance(to);
        let along = (to - from).normalize_or_zero();
        let count = (length / period.max(3.0)).round().max(1.0);
        let period = length / count;
        let visible = self.visible();
        let middle = (visible.center() - from).dot(along);
        let reach = visible.half_size().length();
        let index = |distance: f32| (distance / period).clamp(0.0, count) as usize;
        for index in index(middle - reach)..index(middle + reach + period) {
            let centre = from + along * period * (index as f32 + 0.5);
            self.line(centre - along * dash / 2.0, centre + along * dash / 2.0, width, color);
        }
    }

    pub fn dashed_outline(&mut self, area: Rect, width: f32, color: Srgba) {
        let corners =
            [area.min, area.min.with_x(area.max.x), area.max, area.min.with_y(area.max.y)];
        for side in 0..4 {
            self.dashed(
                corners[side],
                corners[(side + 1) % 4],
                width,
                width * 2.0,
                width * 5.0,
                color,
            );
        }
    }

    /// Paints the first `length` units of a line through `points`.
    pub fn path(&mut self, points: &[Vec2], mut length: f32, width: f32, color: Srgba) {
        if width <= 0.0 {
            return;
        }
        for run in points.windows(2) {
            if length > 0.0 {
                self.line(run[0], run[0].move_towards(run[1], length), width, color);
            }
            length -= run[0].distance(run[1]);
        }
    }

    pub fn pill_size(&mut self, text: &str, style: TextStyle) -> Vec2 {
        vec2(self.measure(text, style) + style.size * 1.3, style.size * 1.75)
    }

    /// Paints a few words over the board, on a rounded ground with an outline.
    pub fn pill(&mut self, area: Rect, text: &str, style: TextStyle, outline: Srgba) {
        let radius = area.height() / 2.0;
        self.fill(area, radius, self.palette.background);
        self.outline(area, radius, (style.size * 0.07).max(OUTLINE), outline);
        self.text(area.center(), text, style.centred());
    }

    /// Paints a word in a rounded outline, ending at `right`. Returns its area.
    pub fn chip(&mut self, right: Vec2, text: &str, color: Srgba) -> Rect {
        const HEIGHT: f32 = 42.0;
        let style = TextStyle::regular(text_size::DETAIL, color).centred();
        let width = self.measure(text, style) + 40.0;
        let area = Rect::from_center_size(right - Vec2::X * width / 2.0, vec2(width, HEIGHT));
        self.outline(area, HEIGHT / 2.0, OUTLINE, self.palette.line);
        self.text(area.center(), text, style);
        area
    }
}
