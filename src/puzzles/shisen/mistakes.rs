//! Wrong solvers for Shisen-Sho.

use std::collections::HashSet;

use super::rules::{Board, Pair, Square};
use crate::model::mistakes::Mistake;
use crate::model::{Answer, Cell, Direction, Grid, IMPOSSIBLE};

#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    NoRestart,
    /// Allows a path of this many straight runs.
    Runs(usize),
    SkipsCorner,
    OnlyDownFirst,
    OnlyAcrossFirst,
    DemandsBoth,
    /// When the upper tile is on the right, takes the run across for empty if `passes`, and
    /// otherwise for blocked.
    UpperIsLeft {
        passes: bool,
    },
}

pub fn catalogue() -> Vec<Mistake<Bug>> {
    use Bug::*;
    let bugs = [
        ("no-restart", NoRestart),
        ("extra-turns", Runs(3)),
        ("extra-turns", Runs(usize::MAX)),
        ("skips-corner", SkipsCorner),
        ("one-l", OnlyDownFirst),
        ("one-l", OnlyAcrossFirst),
        ("one-l", DemandsBoth),
        ("upper-is-left", UpperIsLeft { passes: true }),
        ("upper-is-left", UpperIsLeft { passes: false }),
    ];
    bugs.map(Mistake::new).into()
}

pub fn solve(board: &Board, bug: Bug) -> Answer {
    let mut grid = board.grid().clone();
    let mut left = board.pairs().to_vec();
    let mut order = String::new();
    let mut start = 0;
    while let Some(at) = (start..left.len()).chain(0..start).find(|at| joins(&grid, left[*at], bug))
    {
        order.push(left[at].letter.symbol());
        left.remove(at).clear_from(&mut grid);
        start = if bug == Bug::NoRestart { at } else { 0 };
    }
    Answer::new(if left.is_empty() { &order } else { IMPOSSIBLE })
}

pub fn cause_of_slowness(board: &Board, passed: &[&Board]) -> Option<&'static str> {
    /// With fewer pairs, trying every order is quick.
    const MANY_PAIRS: usize = 6;
    let copes_with_few = passed.iter().any(|other| other.pairs().len() > 1);
    (board.pairs().len() >= MANY_PAIRS && copes_with_few).then_some("every-order")
}

fn joins(grid: &Grid<Square>, pair: Pair, bug: Bug) -> bool {
    let Pair { from, to, letter } = pair;
    let is_free =
        |at: Cell| [Some(Square::Empty), Some(Square::Tile(letter))].contains(&grid.get(at));
    let goes_left = to.col < from.col;
    let is_clear = |corner: Cell| {
        let counts = |at: &Cell| bug != Bug::SkipsCorner || *at != corner;
        let down = (from.row..=to.row).map(|row| Cell::new(row, corner.col));
        let across =
            (from.col.min(to.col)..=from.col.max(to.col)).map(|col| Cell::new(corner.row, col));
        let skips_across = goes_left && bug == Bug::UpperIsLeft { passes: true };
        down.filter(counts).all(is_free) && (skips_across || across.filter(counts).all(is_free))
    };
    let down_first = is_clear(Cell::new(to.row, from.col));
    let across_first = is_clear(Cell::new(from.row, to.col));
    match bug {
        Bug::Runs(most) => within_runs(pair, most, is_free),
        Bug::OnlyDownFirst => down_first,
        Bug::OnlyAcrossFirst => across_first,
        Bug::DemandsBoth => down_first && across_first,
        Bug::UpperIsLeft { passes: false } if goes_left => false,
        _ => down_first || across_first,
    }
}

fn within_runs(pair: Pair, most: usize, is_free: impl Fn(Cell) -> bool) -> bool {
    let mut reached = HashSet::from([pair.from]);
    let mut newest = vec![pair.from];
    for _ in 0..most {
        let ray = |(from, way): (Cell, Direction)| {
            std::iter::successors(Some(from.next(way)), move |at| Some(at.next(way)))
                .take_while(|at| is_free(*at))
        };
        let rays = newest.iter().flat_map(|from| Direction::ALL.map(|way| (*from, way)));
        newest = rays.flat_map(ray).filter(|at| reached.insert(*at)).collect();
        if newest.is_empty() {
            break;
        }
    }
    reached.contains(&pair.to)
}
