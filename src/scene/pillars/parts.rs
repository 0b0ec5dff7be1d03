//! Paints a pillar or a beam, with its bolts and the cable that it hangs from.

use bevy::prelude::*;

use super::view::{part_area, wall_point};
use crate::puzzles::pillars::{Part, PartKind};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::motion::overshoot;
use crate::scene::pose::Pose;
use crate::scene::theme::{HIGHLIGHT_FACE, Palette};

/// On smaller cells a part is a plain bar, with no shadow, lit edge or bolts.
const DETAILED_CELL: f32 = 30.0;
/// The radius of a part's corners, in cells.
pub const CORNER_CELLS: f32 = 0.045;

pub fn color_of(kind: PartKind, palette: &Palette) -> Srgba {
    if kind == PartKind::Pillar { palette.pillar } else { palette.beam }
}

pub fn paint_part(canvas: &mut Canvas, board_view: &BoardView, part: Part, pose: &Pose) {
    let palette = canvas.palette;
    let cell = board_view.cell_size();
    let centre = board_view.to_screen(pose.position);
    let size = (part_area(part).size() * cell * pose.scale).max(Vec2::splat(2.0));
    let radius = cell * CORNER_CELLS;
    let own = color_of(part.kind, &palette).mix(&HIGHLIGHT_FACE, pose.flash);
    canvas.faded(pose.opacity, |canvas| {
        if cell < DETAILED_CELL {
            // A rim would be too thin to see, so the focus is a tint.
            return canvas.block(centre, size, pose.angle, radius, pose.tint(own, &palette));
        }
        let color = Pose { focus: 0.0, ..*pose }.tint(own, &palette);
        let rim = cell * 0.022 * pose.focus;
        canvas.shadow(centre, size, pose.angle, cell * 0.025);
        if rim > 0.0 {
            canvas.block(centre, size + 2.0 * rim, pose.angle, radius + rim, HIGHLIGHT_FACE);
        }
        canvas.block(centre, size, pose.angle, radius, color);
        let thickness = size.min_element();
        let across = if part.kind == PartKind::Pillar { Vec2::X } else { Vec2::Y };
        let edge = centre - Vec2::from_angle(pose.angle).rotate(across) * thickness * 0.26;
        let edge_size = size - thickness * 0.4 - across * thickness * 0.42;
        canvas.block(edge, edge_size, pose.angle, radius, Srgba::WHITE.with_alpha(0.38));
    });
}

/// Paints a bolt at each end of a part that is above the floor, while the part is in its place.
pub fn paint_bolts(canvas: &mut Canvas, board_view: &BoardView, part: Part, pose: &Pose) {
    let displacement = pose.position.distance(part_area(part).center()) + pose.angle.abs();
    let size = board_view.cell_size() * overshoot(1.0 - displacement * 12.0 - pose.focus);
    for [x, y] in [[part.x, part.y], part.far_end()] {
        if y > 0 && board_view.cell_size() >= DETAILED_CELL {
            let at = board_view.to_screen(wall_point(x, y));
            canvas.disc(at, size * 0.068, canvas.palette.panel);
            canvas.disc(at, size * 0.046, canvas.palette.text);
        }
    }
}

/// Paints the cable from the top of the view to a hook above a part, and the slings from there.
pub fn paint_cable(canvas: &mut Canvas, board_view: &BoardView, part: Part, pose: &Pose) {
    let cell = board_view.cell_size();
    let width = (cell * 0.012).max(1.0);
    let color = canvas.palette.dim.with_alpha(pose.opacity);
    let on_part = |offset: Vec2| {
        board_view.to_screen(pose.position + Vec2::from_angle(pose.angle).rotate(offset))
    };
    let (hook, slings) = match part.kind {
        PartKind::Pillar => (vec2(0.0, -0.6), [vec2(-0.05, -0.47), vec2(0.05, -0.47)]),
        PartKind::Beam => (vec2(0.0, -0.3), [vec2(-0.28, -0.08), vec2(0.28, -0.08)]),
    };
    let hook = on_part(hook);
    canvas.line(hook.with_y(board_view.rect.min.y.min(hook.y)), hook, width, color);
    for sling in slings {
        canvas.line(hook, on_part(sling), width, color);
    }
    canvas.disc(hook, width * 2.2, color);
}
