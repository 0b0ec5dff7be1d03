//! Still pictures of a board, for the rules page, the legend, the map and replays.

use bevy::prelude::*;

use super::faces::{TileFace, TileFaces};
use super::paint::{WALL_SIDE_CELLS, paint_ring, paint_tiles_and_routes};
use super::pieces::Tile;
use super::routes::{Route, RouteOutcome};
use super::tiles::{paint_removal_order, paint_tile};
use super::view::RING_WIDTH_CELLS;
use crate::model::{Cell, Puzzle, Trace};
use crate::puzzles::shisen::{Board, Figure, Icon, Square};
use crate::scene::board_view::{BoardView, centre};
use crate::scene::camera::CameraTarget;
use crate::scene::canvas::Canvas;
use crate::scene::grid::{paint_cells, paint_ruled_cells};
use crate::scene::painter::{BoardPainter, MapDot};
use crate::scene::pose::Pose;
use crate::scene::replay::grid_camera_target;
use crate::scene::stage::StagePlayhead;
use crate::scene::strokes::Stroke;
use crate::scene::theme::{CELL_RADIUS, Palette, TILE_FACES};

impl BoardPainter for Board {
    fn paint_figure(canvas: &mut Canvas, area: Rect, figure: &Figure) {
        let Figure { grid, frame, has_ring, .. } = figure;
        let bounds = Rect::from(*frame).inflate(if *has_ring { RING_WIDTH_CELLS } else { 0.0 });
        let board_view = BoardView::fitted(area, bounds, 190.0);
        if *has_ring {
            paint_ring(canvas, &board_view);
        }
        paint_cells(canvas, &board_view, ivec2(grid.cols(), grid.rows()));
        paint_forbidden_route(canvas, &board_view, &figure.forbidden);
        Self::paint_pieces(canvas, &board_view, figure);
    }

    fn paint_icon(canvas: &mut Canvas, area: Rect, icon: Icon) {
        let middle = area.center();
        let side = area.width() * 0.78;
        match icon {
            Icon::Square(Square::Tile(letter)) => {
                let board_view = BoardView::fitted(
                    area,
                    Rect::from_center_size(Vec2::ZERO, Vec2::splat(0.95)),
                    f32::MAX,
                );
                paint_tile(
                    canvas,
                    &board_view,
                    TileFace { letter, color: TILE_FACES[0] },
                    &Pose::at(Vec2::ZERO),
                );
            }
            Icon::Square(Square::Empty) => canvas.block(
                middle,
                Vec2::splat(side),
                0.0,
                side * CELL_RADIUS,
                canvas.palette.cell,
            ),
            Icon::Square(Square::Wall) => canvas.hatched_block(middle, side, 0.0),
            Icon::Turns => {
                canvas.counter(middle, area.width() * 0.42, 1.0, 1, canvas.palette.probe)
            }
        }
    }

    fn map_dots(trace: &Trace<Self>, step: usize, stride: usize, palette: &Palette) -> Vec<MapDot> {
        let walls = trace.input.grid().sample(stride).filter(|(_, square)| *square == Square::Wall);
        let pairs = trace.letters_left(step).filter_map(|letter| trace.input.pair(letter));
        let tiles = pairs.flat_map(|pair| [pair.from, pair.to]).map(|cell| MapDot {
            at: centre(cell),
            size: Vec2::splat(0.8),
            color: palette.text,
        });
        walls
            .map(|(cell, _)| MapDot {
                at: centre(cell),
                size: Vec2::splat(0.8),
                color: palette.solid,
            })
            .chain(tiles)
            .collect()
    }

    fn camera_target(&self, board: usize, area: Rect) -> CameraTarget {
        grid_camera_target(self.content(board), area)
    }

    fn paint_empty_board(&self, canvas: &mut Canvas, board_view: &BoardView, _: usize) {
        paint_ruled_cells(canvas, board_view, self.grid().extent());
    }

    fn paint_pieces(canvas: &mut Canvas, board_view: &BoardView, figure: &Figure) {
        let Figure { grid, colours_from, attempts, order, .. } = figure;
        let mut tiles = Vec::new();
        for cell in board_view.each_drawn_cell() {
            match grid.get(cell) {
                Some(Square::Wall) => canvas.hatched_block(
                    board_view.centre_of(cell),
                    board_view.cell_size() * WALL_SIDE_CELLS,
                    0.0,
                ),
                Some(Square::Tile(letter)) => {
                    let focus = f32::from(attempts.iter().any(|attempt| attempt.letter == letter));
                    tiles.push((Tile { letter, cell }, Pose { focus, ..Pose::at(centre(cell)) }));
                }
                Some(Square::Empty) | None => {}
            }
        }
        let routes: Vec<_> = attempts
            .iter()
            .map(|attempt| Route {
                step: 0,
                letter: attempt.letter,
                points: attempt.route.points().into(),
                outcome: attempt.blocker.map_or(RouteOutcome::Clear, RouteOutcome::Blocked),
            })
            .collect();
        let tiles: Vec<_> = tiles.iter().map(|(tile, pose)| (tile, pose)).collect();
        let routes: Vec<_> = routes.iter().map(|route| (route, &Stroke::WHOLE)).collect();
        paint_tiles_and_routes(
            canvas,
            board_view,
            &TileFaces::of(colours_from.as_ref().unwrap_or(grid)),
            &tiles,
            &routes,
            StagePlayhead::at_rest(0),
        );
        for (tile, _) in tiles {
            if let Some(place) = order.iter().position(|letter| *letter == tile.letter) {
                paint_removal_order(canvas, board_view, tile, Some(place));
            }
        }
    }
}

/// Dots the route in red, and crosses it out halfway along.
fn paint_forbidden_route(canvas: &mut Canvas, board_view: &BoardView, corners: &[Cell]) {
    let cell_size = board_view.cell_size();
    let on_screen = |corner: &Cell| {
        // The ring outside the board is narrower than a cell.
        let within_ring = Vec2::splat(-RING_WIDTH_CELLS / 2.0);
        board_view.to_screen(centre(*corner).max(within_ring))
    };
    let points: Vec<_> = corners.iter().map(on_screen).collect();
    let mut dots = Vec::new();
    for leg in points.windows(2) {
        let count = (leg[0].distance(leg[1]) / (cell_size * 0.2)).round().max(1.0) as usize;
        dots.extend((0..count).map(|dot| leg[0].lerp(leg[1], dot as f32 / count as f32)));
    }
    let Some(&middle) = dots.get(dots.len() / 2) else { return };
    let color = canvas.palette.bad;
    let arm = cell_size * 0.17;
    for dot in dots.into_iter().filter(|dot| dot.distance(middle) > 1.4 * arm) {
        canvas.disc(dot, cell_size * 0.05, color);
    }
    for diagonal in [vec2(arm, arm), vec2(arm, -arm)] {
        canvas.line(middle - diagonal, middle + diagonal, cell_size * 0.09, color);
    }
}
