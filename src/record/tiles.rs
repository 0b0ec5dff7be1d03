//! Finds the tiles of a frame that differ from the last frame's, without drawing either.

use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use crate::scene::canvas::Quad;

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

/// A tile that has changed, and the indices of the quads that show in it.
pub struct DirtyTile<'t> {
    pub area: IRect,
    pub quads: &'t [u32],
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

    pub fn dirty_tiles(&mut self, quads: &[Quad]) -> Vec<DirtyTile<'_>> {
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
            .map(|index| DirtyTile { area: self.area(index), quads: &self.contents[index] })
            .collect()
    }
}
