//! Where a mark's places, and the pieces that it should leave in sight, are on screen.

use bevy::prelude::*;

use crate::film::{Mark, MarkShape};
use crate::model::place::Place;
use crate::model::{Puzzle, Tone};
use crate::puzzles::{Run, for_kind};
use crate::scene::board_view::BoardView;
use crate::scene::painter::BoardPainter;
use crate::scene::theme::Palette;

/// A board as its marks need to know it.
pub struct MarkedBoard<'p> {
    pub view: BoardView,
    /// The areas of its pieces, in board coordinates.
    pub pieces: &'p [Rect],
    /// The colour behind the board.
    pub ground: Srgba,
}

/// The areas of a run's pieces at a step. A large board has too many to steer round, and gives none.
pub fn pieces_of(run: &Run, step: usize) -> Vec<Rect> {
    const MOST_CELLS: f32 = 1_000.0;
    let step = if run.replay.is_some() { 0 } else { step };
    for_kind!(run.case.puzzle(), P => {
        let Some(trace) = run.typed::<P>() else { return Vec::new() };
        let content = Rect::from(trace.input.content(P::board_at(&trace, step)));
        if content.size().element_product() > MOST_CELLS {
            return Vec::new();
        }
        let dots = P::map_dots(&trace, step, 1, &Palette::default());
        dots.iter().map(|dot| Rect::from_center_size(dot.at, dot.size)).collect()
    })
}

impl MarkedBoard<'_> {
    pub fn stroke_width(&self) -> f32 {
        (self.view.cell_size() * 0.05).clamp(3.5, 10.0)
    }

    /// The area that strokes are painted in.
    pub fn clip(&self) -> Rect {
        self.view.rect.inflate(self.stroke_width() * 1.5)
    }

    /// The screen area that a ring or a spotlight gives a place.
    fn area_of(&self, place: Place) -> Rect {
        /// On tiny cells a place is marked larger than it is, so that it can be found.
        const LEAST_SIDE: f32 = 18.0;
        /// The lane round a board is half as wide as a cell.
        const LANE_CELLS: f32 = 0.5;
        let area = Rect::from(place.area());
        let (centre, size) = match place {
            Place::Cell(_) => {
                let lanes = self.view.bounds.inflate(-LANE_CELLS / 2.0);
                let centre = area.center().clamp(lanes.min, lanes.max);
                (centre, Vec2::splat(if centre == area.center() { 0.98 } else { LANE_CELLS }))
            }
            Place::Point { .. } => (area.center(), Vec2::splat(0.4)),
            // A little short, so that the rings of parts that meet do not.
            Place::Edge { .. } => (area.center(), (area.size() * 0.84).max(Vec2::splat(0.34))),
        };
        let size = (size * self.view.cell_size()).max(Vec2::splat(LEAST_SIDE));
        Rect::from_center_size(self.view.to_screen(centre), size)
    }

    fn has_piece_on(&self, place: Place) -> bool {
        let centre = Rect::from(place.area()).center();
        matches!(place, Place::Cell(_)) && self.pieces.iter().any(|piece| piece.contains(centre))
    }

    /// An arrow's line, which stops short of a piece at either end.
    fn line_through(&self, places: &[Place]) -> Vec<Vec2> {
        let mut points: Vec<_> = places.iter().map(|place| self.area_of(*place).center()).collect();
        points.dedup();
        let last = points.len() - 1;
        if last == 0 {
            return points;
        }
        let inset = |place: Place, from: Vec2, to: Vec2| {
            let cells = if self.has_piece_on(place) { 0.42 } else { 0.0 };
            from.move_towards(to, (cells * self.view.cell_size()).min(from.distance(to) * 0.34))
        };
        let start = inset(places[0], points[0], points[1]);
        points[last] = inset(places[places.len() - 1], points[last], points[last - 1]);
        points[0] = start;
        points
    }
}

/// A mark on screen, at one moment.
pub struct ShownMark<'m> {
    pub mark: &'m Mark,
    /// The area of each place.
    pub areas: Vec<Rect>,
    /// An arrow's line. Other marks have none.
    pub line: Vec<Vec2>,
    /// What the label stands beside.
    pub anchor: Rect,
    /// How much of it has been drawn, from 0 to 1.
    pub drawn: f32,
    pub opacity: f32,
}

impl<'m> ShownMark<'m> {
    pub fn new(mark: &'m Mark, board: &MarkedBoard, drawn: f32, opacity: f32) -> Self {
        let areas: Vec<_> = mark.places.iter().map(|place| board.area_of(*place)).collect();
        let mut shown = Self { mark, anchor: areas[0], areas, line: Vec::new(), drawn, opacity };
        if mark.shape == MarkShape::Path {
            shown.line = board.line_through(&mark.places);
            let line = &shown.line;
            // Arrows that end on one piece are told apart by the middles of their longest runs.
            let at = if board.has_piece_on(mark.places[mark.places.len() - 1]) {
                let longest = line.windows(2).max_by_key(|run| run[0].distance(run[1]) as u32);
                longest.map_or(line[0], |run| run[0].midpoint(run[1]))
            } else {
                line[line.len() - 1]
            };
            shown.anchor = Rect::from_center_half_size(at, Vec2::splat(board.stroke_width() * 2.0));
        }
        shown
    }

    pub fn color(&self, palette: &Palette) -> Srgba {
        if self.mark.tone == Tone::Neutral { palette.focus } else { palette.tone(self.mark.tone) }
    }

    /// The areas that no label may cover: the places, or an arrow's line and its two ends.
    pub fn subjects(&self, board: &MarkedBoard) -> Vec<Rect> {
        if self.mark.shape != MarkShape::Path {
            return self.areas.clone();
        }
        let reach = board.stroke_width() * 2.0;
        let runs =
            self.line.windows(2).map(|run| Rect::from_corners(run[0], run[1]).inflate(reach));
        let ends = [0, self.areas.len() - 1].into_iter();
        let pieces = ends.filter(|end| board.has_piece_on(self.mark.places[*end]));
        runs.chain(pieces.map(|end| self.areas[end])).collect()
    }
}
