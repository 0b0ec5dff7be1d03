//! Paints the room in view: cells, tables, partitions and people.

use bevy::prelude::*;

use super::pieces::{Partition, Person, Pieces};
use super::probes::Probe;
use super::state::DistancingState;
use super::view::{ShownRoom, areas};
use super::{search, thumbnails};
use crate::model::Tone;
use crate::puzzles::distancing::{Room, Seat};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::grid::{DETAILED_CELL, paint_aside_card, paint_cells, paint_rulers};
use crate::scene::pose::Pose;
use crate::scene::settings::Mode;
use crate::scene::stage::{Stage, StagePlayhead, Viewport};
use crate::scene::state::PuzzleState;
use crate::scene::strokes::{InView, Stroke};

/// The side of a partition, on a board whose cells are large enough for detail.
pub const PARTITION_SIDE_CELLS: f32 = 0.55;

type PaintedStage<'a> =
    (&'a Stage, &'a Pieces, &'a InView<Probe>, &'a Viewport, &'a StagePlayhead, &'a BoardView);

pub fn paint_room(
    mut canvas: ResMut<Canvas>,
    state: Res<DistancingState>,
    mode: Res<State<Mode>>,
    stages: Query<PaintedStage>,
    people: Query<&Pose, With<Person>>,
    partitions: Query<&Pose, With<Partition>>,
    probes: Query<(&Probe, &Stroke)>,
) {
    for (stage, pieces, probes_in_view, viewport, playhead, board_view) in &stages {
        let trace = state.trace_on(stage);
        paint_aside_card(&mut canvas, viewport);
        if let Some(strip) = areas(viewport).thumbnails {
            thumbnails::paint(&mut canvas, strip, trace, *playhead, **mode);
        }

        let ShownRoom { playhead, room, opacity } = ShownRoom::at(trace, *playhead);
        let seats = &trace.input.rooms[room];
        let size = IVec2::new(seats.cols(), seats.rows());
        paint_rulers(&mut canvas, board_view, size);
        canvas.clipped(board_view.rect, |canvas| {
            paint_cells(canvas, board_view, size);
            canvas.faded(opacity, |canvas| {
                search::paint_near_cells(canvas, board_view, trace, playhead);
                paint_tables(canvas, board_view, seats);
                for pose in partitions.iter_many(pieces.in_view(room, board_view)) {
                    let share = if board_view.cell_size() < DETAILED_CELL {
                        0.85
                    } else {
                        PARTITION_SIDE_CELLS
                    };
                    canvas.hatched_block(
                        board_view.to_screen(pose.position),
                        board_view.cell_size() * share,
                    );
                }
                for (probe, stroke) in probes.iter_many(&probes_in_view.entities) {
                    search::paint_probe(canvas, board_view, probe, stroke);
                }
                search::paint_queue(canvas, board_view, trace, playhead);
                for pose in people.iter_many(pieces.in_view(room, board_view)) {
                    paint_person(
                        canvas,
                        board_view.to_screen(pose.position),
                        board_view.cell_size(),
                        pose,
                    );
                }
            });
        });
        if trace.dispute.is_some_and(|dispute| dispute.room == room) {
            let frame = board_view.area(board_view.bounds).intersect(board_view.rect).inflate(3.0);
            canvas.faded(opacity, |canvas| canvas.dashed_outline(frame, 3.0, canvas.palette.bad));
        }
    }
}

pub fn paint_tables(canvas: &mut Canvas, board_view: &BoardView, room: &Room) {
    if board_view.cell_size() < DETAILED_CELL {
        return;
    }
    for cell in board_view.each_drawn_cell().filter(|cell| room.get(*cell) == Some(Seat::Table)) {
        paint_table(canvas, board_view.centre_of(cell), board_view.cell_size());
    }
}

pub fn paint_table(canvas: &mut Canvas, centre: Vec2, cell: f32) {
    let table = Rect::from_center_size(centre, vec2(0.48, 0.31) * cell);
    canvas.outline(table, cell * 0.08, cell * 0.022, canvas.palette.solid.with_alpha(0.8));
}

pub fn paint_person(canvas: &mut Canvas, centre: Vec2, cell: f32, pose: &Pose) {
    let color = pose.tint(canvas.palette.text, &canvas.palette);
    if cell < DETAILED_CELL {
        canvas.disc(centre, cell * 0.42, color);
        return;
    }
    canvas.faded(pose.focus, |canvas| {
        let radius = cell * (0.3 + 0.05 * pose.focus);
        canvas.disc(centre, radius, canvas.palette.panel);
        canvas.ring(centre, radius, cell * 0.032, color);
    });
    canvas.disc(centre - Vec2::Y * cell * 0.1, cell * 0.103, color);
    let waist = centre + Vec2::Y * cell * 0.2;
    let above_waist = Rect::from_corners(centre - cell, waist + Vec2::X * cell);
    canvas.clipped(above_waist, |canvas| canvas.disc(waist, cell * 0.175, color));
    if pose.verdict < 0.0 {
        canvas.badge(
            centre + vec2(0.29, -0.29) * cell,
            (cell * 0.125).max(9.0) * -pose.verdict,
            Tone::Bad,
        );
    }
}
