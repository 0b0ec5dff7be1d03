//! Paints what sits in a room: tables, partitions and people.

use bevy::prelude::*;

use crate::model::Tone;
use crate::puzzles::distancing::{Room, Seat};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::grid::DETAILED_CELL;
use crate::scene::pose::Pose;

/// The side of a partition, on a board whose cells are large enough for detail.
pub const PARTITION_SIDE_CELLS: f32 = 0.52;
/// On smaller cells, pieces do without their shadows and lit edges.
const SHADED_CELL: f32 = 36.0;

pub fn paint_tables(canvas: &mut Canvas, board_view: &BoardView, room: &Room) {
    if board_view.cell_size() < DETAILED_CELL {
        return;
    }
    for cell in board_view.each_drawn_cell().filter(|cell| room.get(*cell) == Some(Seat::Table)) {
        paint_table(canvas, board_view.centre_of(cell), board_view.cell_size());
    }
}

/// A table seen from the side: a top on two legs.
pub fn paint_table(canvas: &mut Canvas, centre: Vec2, cell: f32) {
    let palette = canvas.palette;
    let top = palette.solid.mix(&palette.dim, 0.35);
    let legs = palette.solid.mix(&palette.dim, 0.12);
    let mut bar = |middle: Vec2, size: Vec2, color| {
        canvas.block(centre + middle * cell, size * cell, 0.0, cell * 0.02, color)
    };
    for side in [-1.0, 1.0] {
        bar(vec2(0.17 * side, 0.04), vec2(0.05, 0.24), legs);
    }
    if cell >= SHADED_CELL {
        bar(vec2(0.0, -0.04), vec2(0.36, 0.06), legs);
    }
    bar(vec2(0.0, -0.1), vec2(0.52, 0.075), top);
    if cell >= SHADED_CELL {
        bar(vec2(0.0, -0.125), vec2(0.5, 0.022), palette.hatch);
    }
}

pub fn paint_partition(canvas: &mut Canvas, board_view: &BoardView, pose: &Pose) {
    let cell = board_view.cell_size();
    let share = if cell < DETAILED_CELL { 0.85 } else { PARTITION_SIDE_CELLS };
    canvas.hatched_block(board_view.to_screen(pose.position), cell * share, pose.flash);
}

pub fn paint_person(canvas: &mut Canvas, centre: Vec2, cell: f32, pose: &Pose) {
    let palette = canvas.palette;
    let color = pose.tint(palette.text, &palette);
    if cell < DETAILED_CELL {
        canvas.disc(centre, cell * 0.42, color);
        return;
    }
    let size = cell * pose.scale;
    canvas.faded(pose.focus, |canvas| {
        let radius = size * (0.32 + 0.05 * pose.focus);
        canvas.disc(centre, radius, palette.panel);
        canvas.ring(centre, radius, size * 0.03, color);
    });
    // A person leans about the middle of their seat.
    let seat = centre + Vec2::Y * size * 0.21;
    let above_seat = |height: f32| seat - Vec2::from_angle(pose.angle).perp() * size * height;
    if cell >= SHADED_CELL {
        canvas.shadow(seat, vec2(0.4, 0.05) * size, 0.0, size * 0.025);
    }
    canvas.block(above_seat(0.105), vec2(0.4, 0.21) * size, pose.angle, size, color);
    canvas.block(above_seat(0.055), vec2(0.4, 0.11) * size, pose.angle, size * 0.03, color);
    canvas.disc(above_seat(0.345), size * 0.115, color);
    if pose.verdict < 0.0 {
        let radius = (cell * 0.125).max(9.0) * -pose.verdict;
        canvas.badge(centre + vec2(0.3, -0.3) * cell, radius, Tone::Bad);
    }
}
