//! Paints the room in view: cells, tables, partitions and people.

use bevy::prelude::*;

use super::{Partition, Person, Rooms, Showing, areas, probes, thumbnails};
use crate::puzzle::Tone;
use crate::puzzles::distancing::Seat;
use crate::scene::canvas::Canvas;
use crate::scene::grid::{DETAILED_CELL, paint_cells, paint_locator, paint_rulers};
use crate::scene::lens::Lens;
use crate::scene::stage::{Moment, Viewport};
use crate::scene::{Pose, Settings};

pub fn paint(
    mut canvas: ResMut<Canvas>,
    settings: Res<Settings>,
    stages: Query<(&Rooms, &Viewport, &Moment, &Lens)>,
    people: Query<&Pose, With<Person>>,
    partitions: Query<&Pose, With<Partition>>,
) {
    for (rooms, viewport, playhead, lens) in &stages {
        let disputed = rooms.trace.dispute.map(|dispute| dispute.room);
        thumbnails::paint(
            &mut canvas,
            areas(viewport)[0],
            rooms,
            *playhead,
            disputed,
            settings.reveals_outcome,
        );

        let Showing { moment, room, opacity } = rooms.showing(*playhead);
        let seats = rooms.room(room);
        let size = IVec2::new(seats.cols(), seats.rows());
        paint_rulers(&mut canvas, lens, size);
        canvas.clipped(lens.view, |canvas| {
            paint_cells(canvas, lens, size);
            canvas.faded(opacity, |canvas| {
                probes::paint_reach(canvas, lens, rooms, moment);
                let is_table = |cell: &_| {
                    seats.get(*cell) == Some(Seat::Table) && lens.cell() >= DETAILED_CELL
                };
                for cell in lens.cells_in_view().filter(is_table) {
                    let table = Rect::from_center_size(
                        lens.centre_of(cell),
                        vec2(0.48, 0.31) * lens.cell(),
                    );
                    canvas.outline(
                        table,
                        lens.cell() * 0.08,
                        lens.cell() * 0.022,
                        canvas.palette.solid.with_alpha(0.8),
                    );
                }
                for pose in partitions.iter_many(rooms.pieces_in_view(room, lens)) {
                    let share = if lens.cell() < DETAILED_CELL { 0.85 } else { 0.55 };
                    canvas.hatched_block(lens.to_screen(pose.position), lens.cell() * share);
                }
                probes::paint_probes(canvas, lens, rooms, moment);
                for pose in people.iter_many(rooms.pieces_in_view(room, lens)) {
                    paint_person(canvas, lens.to_screen(pose.position), lens.cell(), pose);
                }
            });
        });
        if disputed == Some(room) {
            let frame = lens.area(lens.bounds).intersect(lens.view).inflate(3.0);
            canvas.faded(opacity, |canvas| canvas.dashed_outline(frame, 3.0, canvas.palette.bad));
        }
        paint_locator(&mut canvas, lens);
    }
}

fn paint_person(canvas: &mut Canvas, centre: Vec2, cell: f32, pose: &Pose) {
    let color = pose.tint(canvas.palette.text, &canvas.palette);
    if cell < DETAILED_CELL {
        return canvas.disc(centre, cell * 0.42, color);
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
