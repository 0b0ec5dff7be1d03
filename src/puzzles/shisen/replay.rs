//! What the replay of a student's program needs to know about Shisen-Sho.

use serde_json::json;

use super::crux::WrongMatch;
use super::figure::Figure;
use super::rules::{Board, Letter, Square};
use crate::model::place::Place;
use crate::model::replay::{Crux, ModelSources, PieceState, Replay, Suspect, model_sources};
use crate::model::{Answer, Cell, Grid, IMPOSSIBLE, Rule};

/// Between them, these boards have every shape of route, and pairs that are blocked for a while.
const CALIBRATION: [&[&str]; 3] = [
    &["A..*.B", ".CC.D.", ".A*D..", "E..B*E"],
    &["B.*.", ".DAD", "..C.", "*.A*", "C..B"],
    &[".*F..", "G...F", "..*H.", ".G..H", "*..*.", "KK..*"],
];

/// Walls leave each of these one open rectangle, away from the middle.
const PROOF_BOARDS: [&[&str]; 4] = [
    &["***A..B", "***.CC.", "***B.A.", "*******", "*******"],
    &["*****", "*****", "*****", "D.***", ".E***", "..***", "ED***"],
    &["******", "******", "******", "**.F.G", "**G..F"],
    &["*H.*****", "*.K*****", "*KH*****", "********"],
];

fn boards_of(rows: &[&[&str]]) -> Vec<Board> {
    let grid = |rows: &&[&str]| Grid::from_json(&json!(rows), Square::from_symbol);
    rows.iter().filter_map(grid).map(Board::new).collect()
}

impl Replay for Board {
    const MODEL_SOURCES: ModelSources = model_sources!("shisen");

    fn calibration() -> Vec<Self> {
        boards_of(&CALIBRATION)
    }

    fn proof_scenes() -> Vec<Self> {
        boards_of(&PROOF_BOARDS)
    }

    fn piece_places(&self) -> Vec<Place> {
        self.pairs().iter().flat_map(|pair| [pair.from, pair.to]).map(Place::Cell).collect()
    }

    fn open_places(&self) -> Vec<Place> {
        let open = self.grid().iter().filter(|(_, square)| *square != Square::Wall);
        open.map(|(cell, _)| Place::Cell(cell)).collect()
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
        let WrongMatch { matches_before, joinable, taken, .. } =
            WrongMatch::first_in(self, rule, yours)?;
        let pair = joinable.map(|(pair, _)| pair).or(taken)?;
        Some(Suspect {
            board: 0,
            cells: vec![pair.from, pair.to],
            way: joinable.map_or(Vec::new(), |(_, route)| route.points().into()),
            erased_before: Some(matches_before * 2),
        })
    }

    fn crux(&self, rule: Rule, _: &Answer, yours: &Answer) -> Option<Crux> {
        WrongMatch::first_in(self, rule, yours)?.crux(rule)
    }

    fn answer_so_far(&self, yours: &Answer, erased: &[Cell]) -> Option<Answer> {
        let mut order: Vec<_> =
            erased.iter().filter_map(|it| self.grid().get(*it)).map(Square::symbol).collect();
        order.dedup();
        (*yours == Answer::new(IMPOSSIBLE)).then(|| Answer::new(String::from_iter(order)))
    }
}
