//! Finds the tiles of a frame that differ from the last frame's, without drawing either.

use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use super::{Fill, Quad};

/// Even, so that a tile covers whole chroma samples.
pub const TILE_SIDE: i32 = 32;

pub struct Tiles {
    frame: IRect,
    counts: IVec2,
    /// For each tile, the indices of the quads that show in it.
    contents: Vec<Vec<u32>>,
    /// For each tile, the hash of its quads when it was last drawn.
    drawn: Vec<Option<u64>>,
}

/// The meshes that quads are sorted into, in the order in which they are drawn.
///
/// An adapter that draws on the CPU runs all of a shader for each pixel, whatever its branches. So
/// each quad gets the simplest shader that can draw it without changing what lies on top of what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pass {
    /// One opaque colour all over a tile.
    Flat,
    Boxes,
    /// Glyphs, and the boxes that lie over them.
    Mixed,
}

impl Pass {
    pub const ALL: [Self; 3] = [Self::Flat, Self::Boxes, Self::Mixed];
}

/// The part of a quad that lies in one tile.
pub struct QuadSlice {
    pub quad: Quad,
    pub area: IRect,
    /// How far it is moved on its way to the render target.
    pub shift: IVec2,
    pub pass: Pass,
}

/// A tile that has changed, and all that shows in it.
pub struct DirtyTile {
    pub area: IRect,
    pub slices: Vec<QuadSlice>,
}

impl DirtyTile {
    fn new<'q>(tile: IRect, quads: impl Iterator<Item = &'q Quad>) -> Self {
        let mut slices = Vec::new();
        let mut mixed_area: Option<IRect> = None;
        for quad in quads {
            let area = quad.bounds.intersect(tile);
            let is_over_mixed = mixed_area.is_some_and(|mixed| !mixed.intersect(area).is_empty());
            let pass = if slices.is_empty() && quad.hides(tile) {
                Pass::Flat
            } else if !matches!(quad.fill, Fill::Glyph(_)) && !is_over_mixed {
                Pass::Boxes
            } else {
                mixed_area = Some(mixed_area.map_or(area, |mixed| mixed.union(area)));
                Pass::Mixed
            };
            slices.push(QuadSlice { quad: quad.clone(), area, shift: IVec2::ZERO, pass });
        }
        Self { area: tile, slices }
    }
}

impl Tiles {
    pub fn new(size: UVec2) -> Self {
        let counts = (size.as_ivec2() + TILE_SIDE - 1) / TILE_SIDE;
        let frame = IRect::from_corners(IVec2::ZERO, size.as_ivec2());
        let total = counts.element_product() as usize;
        Self { frame, counts, contents: vec![Vec::new(); total], drawn: vec![None; total] }
    }

    fn area(&self, index: usize) -> IRect {
        let corner = ivec2(index as i32 % self.counts.x, index as i32 / self.counts.x) * TILE_SIDE;
        IRect::from_corners(corner, corner + TILE_SIDE).intersect(self.frame)
    }

    pub fn dirty_tiles(&mut self, quads: &[Quad]) -> Vec<DirtyTile> {
        self.contents.iter_mut().for_each(Vec::clear);
        for (number, quad) in (0..).zip(quads) {
            let first = quad.bounds.min / TILE_SIDE;
            let last = (quad.bounds.max - 1) / TILE_SIDE;
            for row in first.y..=last.y {
                for index in (first.x..=last.x).map(|col| (row * self.counts.x + col) as usize) {
                    let area = self.area(index);
                    if quad.hides(area) {
                        self.contents[index].clear();
                    }
                    if !quad.misses(area) {
                        self.contents[index].push(number);
                    }
                }
            }
        }
        let hashes: Vec<u64> = quads.iter().map(|quad| FixedHasher.hash_one(quad)).collect();
        let mut changed = Vec::new();
        for (index, contents) in self.contents.iter().enumerate() {
            let hash = contents
                .iter()
                .fold(0, |hash, quad| FixedHasher.hash_one((hash, hashes[*quad as usize])));
            if self.drawn[index] != Some(hash) {
                self.drawn[index] = Some(hash);
                changed.push(index);
            }
        }
        changed
            .into_iter()
            .map(|index| {
                let shown = self.contents[index].iter().map(|number| &quads[*number as usize]);
                DirtyTile::new(self.area(index), shown)
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Lang;
    use crate::scene::canvas::{Canvas, TextStyle};

    const SIZE: UVec2 = uvec2(96, 32);

    fn painted(paint: impl FnOnce(&mut Canvas)) -> Vec<Quad> {
        let mut canvas = Canvas::default();
        canvas.begin(SIZE, 1.0, default(), Lang::En);
        canvas.fill(Rect::from_corners(Vec2::ZERO, SIZE.as_vec2()), 0.0, Srgba::BLACK);
        paint(&mut canvas);
        canvas.quads
    }

    #[test]
    fn only_the_tiles_that_a_box_leaves_and_enters_are_dirty() {
        let disc_at = |x| painted(|canvas| canvas.disc(vec2(x, 16.0), 5.0, Srgba::WHITE));
        let mut tiles = Tiles::new(SIZE);
        let mut dirty_columns = |quads: Vec<Quad>| -> Vec<i32> {
            tiles.dirty_tiles(&quads).iter().map(|tile| tile.area.min.x / TILE_SIDE).collect()
        };
        assert_eq!(dirty_columns(disc_at(16.0)), [0, 1, 2]);
        assert_eq!(dirty_columns(disc_at(16.0)), [0; 0]);
        assert_eq!(dirty_columns(disc_at(80.0)), [0, 2]);
    }

    #[test]
    fn a_slanting_line_leaves_the_tiles_beside_it_alone() {
        let mut tiles = Tiles::new(SIZE);
        tiles.dirty_tiles(&painted(|_| {}));
        let line = painted(|it| it.line(vec2(0.0, 10.0), vec2(96.0, 200.0), 2.0, Srgba::WHITE));
        assert_eq!(tiles.dirty_tiles(&line).len(), 1);
    }

    #[test]
    fn a_box_is_drawn_after_a_glyph_only_if_it_covers_it() {
        let quads = painted(|canvas| {
            canvas.symbol(vec2(8.0, 8.0), "A", TextStyle::bold(10.0, Srgba::WHITE));
            canvas.disc(vec2(26.0, 26.0), 3.0, Srgba::RED);
            canvas.disc(vec2(8.0, 8.0), 3.0, Srgba::RED);
        });
        let first_tile = &Tiles::new(SIZE).dirty_tiles(&quads)[0];
        let passes: Vec<_> = first_tile.slices.iter().map(|slice| slice.pass).collect();
        assert_eq!(passes, [Pass::Flat, Pass::Mixed, Pass::Boxes, Pass::Mixed]);
    }
}
