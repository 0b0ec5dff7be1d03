//! The wall, with what a student's own program has built on it.

use bevy::prelude::*;

use super::figure::paint_parts;
use super::paint::paint_grid;
use super::view::{inside_rulers, subject_of};
use crate::puzzle::staging::Staging;
use crate::puzzles::pillars::{Figure, Plan};
use crate::scene::camera::Subject;
use crate::scene::canvas::Canvas;
use crate::scene::lens::Lens;
use crate::scene::replay::Backdrop;

impl Backdrop for Plan {
    const HAS_CELLS: bool = false;

    fn subject(&self, board: usize, area: Rect) -> Subject {
        subject_of(self.size, Some(self.content(board).into()), inside_rulers(area))
    }

    fn paint_ground(&self, canvas: &mut Canvas, lens: &Lens, _: usize) {
        paint_grid(canvas, lens, self.size);
    }

    fn paint_pieces(canvas: &mut Canvas, lens: &Lens, figure: &Figure) {
        paint_parts(canvas, lens, &figure.parts);
    }
}
