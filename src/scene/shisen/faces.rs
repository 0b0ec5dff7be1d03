//! Gives each letter of a board a colour that its neighbours do not have.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::model::{Cell, Grid};
use crate::puzzles::shisen::{Letter, Square};
use crate::scene::theme::TILE_FACES;

#[derive(Clone, Copy)]
pub struct TileFace {
    pub letter: Letter,
    pub color: Srgba,
}

/// Each letter's colour, as an index into [`TILE_FACES`].
#[derive(Component)]
pub struct TileFaces(BTreeMap<Letter, usize>);

impl TileFaces {
    /// Each letter takes a colour that no adjacent tile has, then the least used, then the one
    /// whose other tiles are farthest away. So no colour is used twice while a free one is left.
    pub fn of(grid: &Grid<Square>) -> Self {
        let mut tiles: BTreeMap<Letter, Vec<Cell>> = BTreeMap::new();
        for (cell, square) in grid.iter() {
            if let Square::Tile(letter) = square {
                tiles.entry(letter).or_default().push(cell);
            }
        }
        let mut chosen = BTreeMap::new();
        for (letter, cells) in &tiles {
            let cost = |color: &usize| {
                let same_colored =
                    chosen.iter().filter(|(_, own)| *own == color).map(|(other, _)| &tiles[other]);
                let gaps = same_colored
                    .clone()
                    .flatten()
                    .flat_map(|other| cells.iter().map(|cell| cell.distance(*other)));
                let nearest = gaps.min().unwrap_or(i32::MAX);
                (nearest == 1, same_colored.count(), -nearest)
            };
            let color = (0..TILE_FACES.len()).min_by_key(cost).unwrap_or(0);
            chosen.insert(*letter, color);
        }
        Self(chosen)
    }

    pub fn get(&self, letter: Letter) -> TileFace {
        TileFace { letter, color: TILE_FACES[self.0.get(&letter).copied().unwrap_or(0)] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::PuzzleKind;
    use crate::model::generate::Recipe;
    use crate::puzzles::shisen::Board;

    #[test]
    fn letters_share_a_colour_only_when_none_is_free_and_never_side_by_side() {
        for size in [3, 5, 8] {
            let recipe = Recipe { size: Some(size), ..default() };
            for input in PuzzleKind::Shisen.random_cases(recipe, 1).take(60) {
                let board: &Board = input.typed().unwrap();
                let TileFaces(colors) = TileFaces::of(board.grid());
                let used: std::collections::BTreeSet<_> = colors.values().collect();
                assert_eq!(used.len(), colors.len().min(TILE_FACES.len()));
                let tiles: Vec<_> = board
                    .pairs()
                    .iter()
                    .flat_map(|it| [(it.letter, it.from), (it.letter, it.to)])
                    .collect();
                for (letter, cell) in &tiles {
                    for (other, _) in tiles.iter().filter(|(_, at)| at.distance(*cell) == 1) {
                        assert!(letter == other || colors[letter] != colors[other]);
                    }
                }
            }
        }
    }
}
