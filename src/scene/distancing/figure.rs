//! Still pictures of a room, for the rules page, the legend, the map and replays.

use bevy::prelude::*;

use super::near_cells::NEAR_DISTANCE;
use super::probe_lines::paint_probe;
use super::probes::{Finding, Probe};
use super::seats::{PARTITION_SIDE_CELLS, paint_person, paint_table, paint_tables};
use crate::model::{Puzzle, Trace};
use crate::puzzles::distancing::{Figure, Icon, Places, Seat};
use crate::scene::board_view::{BoardView, centre};
use crate::scene::camera::CameraTarget;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::grid::{paint_cells, paint_ruled_cells};
use crate::scene::painter::{BoardPainter, MapDot};
use crate::scene::pose::Pose;
use crate::scene::replay::grid_camera_target;
use crate::scene::strokes::Stroke;
use crate::scene::theme::{OUTLINE, Palette, text_size};

impl BoardPainter for Places {
    fn paint_figure(canvas: &mut Canvas, area: Rect, figure: &Figure) {
        let board_view =
            BoardView::fitted(area, figure.frame.into(), (area.width() / 3.0).min(150.0));
        paint_cells(canvas, &board_view, ivec2(figure.room.cols(), figure.room.rows()));
        Self::paint_pieces(canvas, &board_view, figure);
    }

    fn paint_icon(canvas: &mut Canvas, area: Rect, icon: Icon) {
        // A piece fills only part of its cell, so the cell is made larger than the icon.
        let middle = area.center();
        let cell = area.width() * 1.5;
        match icon {
            Icon::Seat(Seat::Person) => {
                paint_person(canvas, middle, cell * 0.9, &Pose::at(Vec2::ZERO))
            }
            Icon::Seat(Seat::Table) => paint_table(canvas, middle, cell * 0.9),
            Icon::Seat(Seat::Partition) => canvas.hatched_block(middle, cell * 0.5, 0.0),
            Icon::Distance => {
                let color = canvas.palette.probe;
                canvas.block(middle, area.size() * 0.8, 0.0, cell * 0.08, color.with_alpha(0.18));
                canvas.symbol(
                    middle,
                    "2",
                    TextStyle::mono(text_size::SMALL.max(canvas.min_text_size), color),
                );
            }
            Icon::Shielded => {
                canvas.block(middle, area.size() * 0.8, 0.0, cell * 0.08, canvas.palette.shade)
            }
            Icon::Queued => {
                canvas.counter(middle, area.width() * 0.42, 1.0, 1, canvas.palette.focus)
            }
        }
    }

    fn map_dots(trace: &Trace<Self>, step: usize, stride: usize, palette: &Palette) -> Vec<MapDot> {
        let dot = |(cell, seat)| {
            let color = match seat {
                Seat::Person => palette.dim,
                Seat::Partition => palette.solid,
                Seat::Table => return None,
            };
            Some(MapDot { at: centre(cell), size: Vec2::splat(0.7), color })
        };
        trace.input.rooms[trace.room_at(step)].sample(stride).filter_map(dot).collect()
    }

    fn camera_target(&self, board: usize, area: Rect) -> CameraTarget {
        grid_camera_target(self.content(board), area)
    }

    fn paint_empty_board(&self, canvas: &mut Canvas, board_view: &BoardView, board: usize) {
        paint_ruled_cells(canvas, board_view, self.rooms[board].extent());
    }

    fn paint_pieces(canvas: &mut Canvas, board_view: &BoardView, figure: &Figure) {
        let Figure { room, looks, missed, .. } = figure;
        let cells_with =
            |seat| board_view.each_drawn_cell().filter(move |cell| room.get(*cell) == Some(seat));
        paint_tables(canvas, board_view, room);
        for cell in cells_with(Seat::Partition) {
            canvas.hatched_block(
                board_view.centre_of(cell),
                board_view.cell_size() * PARTITION_SIDE_CELLS,
                0.0,
            );
        }
        for look in looks {
            let person = look.person;
            let via = look.via;
            let at = look.at;
            let finding = look.found.map_or(Finding::Distance(person.distance(at)), Finding::from);
            paint_probe(
                canvas,
                board_view,
                &Probe { step: 0, room: 0, person, via, at, finding },
                &Stroke::WHOLE,
            );
        }
        for cell in cells_with(Seat::Person) {
            let is_involved = looks
                .iter()
                .any(|look| look.at == cell || look.person.distance(cell) <= NEAR_DISTANCE);
            let is_at_fault =
                looks.iter().any(|look| look.at == cell && look.found == Some(Seat::Person));
            let pose = Pose {
                focus: f32::from(is_involved),
                verdict: -f32::from(is_at_fault),
                ..Pose::at(centre(cell))
            };
            paint_person(canvas, board_view.centre_of(cell), board_view.cell_size(), &pose);
        }
        for cell in missed.iter().flatten() {
            canvas.dashed_outline(
                board_view.square(*cell, 0.8),
                (board_view.cell_size() * 0.035).max(OUTLINE),
                canvas.palette.bad,
            );
        }
    }
}
