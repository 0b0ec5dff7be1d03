//! The room that a wrong answer misjudges, as it is and as that answer has it.

use super::figure::Figure;
use super::rules::{Places, first_too_close, near_pairs};
use crate::locale::msg;
use crate::model::teach::Illustration;
use crate::model::{Cell, Region, Trace};

pub fn contrast(trace: &Trace<Places>) -> Option<[Illustration<Figure>; 2]> {
    /// Drawing more pairs would hide the room.
    const MOST_PAIRS: usize = 8;
    let index = trace.dispute?.room;
    let room = &trace.input.rooms[index];
    let number = index + 1;
    let offenders = first_too_close(room);
    let focus = offenders.or(near_pairs(room).next()).unwrap_or_default();
    let frame = Region::of_extent(room.extent()).cropped_around(Region::around(focus)?);
    let mut truth = Figure { frame, ..Figure::plain(room.clone()) };
    let mut theirs = Figure { frame, ..Figure::plain(room.clone()) };

    let Some([a, b]) = offenders else {
        let is_shown =
            |pair: &[Cell; 2]| Region::around(*pair).is_some_and(|it| frame.union(it) == frame);
        for [a, b] in near_pairs(room).filter(is_shown).take(MOST_PAIRS) {
            truth.add_ways(a, b);
        }
        let why = if truth.looks.is_empty() {
            msg!("contrast-all-apart", room = number)
        } else {
            msg!("contrast-all-parted", room = number)
        };
        return Some([
            Illustration::right(truth, why),
            Illustration::wrong(theirs, msg!("contrast-false-alarm", room = number)),
        ]);
    };
    truth.add_ways(a, b);
    theirs.missed = Some([a, b]);
    Some([
        Illustration::right(truth, msg!("contrast-too-close", room = number, p = a, q = b)),
        Illustration::wrong(theirs, msg!("contrast-missed-pair", room = number)),
    ])
}
