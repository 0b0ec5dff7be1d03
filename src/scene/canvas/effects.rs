//! Shadows, glows, flowing light, sparks and bursts. Each is a formula of its progress.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Canvas, Fill};
use crate::playback::Hold;
use crate::scene::motion::jitter;

/// Beads of light that run along a line while a sentence is read.
#[derive(Clone, Copy)]
pub struct Flow {
    hold: Hold,
    cell_size: f32,
    color: Srgba,
}

impl Flow {
    const SPACING_CELLS: f32 = 0.6;
    const CELLS_A_SECOND: f32 = 1.4;

    pub(crate) fn new(hold: Hold, cell_size: f32, color: Srgba) -> Self {
        // On small cells the beads would merge into a line.
        Self { hold, cell_size: cell_size.max(48.0), color }
    }
}

impl Canvas {
    /// Paints a box whose edge is blurred over `blur` units, half of them outside `size`.
    pub fn soft_block(&mut self, centre: Vec2, size: Vec2, angle: f32, blur: f32, color: Srgba) {
        let scale = self.pixels_per_unit;
        let half_size = (size + blur) * scale / 2.0;
        let softness = (blur * scale).max(1.0);
        let fill = Fill::Soft { radius: softness.min(half_size.min_element()), softness };
        self.push(centre * scale, half_size, Vec2::from_angle(angle), fill, color);
    }

    /// Paints a spot of light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, color: Srgba) {
        self.soft_block(centre, Vec2::splat(radius), 0.0, radius, color);
    }

    /// Paints the light around a line.
    pub fn glow_along(&mut self, from: Vec2, to: Vec2, width: f32, color: Srgba) {
        let size = vec2(from.distance(to) + width, width);
        self.soft_block(from.midpoint(to), size, (to - from).to_angle(), width, color);
    }

    /// Paints the shadow of a box that is `height` units above the board.
    pub fn shadow(&mut self, centre: Vec2, size: Vec2, angle: f32, height: f32) {
        self.soft_block(centre + Vec2::Y * height, size, angle, height * 2.5, self.palette.shadow);
    }

    /// Paints a white spark in a halo, as at the tip of a probe.
    pub fn bead(&mut self, centre: Vec2, radius: f32, color: Srgba) {
        self.glow(centre, radius * 4.0, color.with_alpha(0.75));
        self.disc(centre, radius * 1.35, color);
        self.disc(centre, radius, Srgba::WHITE);
    }

    /// Paints a flow along the lines between `points`.
    pub fn flow(&mut self, points: &[Vec2], flow: Flow) {
        let mut before = 0.0;
        for run in points.windows(2) {
            self.flow_on_run(run[0], run[1], before, flow);
            before += run[0].distance(run[1]);
        }
    }

    /// Paints a flow along one line, which starts `before` units from the flow's source.
    pub fn flow_on_run(&mut self, from: Vec2, to: Vec2, before: f32, flow: Flow) {
        let Flow { hold, cell_size, color } = flow;
        if hold.strength() == 0.0 {
            return;
        }
        let spacing = Flow::SPACING_CELLS * cell_size;
        let travelled = hold.elapsed_secs * Flow::CELLS_A_SECOND * cell_size;
        let mut along = (travelled - before).rem_euclid(spacing);
        while along < from.distance(to) {
            let grown = ((before + along) / (spacing / 3.0)).min(1.0) * hold.strength();
            self.bead(from.move_towards(to, along), cell_size * 0.04 * grown, color);
            along += spacing;
        }
    }

    /// Paints a ring that spreads to `radius` and fades.
    pub fn shock_ring(&mut self, centre: Vec2, radius: f32, progress: f32, color: Srgba) {
        if progress > 0.0 && progress < 1.0 {
            let spread = EaseFunction::CubicOut.sample_clamped(progress);
            let stroke = radius * 0.12 * (1.0 - progress);
            self.ring(centre, radius * spread, stroke, color.with_alpha(1.0 - progress));
        }
    }

    /// Paints the sparks of a blow, which fan out along `reach` from `at`.
    pub fn sparks(&mut self, at: Vec2, reach: Vec2, progress: f32, color: Srgba) {
        if progress <= 0.0 || progress >= 1.0 {
            return;
        }
        let head = EaseFunction::CubicOut.sample_clamped(progress);
        let width = reach.length() * 0.09 * (1.0 - progress);
        for angle in [-1.35, -0.75, 0.75, 1.35] {
            let way = Vec2::from_angle(angle).rotate(reach);
            self.line(at + way * progress, at + way * head, width, color);
        }
    }

    /// Paints a flash, and shards that fly out as far as `radius`.
    pub fn burst(&mut self, centre: Vec2, radius: f32, progress: f32, color: Srgba) {
        const SHARDS: i32 = 16;
        if progress <= 0.0 || progress >= 1.0 {
            return;
        }
        let left = 1.0 - progress;
        self.glow(centre, radius * 0.9, color.with_alpha(left * left * 0.8));
        self.shock_ring(centre, radius * 0.85, progress, color);
        let spread = EaseFunction::CubicOut.sample_clamped(progress);
        for shard in 0..SHARDS {
            let angle = (shard as f32 + jitter([shard, 0]) * 0.4) / SHARDS as f32 * TAU;
            let flown = Vec2::from_angle(angle) * (0.8 + jitter([shard, 1]) * 0.3) * spread;
            let at = centre + (flown + Vec2::Y * progress * progress * 0.3) * radius;
            let side = radius * (0.14 + jitter([shard, 2]) * 0.05) * left.sqrt();
            self.block(at, Vec2::splat(side), angle + progress * 5.0, side * 0.2, color);
        }
    }
}
