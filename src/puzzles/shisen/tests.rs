//! What the contract test needs to know of Shisen-Sho, and the tests of its own.

use proptest::prelude::{BoxedStrategy, Just, Strategy};

use super::edit::TILE;
use super::route::TileRoute;
use super::rules::{Board, Letter, Square};
use super::step::ShisenStep;
use crate::locale::Lang;
use crate::model::edit::EditOp;
use crate::model::generate::Recipe;
use crate::model::{
    Answer, Cell, Direction, Grid, IMPOSSIBLE, Puzzle, PuzzleKind, Rule, Trace, Turns,
};
use crate::puzzles::tests::{Tested, edited};

impl Tested for Board {
    const SHRUNK_PIECES: usize = 3;

    fn any() -> BoxedStrategy<Self> {
        (1..6usize, 2..6usize, 1..6usize, 0..6usize)
            .prop_flat_map(|(rows, cols, pairs, walls)| {
                let tiles = Letter::all().take(pairs).flat_map(|letter| [Square::Tile(letter); 2]);
                let tiles =
                    tiles.take(rows * cols / 2 * 2).chain(std::iter::repeat_n(Square::Wall, walls));
                let squares: Vec<_> =
                    tiles.chain(std::iter::repeat(Square::Empty)).take(rows * cols).collect();
                Just(squares)
                    .prop_shuffle()
                    .prop_map(move |squares| Board::new(Grid::new(cols, squares)))
            })
            .boxed()
    }

    fn brute_force(&self, rule: Rule) -> Answer {
        Answer::new(first_order(self.grid(), rule).as_deref().unwrap_or(IMPOSSIBLE))
    }

    fn is_judges(&self) -> bool {
        let fits = self.grid().rows() <= 100 && self.grid().cols() <= 100;
        fits && self.unpaired().is_empty() && !self.pairs().is_empty()
    }

    fn pieces(&self) -> usize {
        self.pairs().len()
    }

    fn assert_seeks_as_it_plays(trace: &Trace<Self>) {
        let board = &trace.input;
        let rule = trace.rule;
        let mut grid = board.grid().clone();
        let mut played = Vec::new();
        for (number, step) in (1..).zip(trace.steps_to(usize::MAX)) {
            if let ShisenStep::Match { letter, route } = *step {
                assert_eq!(route.blockers(&grid).next(), None);
                assert!(route.corners().len() <= rule.turns as usize);
                board.pair(letter).unwrap().clear_from(&mut grid);
                played.push(letter);
            }
            assert_eq!(trace.removed(number).collect::<Vec<_>>(), played);
            assert_eq!(trace.letters_left(number).count(), board.pairs().len() - played.len());
        }
        assert_eq!(trace.index.deadlock.len(), board.pairs().len() - played.len());
    }
}

/// The alphabetically first order that clears a grid, found by walking every path in every order.
fn first_order(grid: &Grid<Square>, rule: Rule) -> Option<String> {
    fn walks(grid: &Grid<Square>, ring: i32, from: Cell, to: Cell, runs: u8) -> bool {
        let is_open = |at: Cell| {
            let inside = (-ring..grid.rows() + ring).contains(&at.row)
                && (-ring..grid.cols() + ring).contains(&at.col);
            inside && grid.get(at).is_none_or(|square| square == Square::Empty)
        };
        runs > 0
            && Direction::ALL.into_iter().any(|way| {
                let mut at = from.next(way);
                while is_open(at) && !walks(grid, ring, at, to, runs - 1) {
                    at = at.next(way);
                }
                at == to || is_open(at)
            })
    }
    let pairs = Board::new(grid.clone()).pairs().to_vec();
    let joined = pairs
        .iter()
        .filter(|it| walks(grid, i32::from(rule.outside), it.from, it.to, rule.turns as u8 + 1));
    let orders = joined.filter_map(|pair| {
        let mut rest = grid.clone();
        pair.clear_from(&mut rest);
        Some(format!("{}{}", pair.letter, first_order(&rest, rule)?))
    });
    if pairs.is_empty() { Some(String::new()) } else { orders.min() }
}

#[test]
fn routes_are_tried_by_turns_then_length_with_the_vertical_run_first() {
    let case = &crate::read_cases("", br#"["A..", ".A."]"#).unwrap()[0];
    let board: &Board = case.input.typed().unwrap();
    let routes = TileRoute::candidates(
        board.pairs()[0],
        board.grid(),
        Rule { turns: Turns::Two, outside: true },
    );
    let shapes: Vec<_> =
        routes.iter().map(|route| (route.corners().len(), route.length())).collect();
    assert_eq!(shapes, [(1, 2), (1, 2), (2, 4), (2, 4), (2, 4), (2, 4), (2, 6)]);
    assert_eq!(routes[0].corners(), [Cell::new(1, 0)]);
}

#[test]
fn a_solvable_board_is_solvable_under_its_rule() {
    for turns in [Turns::One, Turns::Two] {
        let rule = Rule { turns, outside: true };
        for input in PuzzleKind::Shisen
            .random_cases(Recipe { size: None, rule, solvable: true }, 1)
            .take(300)
        {
            let board: &Board = input.typed().unwrap();
            assert_ne!(board.solve_quietly(None, rule), Answer::new(IMPOSSIBLE));
        }
    }
}

#[test]
fn tiles_come_in_pairs_and_half_a_pair_says_what_is_missing() {
    let tile = EditOp::Use(TILE);
    let board = edited(PuzzleKind::Shisen, &[(0, 0, tile), (0, 5, tile), (0, 2, tile)]).unwrap();
    assert!(board.judge_text().starts_with(r#"4, 6, ["A.B..A""#));
    assert_eq!(Lang::En.say(&board.missing().unwrap()), "B at (0, 2) needs a partner.");
}
