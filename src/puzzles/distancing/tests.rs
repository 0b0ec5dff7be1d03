//! What the contract test needs to know of Distancing, and the tests of its own.

use proptest::collection::vec;
use proptest::prelude::{BoxedStrategy, Just, Strategy, prop_oneof};

use super::rules::{Places, Seat, people};
use super::step::DistancingAction;
use crate::model::edit::{EditOp, EditTool};
use crate::model::{Answer, Cancellation, Cell, Grid, Halt, Options, PuzzleKind, Rule, Trace};
use crate::puzzles::Case;
use crate::puzzles::tests::{Tested, edited};

impl Tested for Places {
    const SHRUNK_PIECES: usize = 3;

    fn any() -> BoxedStrategy<Self> {
        let seat = || prop_oneof![1 => Just(Seat::Person), 3 => Just(Seat::Table), 3 => Just(Seat::Partition)];
        let room = (1..7usize, 1..7usize).prop_flat_map(move |(rows, cols)| {
            vec(seat(), rows * cols).prop_map(move |it| Grid::new(cols, it))
        });
        vec(room, 1..4).prop_map(|rooms| Places { rooms }).boxed()
    }

    /// Tries every cell of the room as the one between two people.
    fn brute_force(&self, _: Rule) -> Answer {
        let verdict = |room: &Grid<Seat>| {
            let is_open = |a: Cell, b: Cell| {
                let joins = |(at, seat): (Cell, Seat)| {
                    seat != Seat::Partition && at.distance(a) == 1 && at.distance(b) == 1
                };
                a.distance(b) == 1 || a != b && room.iter().any(joins)
            };
            u8::from(!people(room).any(|a| people(room).any(|b| is_open(a, b))))
        };
        Answer::new(self.rooms.iter().map(verdict).collect::<Vec<_>>())
    }

    fn is_judges(&self) -> bool {
        self.rooms.len() == 5 && self.rooms.iter().all(|room| room.extent() == Cell::new(5, 5))
    }

    fn pieces(&self) -> usize {
        self.rooms.iter().flat_map(people).count()
    }

    /// A room one cell wide or high is spelled like a matrix of characters.
    fn needs_puzzle_file(&self) -> bool {
        self.rooms.iter().any(|room| room.cols() == 1 || room.rows() == 1)
    }

    fn assert_seeks_as_it_plays(trace: &Trace<Self>) {
        let mut played = vec![None; trace.input.rooms.len()];
        for (number, step) in (1..).zip(trace.steps_to(usize::MAX)) {
            if step.action == DistancingAction::Pass || step.action.offender().is_some() {
                played[step.room as usize] = Some(step.action.offender().is_none());
            }
            let sought: Vec<_> =
                (0..played.len()).map(|room| trace.verdict(room, number)).collect();
            assert_eq!(sought, played);
        }
    }
}

#[test]
fn a_new_room_follows_the_current_one_and_takes_the_next_edit() {
    let shrink = EditOp::Resize { rows: -9, cols: -3 };
    let edits = [(0, 0, shrink), (0, 0, EditOp::AddItem), (0, 1, EditOp::Use(EditTool(0)))];
    assert_eq!(edited(PuzzleKind::Distancing, &edits).unwrap().judge_text(), r#"[["OO"], ["OP"]]"#);
    assert!(edited(PuzzleKind::Distancing, &[(0, 0, EditOp::RemoveItem)]).is_err());
}

#[test]
fn a_cancelled_solve_stops_before_it_reaches_the_limit() {
    let room = Grid::from_fn(100, 100, |at| {
        [Seat::Person, Seat::Partition][(at.row + at.col) as usize % 2]
    });
    let case = Case::new(Places { rooms: vec![room] });
    let cancellation = Cancellation::default();
    let pairs = Options::default().with_strategy(crate::Strategy::Pairs);
    cancellation.request();
    assert_eq!(case.trace_until(pairs, &cancellation).err(), Some(Halt::Cancelled));
}
