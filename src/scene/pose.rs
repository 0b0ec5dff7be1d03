//! A piece's position and look at the playhead.

use bevy::prelude::*;

use super::motion::{recoil, swell};
use super::stage::StagePlayhead;

/// Where a piece is and how it looks, set from the playhead for the pieces in view.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Pose {
    /// Its centre in cells, with y pointing down.
    pub position: Vec2,
    /// Clockwise, in radians.
    pub angle: f32,
    /// 1 is its usual size.
    pub scale: f32,
    /// 0 once it has left the board.
    pub opacity: f32,
    /// 1 while the solver is working on it.
    pub focus: f32,
    /// 1 while it is found good, and -1 while it is found at fault.
    pub verdict: f32,
    /// 1 as it takes a hit.
    pub flash: f32,
    /// Its width and height, as shares of what `scale` gives, while it is squashed.
    pub stretch: Vec2,
}

impl Pose {
    pub(crate) fn at(position: Vec2) -> Self {
        Self {
            position,
            angle: 0.0,
            scale: 1.0,
            opacity: 1.0,
            focus: 0.0,
            verdict: 0.0,
            flash: 0.0,
            stretch: Vec2::ONE,
        }
    }

    pub(crate) fn lerp(self, other: Self, progress: f32) -> Self {
        if self == other || progress >= 1.0 {
            return other;
        }
        let blend = |from: f32, to: f32| from.lerp(to, progress);
        Self {
            position: self.position.lerp(other.position, progress),
            angle: blend(self.angle, other.angle),
            scale: blend(self.scale, other.scale),
            opacity: blend(self.opacity, other.opacity),
            focus: blend(self.focus, other.focus),
            verdict: blend(self.verdict, other.verdict),
            flash: blend(self.flash, other.flash),
            stretch: self.stretch.lerp(other.stretch, progress),
        }
    }

    /// This pose for a piece that blocks the step's probe or route, which comes in `direction`. It
    /// gives way and lights up, and does so again, gently, while the sentence is read.
    pub(crate) fn struck(self, direction: Vec2, playhead: StagePlayhead) -> Self {
        let blow = recoil(playhead.impact()) + 0.5 * swell(playhead.hold.cycle(0.85));
        Self {
            position: self.position + direction * 0.11 * blow,
            flash: blow.clamp(0.0, 1.0),
            ..self
        }
    }

    /// Tints a piece's `own` colour by its focus and its verdict.
    pub(crate) fn tint(&self, own: Srgba, palette: &super::theme::Palette) -> Srgba {
        let verdict = if self.verdict > 0.0 { palette.good } else { palette.bad };
        own.mix(&palette.focus, self.focus).mix(&verdict, self.verdict.abs())
    }
}
