//! Makes a failing input as small as it will go, within the judge's guarantees.

use std::ops::Range;
use std::time::Instant;

use crate::generate::small_plans;
use crate::puzzle::distancing::{Places, Room, Seat};
use crate::puzzle::pillars::{Command, Part, Plan};
use crate::puzzle::shisen::{Board, Letter, Square};
use crate::puzzle::{Cell, Grid, Input};
use crate::system::interrupt::Stop;

/// One way to make an input simpler, which may turn out not to apply.
type Cut<'a> = Box<dyn Fn() -> Option<Input> + 'a>;

/// Applies cuts for as long as the result `still_fails`. Returns false if time ran out first.
pub fn shrink(
    input: &mut Input,
    deadline: Instant,
    mut still_fails: impl FnMut(&Input) -> Result<bool, Stop>,
) -> Result<bool, Stop> {
    // Going on from the cut that last worked spares retrying all those before it each time.
    let mut resume_at = 0;
    loop {
        let mut smaller = None;
        let cuts = cuts(input);
        let first = resume_at.min(cuts.len());
        for at in (first..cuts.len()).chain(0..first) {
            if Instant::now() > deadline {
                return Ok(false);
            }
            if let Some(candidate) = cuts[at]().filter(|candidate| candidate != input)
                && still_fails(&candidate)?
            {
                (smaller, resume_at) = (Some(candidate), at.saturating_sub(1));
                break;
            }
        }
        drop(cuts);
        match smaller {
            Some(smaller) => *input = smaller,
            None => return Ok(true),
        }
    }
}

fn cuts(input: &Input) -> Vec<Cut<'_>> {
    match input {
        Input::Distancing(places) => room_cuts(places),
        Input::Shisen(board) => board_cuts(board),
        Input::Pillars(plan) => plan_cuts(plan),
    }
}

/// All of `0..count`, then its halves, its quarters, and so on down to single items.
fn chunks(count: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(count).filter(|it| *it > 0), |size| {
        (*size > 1).then(|| size / 2)
    });
    sizes.flat_map(move |size| {
        (0..count).step_by(size).rev().map(move |start| start..count.min(start + size))
    })
}

/// The grid with one chunk of the cells that hold `from` changed to `to`, for every chunk.
fn replacements<T: Copy + PartialEq>(
    grid: &Grid<T>,
    from: T,
    to: T,
) -> impl Iterator<Item = impl Fn() -> Grid<T>> {
    let holding = move || grid.iter().filter(move |(_, content)| *content == from);
    chunks(holding().count()).map(move |chunk| {
        move || {
            let mut changed = grid.clone();
            holding()
                .skip(chunk.start)
                .take(chunk.len())
                .for_each(|(cell, _)| changed.set(cell, to));
            changed
        }
    })
}

fn room_cuts(places: &Places) -> Vec<Cut<'_>> {
    let mut cuts: Vec<Cut> = Vec::new();
    let is_empty = |room: &Room| room.iter().all(|(_, seat)| seat == Seat::Table);
    for (number, room) in places.rooms.iter().enumerate().rev() {
        let with = move |room: Room| {
            let mut rooms = places.rooms.clone();
            rooms[number] = room;
            Some(Places { rooms }.into())
        };
        cuts.push(Box::new(move || with(Grid::filled(room.rows(), room.cols(), Seat::Table))));
        for (from, to) in [
            (Seat::Person, Seat::Table),
            (Seat::Person, Seat::Partition),
            (Seat::Partition, Seat::Table),
        ] {
            cuts.extend(
                replacements(room, from, to).map(|cut| Box::new(move || with(cut())) as Cut),
            );
        }
        for (down, right) in [(1, 0), (0, 1)] {
            let seat = move |at: Cell| {
                room.get(Cell::new(at.row + down, at.col + right)).unwrap_or(Seat::Table)
            };
            cuts.push(Box::new(move || with(Grid::from_fn(room.rows(), room.cols(), seat))));
        }
        cuts.push(Box::new(move || {
            let mut rooms = places.rooms.clone();
            let earlier = rooms[..number].iter().position(is_empty)?;
            rooms.swap(earlier, number);
            Some(Places { rooms }.into())
        }));
    }
    cuts
}

