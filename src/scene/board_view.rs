//! Maps a board onto the screen. Board coordinates count cells, with y pointing down.

use bevy::prelude::*;

use crate::model::view::Area;
use crate::model::{Cell, Region};

/// With smaller cells, in layout units, a board is drawn as a map. That bounds a frame's cost.
pub const SMALLEST_CELL: f32 = 4.0;
/// A tiny board's cells grow no larger than this, unless the user zooms in.
pub const MAX_AUTO_CELL: f32 = 230.0;
const LARGEST_CELL: f32 = 400.0;

/// Where a camera is: the board point that it looks at, and a cell's size in layout units.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CameraPosition {
    pub centre: Vec2,
    pub cell_size: f32,
}

/// What part of a stage's board is shown, and where on screen.
#[derive(Component, Clone, Copy, Default)]
pub struct BoardView {
    /// The area of the screen that the board is shown in.
    pub rect: Rect,
    /// The area that was set aside for the board, which `rect` may not fill.
    pub room: Rect,
    /// The whole board, in board coordinates.
    pub bounds: Rect,
    /// The part of the board that anything happens on.
    pub content: Rect,
    pub camera: CameraPosition,
    /// Where the point that the camera looks at is on screen.
    pub origin: Vec2,
    /// The screen area of the small map that marks what is in view, if one is needed.
    pub locator: Option<Rect>,
    /// Whether the camera is between two positions.
    pub is_moving: bool,
    pub hides_rulers: bool,
}

impl BoardView {
    /// Shows all of `bounds`, for a still picture.
    pub fn fitted(view: Rect, bounds: Rect, largest_cell: f32) -> Self {
        let cell_size = (view.size() / bounds.size()).min_element().min(largest_cell);
        let camera = CameraPosition { centre: bounds.center(), cell_size };
        Self { rect: view, bounds, content: bounds, camera, origin: view.center(), ..default() }
    }

    pub fn cell_size(&self) -> f32 {
        self.camera.cell_size
    }

    /// Clamps a cell size to the range that the user may zoom through.
    pub fn clamp_cell_size(&self, cell_size: f32) -> f32 {
        let whole = (self.rect.size() / self.bounds.size()).min_element().min(MAX_AUTO_CELL);
        cell_size.clamp(whole / 2.0, LARGEST_CELL)
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        self.origin + (point - self.camera.centre) * self.cell_size()
    }

    pub fn to_board(self, point: Vec2) -> Vec2 {
        self.camera.centre + (point - self.origin) / self.cell_size()
    }

    pub fn area(&self, area: Rect) -> Rect {
        Rect::from_corners(self.to_screen(area.min), self.to_screen(area.max))
    }

    pub fn centre_of(&self, cell: Cell) -> Vec2 {
        self.to_screen(centre(cell))
    }

    /// A square on screen, centred on a cell, whose side is `share` of the cell's.
    pub fn square(&self, cell: Cell, share: f32) -> Rect {
        Rect::from_center_size(self.centre_of(cell), Vec2::splat(self.cell_size() * share))
    }

    /// The cells that are at least partly in view.
    pub fn visible_cells(&self) -> IRect {
        let seen = Rect::from_corners(self.to_board(self.rect.min), self.to_board(self.rect.max));
        let seen = seen.intersect(self.bounds);
        Rect { min: seen.min.floor(), max: seen.max.ceil() }.as_irect()
    }

    pub fn is_map(&self) -> bool {
        self.cell_size() < SMALLEST_CELL
    }

    /// The cells that are drawn one by one: those in view, or none if the board is drawn as a map.
    pub fn drawn_cells(&self) -> IRect {
        if self.is_map() { IRect::default() } else { self.visible_cells() }
    }

    pub fn each_drawn_cell(&self) -> impl Iterator<Item = Cell> + use<> {
        let IRect { min, max } = self.drawn_cells();
        (min.y..max.y).flat_map(move |row| (min.x..max.x).map(move |col| Cell::new(row, col)))
    }

    pub fn shows_all(&self) -> bool {
        let all = self.area(self.content);
        self.rect.inflate(1.0).intersect(all) == all
    }

    /// How many cells apart labels must be to get `room` units each: 1, 2, 5, 10, 20 and so on.
    pub fn label_stride(&self, room: f32) -> i32 {
        let strides = [1, 10, 100].into_iter().flat_map(|scale| [scale, 2 * scale, 5 * scale]);
        strides
            .into_iter()
            .find(|stride| *stride as f32 * self.cell_size() >= room)
            .unwrap_or(1_000)
    }
}

pub fn centre(cell: Cell) -> Vec2 {
    vec2(cell.col as f32, cell.row as f32) + 0.5
}

impl From<Region> for Rect {
    fn from(Region { min, max }: Region) -> Self {
        Self::new(min.col as f32, min.row as f32, max.col as f32, max.row as f32)
    }
}

impl From<Area> for Rect {
    fn from(Area { left, top, right, bottom }: Area) -> Self {
        Self::new(left, top, right, bottom)
    }
}
