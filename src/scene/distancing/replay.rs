//! A room, beneath a student's own steps.

use bevy::prelude::*;

use super::figure::paint_contents;
use crate::puzzle::staging::Staging;
use crate::puzzles::distancing::{Figure, Places};
use crate::scene::camera::Subject;
use crate::scene::canvas::Canvas;
use crate::scene::grid::paint_ruled_cells;
use crate::scene::lens::Lens;
use crate::scene::replay::{Backdrop, grid_subject};

impl Backdrop for Places {
    fn subject(&self, board: usize, area: Rect) -> Subject {
        grid_subject(self.content(board), area)
    }

    fn paint_ground(&self, canvas: &mut Canvas, lens: &Lens, board: usize) {
        paint_ruled_cells(canvas, lens, self.rooms[board].extent());
    }

    fn paint_pieces(canvas: &mut Canvas, lens: &Lens, figure: &Figure) {
        paint_contents(canvas, lens, figure);
    }
}
