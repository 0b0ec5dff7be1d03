//! The first wrong match of an order, and the cells that a program has to look at to get it right.

use super::route::TileRoute;
use super::rules::{Board, Letter, Pair, Square};
use crate::locale::msg;
use crate::model::place::Place;
use crate::model::replay::{Crux, Omission};
use crate::model::{Answer, Grid, IMPOSSIBLE, Rule};

pub struct WrongMatch {
    pub matches_before: usize,
    /// The pair that should go, with its route.
    pub joinable: Option<(Pair, TileRoute)>,
    /// The pair that the order has there.
    pub taken: Option<Pair>,
    grid: Grid<Square>,
}

impl WrongMatch {
    /// `None` for `IMPOSSIBLE`, which does not say where it went wrong.
    pub fn first_in(board: &Board, rule: Rule, yours: &Answer) -> Option<Self> {
        let order = yours.parse::<String>().filter(|order| order != IMPOSSIBLE)?;
        let mut letters = order.chars().map(Letter::new);
        let mut grid = board.grid().clone();
        let mut left = board.pairs().to_vec();
        loop {
            let joinable = left
                .iter()
                .find_map(|pair| Some((*pair, TileRoute::first_clear(*pair, &grid, rule)?)));
            let taken = letters.next().flatten().and_then(|letter| board.pair(letter));
            match joinable {
                Some((pair, _)) if Some(pair) == taken => {
                    pair.clear_from(&mut grid);
                    left.retain(|other| *other != pair);
                }
                _ => {
                    let matches_before = board.pairs().len() - left.len();
                    return Some(Self { matches_before, joinable, taken, grid });
                }
            }
        }
    }

    pub fn crux(&self, rule: Rule) -> Option<Crux> {
        let is_blocked = |pair: &Pair| TileRoute::first_clear(*pair, &self.grid, rule).is_none();
        if let Some(pair) = self.taken.filter(is_blocked) {
            let routes = TileRoute::candidates(pair, &self.grid, rule);
            let unread_blocker = |route: &TileRoute| {
                let blockers: Vec<_> = route.blockers(&self.grid).collect();
                let say =
                    msg!("replay-unread-blocker", cell = *blockers.first()?, letter = pair.letter);
                Some(Omission { places: blockers.into_iter().map(Place::Cell).collect(), say })
            };
            return Some(Crux {
                missing: None,
                places: routes.iter().flat_map(TileRoute::cells).map(Place::Cell).collect(),
                why_marked: msg!("replay-mark-blocked", letter = pair.letter),
                omissions: routes.iter().filter_map(unread_blocker).collect(),
            });
        }
        let (pair, route) = self.joinable?;
        let between: Vec<_> = route.cells().map(Place::Cell).collect();
        let say = msg!("replay-unread-route", letter = pair.letter);
        Some(Crux {
            missing: None,
            // A search looks back at the tile that it started from, which decides nothing.
            places: if between.is_empty() {
                [pair.from, pair.to].map(Place::Cell).into()
            } else {
                between.clone()
            },
            why_marked: msg!("replay-mark-route", letter = pair.letter),
            // Tiles that touch can be joined without a look at the board.
            omissions: if between.is_empty() {
                Vec::new()
            } else {
                vec![Omission { places: between, say }]
            },
        })
    }
}
