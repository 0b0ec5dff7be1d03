//! What the replay of a student's program needs to know about Shisen-Sho.

use serde_json::json;

use super::figure::Figure;
use super::route::TileRoute;
use super::rules::{Board, Letter, Square};
use crate::model::replay::{PieceState, Replay, Suspect};
use crate::model::{Answer, Grid, IMPOSSIBLE, Rule};

/// Between them, these boards have every shape of route, and pairs that are blocked for a while.
const CALIBRATION: [&[&str]; 3] = [
    &["A..*.B", ".CC.D.", ".A*D..", "E..B*E"],
    &["B.*.", ".DAD", "..C.", "*.A*", "C..B"],
    &[".*F..", "G...F", "..*H.", ".G..H", "*..*.", "KK..*"],
];

impl Replay for Board {
    fn calibration() -> Vec<Self> {
        let grid = |rows: &&[&str]| Grid::from_json(&json!(rows), Square::from_symbol);
        CALIBRATION.iter().filter_map(grid).map(Self::new).collect()
    }

    fn backdrop(&self, piece_state: &PieceState) -> Figure {
        let mut grid = self.grid().clone();
        for cell in &piece_state.erased {
            grid.set(*cell, Square::Empty);
        }
        Figure { colours_from: Some(self.grid().clone()), ..Figure::plain(grid) }
    }

    fn boards(&self) -> Vec<Grid<char>> {
        vec![self.grid().map(Square::symbol)]
    }

    fn is_erasable(symbol: char) -> bool {
        Letter::new(symbol).is_some()
    }

    /// The pair that should go next where the student's order first breaks the rules, or else the
    /// pair that the student takes there.
    fn suspect(&self, rule: Rule, _: &Answer, yours: &Answer) -> Option<Suspect> {
        let order: String = yours.parse()?;
        let removals = if order == IMPOSSIBLE { "" } else { order.as_str() };
        let mut theirs = removals.chars().map(Letter::new);
        let mut grid = self.grid().clone();
        let mut left = self.pairs().to_vec();
        loop {
            let joined = left
                .iter()
                .find_map(|pair| Some((*pair, TileRoute::first_clear(*pair, &grid, rule)?)));
            let taken = theirs.next().flatten().and_then(|letter| self.pair(letter));
            match joined {
                Some((pair, _)) if Some(pair) == taken => {
                    pair.clear_from(&mut grid);
                    left.retain(|other| *other != pair);
                }
                // `IMPOSSIBLE` does not say where it went wrong, so only the replay can show that.
                _ if order == IMPOSSIBLE => return None,
                _ => {
                    let pair = joined.map(|(pair, _)| pair).or(taken)?;
                    return Some(Suspect {
                        board: 0,
                        cells: vec![pair.from, pair.to],
                        way: joined.map_or(Vec::new(), |(_, route)| route.points().into()),
                        erased_before: Some((self.pairs().len() - left.len()) * 2),
                    });
                }
            }
        }
    }
}
