//! A match: two tiles run along their route, collide and burst.

use bevy::prelude::*;

use super::faces::TileFace;
use super::tiles::{TILE_SIDE_CELLS, paint_tile};
use super::view::lane_centre;
use crate::model::{Cell, Trace};
use crate::puzzles::shisen::{Board, Letter, ShisenStep};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::motion::swell;
use crate::scene::pose::Pose;
use crate::scene::stage::StagePlayhead;
use crate::scene::theme::{CELL_RADIUS, CELL_SQUARE};

// The phases of the move, as shares of its time.
const RUN_START: f32 = 0.1;
const CONTACT: f32 = 0.46;
pub const BURST: f32 = 0.55;

pub struct Match {
    pub letter: Letter,
    ends: [Cell; 2],
    /// The route's ends and corners, in board coordinates.
    points: Vec<Vec2>,
}

impl Match {
    pub fn at(trace: &Trace<Board>, board_view: &BoardView, step: usize) -> Option<Self> {
        let ShisenStep::Match { letter, route } = trace.step(step)? else { return None };
        let cells = route.points();
        Some(Self {
            letter: *letter,
            ends: [*cells.first()?, *cells.last()?],
            points: cells.iter().map(|cell| lane_centre(board_view, *cell)).collect(),
        })
    }

    fn length(&self) -> f32 {
        self.points.windows(2).map(|run| run[0].distance(run[1])).sum()
    }

    /// The point that lies `distance` along the route from the tile in `start`.
    fn point_from(&self, start: Cell, distance: f32) -> Vec2 {
        let mut left = if start == self.ends[0] { distance } else { self.length() - distance };
        let mut position = self.points[0];
        for corner in &self.points[1..] {
            let run = position.distance(*corner);
            position = position.move_towards(*corner, left);
            left = (left - run).max(0.0);
        }
        position
    }

    /// Where the two tiles meet, in board coordinates.
    pub fn middle(&self) -> Vec2 {
        self.point_from(self.ends[0], self.length() / 2.0)
    }

    /// The pose of the tile that starts in `cell`. It gathers itself, speeds up, and is squashed
    /// against its twin.
    pub fn pose(&self, cell: Cell, playhead: StagePlayhead) -> Pose {
        const SQUASH: f32 = 0.4;
        if playhead.time >= BURST {
            return Pose { opacity: 0.0, focus: 1.0, ..Pose::at(self.middle()) };
        }
        let run =
            EaseFunction::QuadraticIn.sample_clamped(playhead.time_between(RUN_START, CONTACT));
        let pressed = playhead.time_between(CONTACT, BURST);
        let squash = if playhead.has_effects { SQUASH * pressed } else { 0.0 };
        let to_contact = self.length() / 2.0 - TILE_SIDE_CELLS / 2.0;
        let position = self.point_from(cell, to_contact * run + squash * TILE_SIDE_CELLS / 2.0);
        let along = (self.middle() - position).normalize_or_zero().abs();
        Pose {
            focus: 1.0,
            scale: 1.0 + 0.12 * swell(playhead.effect_between(0.0, RUN_START * 2.5)),
            stretch: Vec2::ONE - along * squash + along.yx() * squash * 0.45,
            opacity: if playhead.has_effects { 1.0 } else { 1.0 - pressed },
            ..Pose::at(position)
        }
    }

    /// Outlines the two cells that the match frees, each with a faint copy of the letter.
    pub fn paint_freed_cells(&self, canvas: &mut Canvas, board_view: &BoardView, strength: f32) {
        let cell = board_view.cell_size();
        let good = canvas.palette.good;
        canvas.faded(strength, |canvas| {
            for end in self.ends {
                let square = board_view.square(end, CELL_SQUARE);
                canvas.fill(square, cell * CELL_RADIUS, canvas.palette.cell.mix(&good, 0.12));
                canvas.outline(square, cell * CELL_RADIUS, (cell * 0.02).max(1.5), good);
                if cell >= 30.0 {
                    let size = (cell * 0.24).max(canvas.min_text_size);
                    let style = TextStyle::regular(size, good.with_alpha(0.6));
                    canvas.symbol(square.center(), &self.letter.to_string(), style);
                }
            }
        });
    }

    /// Paints the blur behind the running tiles.
    pub fn paint_trails(
        &self,
        canvas: &mut Canvas,
        board_view: &BoardView,
        face: TileFace,
        playhead: StagePlayhead,
    ) {
        const LAG: f32 = 0.025;
        let speed =
            playhead.effect_between(RUN_START, CONTACT) - playhead.effect_between(CONTACT, BURST);
        for copy in [3.0, 2.0, 1.0] {
            let earlier = StagePlayhead { time: playhead.time - LAG * copy, ..playhead };
            for end in self.ends {
                let pose =
                    Pose { opacity: speed * 0.3 / copy, focus: 0.0, ..self.pose(end, earlier) };
                paint_tile(canvas, board_view, face, &pose);
            }
        }
    }

    pub fn paint_burst(
        &self,
        canvas: &mut Canvas,
        board_view: &BoardView,
        face: TileFace,
        playhead: StagePlayhead,
    ) {
        let radius = board_view.cell_size().max(36.0) * 1.05;
        let progress = playhead.effect_between(BURST - 0.02, 0.95);
        canvas.burst(board_view.to_screen(self.middle()), radius, progress, face.color);
    }
}
