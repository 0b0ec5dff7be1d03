//! What the replay of a student's program needs to know about Distancing.

use serde_json::json;

use super::dispute::Dispute;
use super::figure::Figure;
use super::rules::{Places, Seat, between, first_too_close, people};
use crate::locale::{Msg, msg};
use crate::model::place::Place;
use crate::model::replay::{ModelSources, PieceState, Replay, Suspect, model_sources};
use crate::model::{Answer, Cell, Grid, Rule};

/// Most of these rooms keep the rule, so that a program looks at all of their cells.
const CALIBRATION: [[[&str; 5]; 5]; 2] = [
    [
        ["OPXOO", "OXOOP", "OOOXO", "POOOO", "OXOPX"],
        ["XOOPO", "POOXO", "OOOOX", "OXPXP", "OOOOX"],
        ["OOOXP", "OPOOX", "XOOOO", "OOXPO", "POOXO"],
        ["OOPXO", "XOOOO", "OOOXP", "OPXOO", "OOPOX"],
        ["OXOOO", "OOOPX", "POXOO", "OOOPO", "XOOOO"],
    ],
    [
        ["POOXO", "OXOPO", "OOOOX", "OPOOO", "XOXOP"],
        ["OOXOO", "OPXPO", "OOOXO", "XOOOO", "OOPOX"],
        ["OXOOP", "OOOXO", "PXPOO", "OOXOO", "OOOPP"],
        ["OOOOX", "OXPOO", "OOOOO", "POXOP", "XOOOO"],
        ["XPOOO", "OOOXO", "OOXPO", "OPOOX", "OOPOO"],
    ],
];

/// Partitions wall each of these in. The last breaks the rule, for programs that list only such pairs.
const PROOF_ROOMS: [[&str; 5]; 4] = [
    ["XPOOO", "XOOOP", "XXXXX", "XXXXX", "XXXXX"],
    ["XXXXX", "OPXXX", "OOXXX", "OOXXX", "POXXX"],
    ["XXXXX", "XXXXX", "XXXXX", "XOOOP", "XPOOO"],
    ["XXXPO", "XXXOP", "XXXOO", "XXXXX", "XXXXX"],
];

impl Replay for Places {
    const MODEL_SOURCES: ModelSources = model_sources!("distancing");

    fn calibration() -> Vec<Self> {
        let room = |rows: &[&str; 5]| Grid::from_json(&json!(rows), Seat::from_symbol);
        CALIBRATION
            .iter()
            .map(|rooms| Self { rooms: rooms.iter().filter_map(room).collect() })
            .collect()
    }

    fn proof_scenes() -> Vec<Self> {
        let rooms =
            PROOF_ROOMS.iter().filter_map(|rows| Grid::from_json(&json!(rows), Seat::from_symbol));
        rooms.map(|room| Self { rooms: vec![room; CALIBRATION[0].len()] }).collect()
    }

    fn piece_places(&self) -> Vec<Place> {
        people(&self.rooms[0]).map(Place::Cell).collect()
    }

    fn open_places(&self) -> Vec<Place> {
        let open = self.rooms[0].iter().filter(|(_, seat)| *seat != Seat::Partition);
        open.map(|(cell, _)| Place::Cell(cell)).collect()
    }

    fn without_piece(&self, board: usize, cell: Cell) -> Option<Self> {
        let mut rooms = self.rooms.clone();
        rooms[board].set(cell, Seat::Table);
        Some(Self { rooms })
    }

    fn backdrop(&self, piece_state: &PieceState) -> Figure {
        Figure::plain(self.rooms[piece_state.board].clone())
    }

    fn boards(&self) -> Vec<Grid<char>> {
        self.rooms.iter().map(|room| room.map(Seat::symbol)).collect()
    }

    fn suspect(&self, _: Rule, right: &Answer, yours: &Answer) -> Option<Suspect> {
        let board = Dispute::between(right, yours)?.room;
        let room = &self.rooms[board];
        let mut suspect =
            Suspect { board, cells: Vec::new(), way: Vec::new(), erased_before: None };
        if let Some([a, b]) = first_too_close(room) {
            let gap = between(a, b).into_iter().find(|gap| room.get(*gap) != Some(Seat::Partition));
            suspect.cells = vec![a, b];
            suspect.way = [Some(a), gap, Some(b)].into_iter().flatten().collect();
        }
        Some(suspect)
    }

    fn board_names(boards: &[usize]) -> Vec<Msg> {
        let numbers = Msg::join(boards.iter().map(|board| Msg::from(board + 1)), ", ");
        let name = match boards {
            [board] => msg!("distancing-chapter", room = board + 1),
            _ => msg!("distancing-equal-rooms", rooms = numbers.clone()),
        };
        vec![name, numbers]
    }
}
