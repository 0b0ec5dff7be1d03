//! Draws a case in the terminal.

use crate::locale::{Lang, msg};
use crate::puzzle::distancing::{Places, Seat};
use crate::puzzle::pillars::{Frame, Part, Plan};
use crate::puzzle::shisen::Square;
use crate::puzzle::{Grid, Input};

/// Larger drawings would not fit a terminal, and the arguments are printed anyway.
const MOST_LINES: usize = 40;

pub fn sketch(input: &Input, lang: Lang) -> Vec<String> {
    match input {
        Input::Distancing(places) => rooms(places),
        Input::Shisen(board) => spaced(board.grid(), Square::symbol),
        Input::Pillars(plan) => [commands(plan, lang), vec![String::new()], frame(plan)].concat(),
    }
}

fn spaced<T: Copy>(grid: &Grid<T>, symbol: impl Fn(T) -> char) -> Vec<String> {
    let lines = grid.lines(symbol).into_iter();
    clipped(lines.map(|line| line.chars().flat_map(|symbol| [symbol, ' ']).collect()))
}

fn clipped(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<_> =
        lines.take(MOST_LINES + 1).map(|line| crate::locale::text::shorten(&line, 100)).collect();
    if let Some(extra) = lines.get_mut(MOST_LINES) {
        *extra = "…".into();
    }
    lines
}

fn rooms(places: &Places) -> Vec<String> {
    let drawn: Vec<_> = places.rooms.iter().map(|room| spaced(room, Seat::symbol)).collect();
    let heading = (1..=drawn.len()).map(|number| format!("#{number:<12}")).collect();
    let line = |row: usize| drawn.iter().map(|room| format!("{:13}", room[row])).collect();
    [heading].into_iter().chain((0..drawn[0].len()).map(line)).collect()
}

fn commands(plan: &Plan, lang: Lang) -> Vec<String> {
    let mut frame = Frame::new(plan.size);
    clipped(plan.commands.iter().map(|command| {
        let done = frame.apply(*command) == Ok(true);
        let (installs, done) = (u8::from(command.installs), u8::from(done));
        let what = msg!("sketch-command", installs = installs, part = command.part, done = done);
        format!("{:14}{}", command.to_string(), lang.say(&what))
    }))
}

/// What should stand at the end.
fn frame(plan: &Plan) -> Vec<String> {
    let mut frame = Frame::new(plan.size);
    plan.commands.iter().for_each(|command| _ = frame.apply(*command));
    let ends = || plan.commands.iter().map(|command| command.part.far_end());
    let left = plan.commands.iter().map(|command| command.part.x).min().unwrap_or(0);
    let columns = left..=ends().map(|[x, _]| x).max().unwrap_or(0);
    let row = |label: String, piece: &dyn Fn(i32) -> String| {
        format!("{label:>3} {}", columns.clone().map(piece).collect::<String>())
    };
    let level = |y: i32| {
        let pillars = |x| if frame.stands(Part::pillar(x, y)) { "|   " } else { "    " }.to_owned();
        let beams = |x| if frame.stands(Part::beam(x, y)) { "+===" } else { "+   " }.to_owned();
        [row(String::new(), &pillars), row(y.to_string(), &beams)]
    };
    let top = ends().map(|[_, y]| y).max().unwrap_or(0);
    let axis = row(String::new(), &|x| format!("{x:<4}"));
    clipped((0..=top).rev().flat_map(level).skip(1).chain([axis]))
}