fn board_cuts(board: &Board) -> Vec<Cut<'_>> {
    let grid = board.grid();
    let mut cuts: Vec<Cut> = Vec::new();
    for chunk in chunks(board.pairs().len()) {
        cuts.push(Box::new(move || {
            let mut grid = grid.clone();
            board.pairs()[chunk.clone()].iter().for_each(|pair| pair.clear_from(&mut grid));
            playable(grid)
        }));
    }
    for (count, cuts_rows) in [(grid.rows(), true), (grid.cols(), false)] {
        for chunk in chunks(count as usize).skip(1) {
            let (start, length) = (chunk.start as i32, chunk.len() as i32);
            let [rows, cols] = if cuts_rows { [length, 0] } else { [0, length] };
            let past = move |at: i32, gap: i32| if at >= start { at + gap } else { at };
            let square =
                move |at: Cell| grid.get(Cell::new(past(at.row, rows), past(at.col, cols)));
            let cut = move || {
                Grid::from_fn(grid.rows() - rows, grid.cols() - cols, |at| {
                    square(at).unwrap_or(Square::Empty)
                })
            };
            cuts.push(Box::new(move || playable(cut())));
        }
    }
    let walls = replacements(grid, Square::Wall, Square::Empty);
    cuts.extend(walls.map(|cut| Box::new(move || playable(cut())) as Cut));
    // A pair that only stands in the way may as well be walls, which can then go one by one.
    for pair in board.pairs() {
        cuts.push(Box::new(move || {
            let mut grid = grid.clone();
            [pair.from, pair.to].into_iter().for_each(|cell| grid.set(cell, Square::Wall));
            playable(grid)
        }));
    }
    cuts.push(Box::new(move || {
        let mut grid = grid.clone();
        for (pair, letter) in board.pairs().iter().zip(Letter::all()) {
            [pair.from, pair.to].into_iter().for_each(|cell| grid.set(cell, Square::Tile(letter)));
        }
        playable(grid)
    }));
    cuts
}

/// Without the tiles that have lost their twin, if a pair is left.
fn playable(mut grid: Grid<Square>) -> Option<Input> {
    for unpaired in Board::new(grid.clone()).unpaired() {
        unpaired.cells.iter().for_each(|cell| grid.set(*cell, Square::Empty));
    }
    Some(Board::new(grid)).filter(|board| !board.pairs().is_empty()).map(Input::from)
}

fn plan_cuts(plan: &Plan) -> Vec<Cut<'_>> {
    let sound = |size: i32, commands: Vec<Command>| {
        let plan = Plan { size, commands }.without_flaws();
        (size >= 5 && !plan.commands.is_empty()).then(|| plan.into())
    };
    let mut cuts: Vec<Cut> = Vec::new();
    for chunk in chunks(plan.commands.len()) {
        let rest = move || [&plan.commands[..chunk.start], &plan.commands[chunk.end..]].concat();
        cuts.push(Box::new(move || sound(plan.size, rest())));
    }
    for size in [Plan::smallest_size(&plan.commands), plan.size - 1] {
        cuts.push(Box::new(move || sound(size, plan.commands.clone())));
    }
    for distance in [64, 16, 4, 2, 1] {
        for (left, down, narrower) in
            [(1, 0, 1), (1, 0, 0), (0, 1, 1), (0, 1, 0), (1, 1, 1), (1, 1, 0)]
        {
            let shift = move |Command { part, installs }| {
                let part =
                    Part { x: part.x - left * distance, y: part.y - down * distance, ..part };
                Command { part, installs }
            };
            let shifted = move || plan.commands.iter().copied().map(shift).collect();
            cuts.push(Box::new(move || sound(plan.size - narrower * distance, shifted())));
        }
    }
    // Scaffolding cannot be cut away a command at a time, but a ready-made frame may show the same.
    let shorter =
        small_plans().into_iter().filter(|small| small.commands.len() < plan.commands.len());
    cuts.extend(shorter.map(|small| Box::new(move || Some(small.clone().into())) as Cut));
    cuts
}
