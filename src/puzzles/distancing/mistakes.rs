//! Wrong solvers for Distancing.

use super::rules::{Places, Room, Seat, people};
use crate::model::mistakes::Mistake;
use crate::model::{Answer, Cell, Direction};

#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    /// Misses the diagonal on which the row offset times the column offset has this sign.
    MissesDiagonal(i32),
    OnePartition,
    /// Misses two people in one column (or one row) who are at least `from` apart.
    MissesLine {
        vertical: bool,
        from: i32,
    },
    IgnoresPartition,
    ThreeDeep,
    LastVerdict,
    Wraps,
}

pub fn catalogue() -> Vec<Mistake<Bug>> {
    use Bug::*;
    let bugs = [
        ("one-diagonal", MissesDiagonal(-1)),
        ("one-diagonal", MissesDiagonal(1)),
        ("one-partition", OnePartition),
        ("ignores-partition", IgnoresPartition),
        ("three-deep", ThreeDeep),
        ("last-verdict", LastVerdict),
        ("wraps", Wraps),
        ("rows-only", MissesLine { vertical: true, from: 1 }),
        ("rows-only", MissesLine { vertical: true, from: 2 }),
        ("rows-only", MissesLine { vertical: false, from: 1 }),
        ("rows-only", MissesLine { vertical: false, from: 2 }),
    ];
    bugs.map(Mistake::new).into()
}

pub fn solve(places: &Places, bug: Bug) -> Answer {
    let keeps_rule = |room: &Room| match bug {
        Bug::LastVerdict => {
            people(room).last().is_none_or(|last| !reaches(room, last, last, 2, bug))
        }
        Bug::ThreeDeep => !people(room).any(|person| reaches(room, person, person, 3, bug)),
        Bug::Wraps => !people(room).any(|person| reaches(room, person, person, 2, bug)),
        _ => !people(room).any(|a| people(room).any(|b| too_close(room, a, b, bug))),
    };
    let verdicts: Vec<_> = places.rooms.iter().map(|room| u8::from(keeps_rule(room))).collect();
    Answer::new(verdicts)
}

fn reaches(room: &Room, person: Cell, from: Cell, depth: u8, bug: Bug) -> bool {
    let wrap = |index: i32, count: i32| {
        if index < 0 && bug == Bug::Wraps { index + count } else { index }
    };
    depth > 0
        && Direction::ALL.map(|way| from.next(way)).into_iter().any(|at| {
            match room.get(Cell::new(wrap(at.row, room.rows()), wrap(at.col, room.cols()))) {
                Some(Seat::Person) => at != person,
                Some(Seat::Table) => reaches(room, person, at, depth - 1, bug),
                _ => false,
            }
        })
}

fn too_close(room: &Room, a: Cell, b: Cell, bug: Bug) -> bool {
    let is_open = |row, col| room.get(Cell::new(row, col)) != Some(Seat::Partition);
    let down = b.row - a.row;
    let right = b.col - a.col;
    let distance = down.abs() + right.abs();
    match (distance, down * right, bug) {
        (0 | 3.., ..) => false,
        (_, 0, Bug::MissesLine { vertical, from })
            if vertical == (right == 0) && distance >= from =>
        {
            false
        }
        (1, ..) | (_, 0, Bug::IgnoresPartition) => true,
        (_, 0, _) => is_open(a.row + down / 2, a.col + right / 2),
        (_, sign, Bug::MissesDiagonal(missed)) if sign == missed => false,
        (.., Bug::OnePartition) => is_open(a.row, b.col) && is_open(b.row, a.col),
        _ => is_open(a.row, b.col) || is_open(b.row, a.col),
    }
}
