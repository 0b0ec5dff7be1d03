//! Routes between two tiles, and the order in which they are tried.

use serde::{Serialize, Serializer};

use super::rules::{Pair, Square};
use crate::model::{Cell, Direction, Grid, Rule, Turns};

/// How many cells a path may stray beyond the board.
pub(crate) fn margin(rule: Rule) -> i32 {
    i32::from(rule.turns == Turns::Two && rule.outside)
}

/// A path of up to three straight runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TileRoute {
    points: [Cell; 4],
    count: u8,
}

impl TileRoute {
    /// The route through two to four points, each in line with the one before.
    pub fn through(given: &[Cell]) -> Self {
        let mut points = [Cell::default(); 4];
        points[..given.len()].copy_from_slice(given);
        Self { points, count: given.len() as u8 }
    }

    /// The two ends and the corners between them.
    pub fn points(&self) -> &[Cell] {
        &self.points[..usize::from(self.count)]
    }

    pub fn corners(&self) -> &[Cell] {
        &self.points[1..usize::from(self.count) - 1]
    }

    pub fn directions(&self) -> impl Iterator<Item = Direction> + '_ {
        self.points().windows(2).map(|run| run[0].direction_to(run[1]))
    }

    pub fn length(&self) -> i32 {
        self.points().windows(2).map(|run| run[0].distance(run[1])).sum()
    }

    /// The cells between the two ends, in order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let runs = self.points().windows(2).flat_map(|run| {
            let way = run[0].direction_to(run[1]);
            std::iter::successors(Some(run[0].next(way)), move |cell| Some(cell.next(way)))
                .take(run[0].distance(run[1]) as usize)
        });
        runs.take(self.length() as usize - 1)
    }

    /// How many cells along the route `cell` lies.
    pub fn distance_to(&self, cell: Cell) -> i32 {
        self.cells().position(|at| at == cell).map_or(self.length(), |index| index as i32 + 1)
    }

    /// The cells that are in the way, in order.
    pub fn blockers<'a>(&'a self, grid: &'a Grid<Square>) -> impl Iterator<Item = Cell> + 'a {
        self.cells().filter(|cell| grid.get(*cell).is_some_and(|square| square != Square::Empty))
    }

    pub fn first_clear(pair: Pair, grid: &Grid<Square>, rule: Rule) -> Option<Self> {
        Self::candidates(pair, grid, rule)
            .into_iter()
            .find(|route| route.blockers(grid).next().is_none())
    }

    /// Every route that the rule allows a pair, blocked or not: fewest turns first, then shortest,
    /// then the one that starts vertically.
    pub fn candidates(pair: Pair, grid: &Grid<Square>, rule: Rule) -> Vec<Self> {
        let Pair { from, to, .. } = pair;
        let mut routes = if from.row == to.row || from.col == to.col {
            vec![Self::through(&[from, to])]
        } else {
            let corners = [Cell::new(to.row, from.col), Cell::new(from.row, to.col)];
            corners.map(|corner| Self::through(&[from, corner, to])).into()
        };
        if rule.turns == Turns::Two {
            let lanes = |count: i32| -margin(rule)..count + margin(rule);
            let along_rows = lanes(grid.rows())
                .filter(|row| from.col != to.col && ![from.row, to.row].contains(row))
                .map(|row| [Cell::new(row, from.col), Cell::new(row, to.col)]);
            let along_cols = lanes(grid.cols())
                .filter(|col| from.row != to.row && ![from.col, to.col].contains(col))
                .map(|col| [Cell::new(from.row, col), Cell::new(to.row, col)]);
            routes.extend(
                along_rows.chain(along_cols).map(|[a, b]| Self::through(&[from, a, b, to])),
            );
            routes.sort_by_key(|route| (route.count, route.length()));
        }
        routes
    }
}

impl Serialize for TileRoute {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.points().serialize(serializer)
    }
}
