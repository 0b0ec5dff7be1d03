//! Maps a board onto the screen: all of it if that stays readable, or else the action.

use bevy::prelude::*;

use crate::puzzle::{Cell, Region};

/// Below this, in units, a cell is too small to tell what it holds.
const READABLE_CELL: f32 = 28.0;
/// Bounds how much can be in view, and with that the cost of a frame.
const SMALLEST_CELL: f32 = 4.0;
/// A tiny board is not blown up beyond this unasked.
const ROOMY_CELL: f32 = 190.0;
const LARGEST_CELL: f32 = 400.0;

/// How the user has moved the camera.
#[derive(Resource, Clone, Copy, PartialEq)]
pub enum Zoom {
    /// It follows the action, this many times closer than it would by itself.
    Following(f32),
    Fixed(Shot),
}

impl Default for Zoom {
    fn default() -> Self {
        Self::Following(1.0)
    }
}

/// A point of the board, and the size of a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shot {
    pub centre: Vec2,
    pub cell: f32,
}

/// What a puzzle wants to show. Board coordinates count cells, with y pointing down.
pub struct Subject {
    pub view: Rect,
    pub bounds: Rect,
    /// The size of a cell when the camera follows the action.
    pub close_up_cell: f32,
}

impl Subject {
    /// Moves from the shot of the action `before` to that of the action `now`.
    pub fn lens(&self, [before, now]: [Rect; 2], progress: f32, zoom: Zoom) -> Lens {
        let [before, now] = [before, now].map(|action| self.shot(action, zoom));
        let shot = if before == now || progress >= 1.0 {
            now
        } else {
            Shot {
                centre: before.centre.lerp(now.centre, progress),
                // Even in the width that is in view, which keeps the action in sight on the way.
                cell: 1.0 / before.cell.recip().lerp(now.cell.recip(), progress),
            }
        };
        Lens { view: self.view, bounds: self.bounds, shot }
    }

    fn shot(&self, action: Rect, zoom: Zoom) -> Shot {
        let fitting = |area: Rect| (self.view.size() / area.size()).min_element();
        let whole = fitting(self.bounds).clamp(SMALLEST_CELL, ROOMY_CELL);
        let close_up = fitting(action.inflate(2.0)).min(self.close_up_cell).max(whole);
        let cell = match zoom {
            Zoom::Fixed(shot) => shot.cell,
            Zoom::Following(factor) if whole >= READABLE_CELL => whole * factor,
            Zoom::Following(factor) => close_up * factor,
        };
        let cell = Lens { view: self.view, bounds: self.bounds, ..default() }.allowed_cell(cell);
        let in_view = self.view.size() / cell;
        let wanted = match zoom {
            Zoom::Fixed(shot) => {
                return Shot { centre: shot.centre.clamp(self.bounds.min, self.bounds.max), cell };
            }
            // In strides, so that the camera stands still while the action is near.
            Zoom::Following(_) => {
                let stride = ((in_view - action.size()) * 0.6).max(Vec2::ONE);
                (action.center() / stride).round() * stride
            }
        };
        let slack = ((self.bounds.size() - in_view) / 2.0).max(Vec2::ZERO);
        Shot {
            centre: wanted.clamp(self.bounds.center() - slack, self.bounds.center() + slack),
            cell,
        }
    }
}

#[derive(Component, Clone, Copy, Default)]
pub struct Lens {
    pub view: Rect,
    pub bounds: Rect,
    pub shot: Shot,
}

impl Lens {
    /// Shows all of `bounds`, for a still picture.
    pub fn fitted(view: Rect, bounds: Rect, largest_cell: f32) -> Self {
        let cell = (view.size() / bounds.size()).min_element().min(largest_cell);
        Self { view, bounds, shot: Shot { centre: bounds.center(), cell } }
    }

    pub fn cell(&self) -> f32 {
        self.shot.cell
    }

    /// The nearest size to `cell` that one may zoom to.
    pub fn allowed_cell(&self, cell: f32) -> f32 {
        let whole = (self.view.size() / self.bounds.size()).min_element().min(ROOMY_CELL);
        cell.clamp((whole / 2.0).max(SMALLEST_CELL), LARGEST_CELL)
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        self.view.center() + (point - self.shot.centre) * self.cell()
    }

    pub fn to_board(self, point: Vec2) -> Vec2 {
        self.shot.centre + (point - self.view.center()) / self.cell()
    }

    pub fn area(&self, area: Rect) -> Rect {
        Rect::from_corners(self.to_screen(area.min), self.to_screen(area.max))
    }

    pub fn centre_of(&self, cell: Cell) -> Vec2 {
        self.to_screen(centre(cell))
    }

    /// A square on a cell, as a share of its size.
    pub fn square(&self, cell: Cell, share: f32) -> Rect {
        Rect::from_center_size(self.centre_of(cell), Vec2::splat(self.cell() * share))
    }

    /// The whole cells that are at least partly in view.
    pub fn in_view(&self) -> IRect {
        let seen = Rect::from_corners(self.to_board(self.view.min), self.to_board(self.view.max));
        let seen = seen.intersect(self.bounds);
        Rect { min: seen.min.floor(), max: seen.max.ceil() }.as_irect()
    }

    pub fn cells_in_view(&self) -> impl Iterator<Item = Cell> + use<> {
        let IRect { min, max } = self.in_view();
        (min.y..max.y).flat_map(move |row| (min.x..max.x).map(move |col| Cell::new(row, col)))
    }

    pub fn shows_all(&self) -> bool {
        let all = self.area(self.bounds);
        self.view.inflate(1.0).intersect(all) == all
    }

    /// Every how many cells a label of this size fits: 1, 2, 5, 10, 20 and so on.
    pub fn label_stride(&self, room: f32) -> i32 {
        let strides = [1, 10, 100].into_iter().flat_map(|scale| [scale, 2 * scale, 5 * scale]);
        strides.into_iter().find(|stride| *stride as f32 * self.cell() >= room).unwrap_or(1_000)
    }
}

pub fn centre(cell: Cell) -> Vec2 {
    vec2(cell.col as f32, cell.row as f32) + 0.5
}

/// The smallest area that holds the cells.
pub fn around(cells: impl IntoIterator<Item = Cell>) -> Rect {
    cells.into_iter().fold(Rect::EMPTY, |area, cell| area.union_point(centre(cell))).inflate(0.5)
}

impl From<Region> for Rect {
    fn from(Region { min, max }: Region) -> Self {
        Self::new(min.col as f32, min.row as f32, max.col as f32, max.row as f32)
    }
}
