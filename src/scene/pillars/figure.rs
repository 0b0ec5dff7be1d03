//! Still pictures of a structure, for the rules page, the legend, the map and replays.

use bevy::prelude::*;

use super::paint::paint_grid;
use super::parts::{color_of, paint_bolts, paint_part};
use super::view::{FLOOR_BOTTOM, FLOOR_TOP, camera_target, inside_rulers, part_area};
use crate::model::{Puzzle, Trace};
use crate::puzzles::pillars::{Figure, Icon, Part, PartKind, PartRole, Plan};
use crate::scene::board_view::BoardView;
use crate::scene::camera::CameraTarget;
use crate::scene::canvas::Canvas;
use crate::scene::painter::{BoardPainter, MapDot};
use crate::scene::pose::Pose;
use crate::scene::theme::{OUTLINE, Palette};

impl BoardPainter for Plan {
    const HAS_CELLS: bool = false;

    fn paint_figure(canvas: &mut Canvas, area: Rect, figure: &Figure) {
        let board_view = BoardView::fitted(
            area,
            Rect::from(figure.frame).inflate(0.3),
            (area.width() / 2.2).min(170.0),
        );
        if figure.frame.max.row >= 0 {
            let floor = board_view.area(Rect::new(0.0, FLOOR_TOP, 0.0, FLOOR_BOTTOM));
            canvas.fill(
                Rect::new(area.min.x, floor.min.y, area.max.x, floor.max.y),
                5.0,
                canvas.palette.solid,
            );
        }
        paint_parts(canvas, &board_view, &figure.parts);
    }

    fn paint_icon(canvas: &mut Canvas, area: Rect, icon: Icon) {
        let (kind, role) = match icon {
            Icon::Part(kind) => (kind, PartRole::Standing),
            Icon::Role(role) => (PartKind::Beam, role),
            Icon::Commanded => {
                let outline = Rect::from_center_size(area.center(), area.size() * vec2(0.85, 0.35));
                return canvas.dashed_outline(outline, OUTLINE, canvas.palette.focus);
            }
        };
        let part = Part { x: 0, y: 0, kind };
        paint_parts(
            canvas,
            &BoardView::fitted(area, part_area(part).inflate(0.1), f32::MAX),
            &[(part, role)],
        );
    }

    fn map_dots(trace: &Trace<Self>, step: usize, stride: usize, palette: &Palette) -> Vec<MapDot> {
        let mut taken = std::collections::HashSet::new();
        let apart = trace.standing(step).filter(|part| {
            taken.insert((part.x / stride as i32, part.y / stride as i32, part.kind))
        });
        let dot = |part: Part| MapDot {
            at: part_area(part).center(),
            size: part_area(part).size(),
            color: color_of(part.kind, palette),
        };
        apart.map(dot).collect()
    }

    fn camera_target(&self, board: usize, area: Rect) -> CameraTarget {
        camera_target(self.size, Some(self.content(board).into()), inside_rulers(area))
    }

    fn paint_empty_board(&self, canvas: &mut Canvas, board_view: &BoardView, _: usize) {
        paint_grid(canvas, board_view, self.size);
    }

    fn paint_pieces(canvas: &mut Canvas, board_view: &BoardView, figure: &Figure) {
        paint_parts(canvas, board_view, &figure.parts);
    }
}

fn paint_parts(canvas: &mut Canvas, board_view: &BoardView, parts: &[(Part, PartRole)]) {
    let pose = |part, role| {
        let home = Pose::at(part_area(part).center());
        match role {
            PartRole::Standing | PartRole::Extra => home,
            PartRole::Subject => Pose { focus: 1.0, ..home },
            PartRole::Floating => Pose { verdict: -1.0, ..home },
            PartRole::Missing | PartRole::Commanded => Pose { opacity: 0.0, focus: 1.0, ..home },
        }
    };
    for (part, role) in parts {
        paint_part(canvas, board_view, *part, &pose(*part, *role));
    }
    let palette = canvas.palette;
    for (part, role) in parts {
        paint_bolts(canvas, board_view, *part, &pose(*part, *role));
        let place = board_view.area(part_area(*part));
        match role {
            PartRole::Missing => canvas.dashed_outline(place, OUTLINE, palette.bad),
            PartRole::Extra => {
                canvas.outline(place.inflate(3.0), board_view.cell_size() * 0.06, 3.0, palette.bad)
            }
            PartRole::Commanded => {
                canvas.dashed_outline(place.inflate(8.0), OUTLINE, palette.focus)
            }
            PartRole::Standing | PartRole::Subject | PartRole::Floating => {}
        }
    }
}
