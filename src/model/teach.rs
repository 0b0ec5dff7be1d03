//! What a newcomer is told about a puzzle: its rules, with pictures, and what its symbols mean.

use std::fmt::Debug;

use super::answer::Answer;
use super::edit::EditTool;
use super::grid::Cell;
use super::options::Rule;
use super::outline::Tone;
use super::place::Place;
use super::trace::{Puzzle, Trace};
use super::view::Coordinates;
use crate::locale::{Msg, msg};

/// A small picture, and what it shows.
pub(crate) struct Illustration<Figure> {
    pub figure: Figure,
    pub tone: Tone,
    pub note: Msg,
}

impl<Figure> Illustration<Figure> {
    pub fn right(figure: Figure, note: Msg) -> Self {
        Self { figure, tone: Tone::Good, note }
    }

    pub fn wrong(figure: Figure, note: Msg) -> Self {
        Self { figure, tone: Tone::Bad, note }
    }
}

/// One rule, with what it allows and what it does not.
pub(crate) struct RuleTopic<Figure> {
    pub title: Msg,
    pub illustrations: Vec<Illustration<Figure>>,
}

/// An entry of a legend: a symbol of the input, an icon of the board, or both, and their meaning.
pub(crate) struct LegendEntry<Icon> {
    pub icon: Option<Icon>,
    pub symbol: &'static str,
    pub meaning: Msg,
}

impl<Icon> LegendEntry<Icon> {
    pub fn new(icon: Icon, symbol: &'static str, meaning: Msg) -> Self {
        Self { icon: Some(icon), symbol, meaning }
    }
}

/// A note at the foot of the rules page.
pub(crate) struct Remark {
    pub title: Msg,
    /// A formula or a sample of input. It may be empty.
    pub code: &'static str,
    pub text: Msg,
}

/// The content of a puzzle's rules page.
pub(crate) struct Rules<P: Teach> {
    /// The problem's number on Programmers.
    pub problem: u32,
    pub task: Msg,
    pub topics: Vec<RuleTopic<P::Figure>>,
    pub notation_title: Msg,
    pub notation: Vec<LegendEntry<P::Icon>>,
    pub remarks: Vec<Remark>,
}

/// What the pointer can be over: a cell, or an edge, which `tool` tells from others at that point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    pub at: Cell,
    pub tool: EditTool,
}

impl Spot {
    pub fn place(self, coordinates: Coordinates) -> Place {
        let Self { at, tool } = self;
        match coordinates {
            Coordinates::Cells => Place::Cell(at),
            Coordinates::Points => Place::Edge { x: at.col, y: at.row, is_upright: tool.0 == 0 },
        }
    }
}

impl From<Cell> for Spot {
    fn from(at: Cell) -> Self {
        Self { at, tool: EditTool::default() }
    }
}

/// Lists the pieces of a board, as far as anybody would listen.
pub(crate) fn list_pieces(mut pieces: impl Iterator<Item = impl Into<Msg>>) -> Msg {
    const MOST_LISTED: usize = 60;
    let mut listed: Vec<Msg> = pieces.by_ref().take(MOST_LISTED).map(Into::into).collect();
    match pieces.count() {
        0 if listed.is_empty() => return msg!("board-none"),
        0 => {}
        more => listed.push(msg!("board-more", count = more)),
    }
    Msg::join(listed, ", ")
}

/// Explains a puzzle to a newcomer: its rules, its legend, and what the pointer is over.
pub(crate) trait Teach: Puzzle {
    /// A still picture of a small case.
    type Figure: Send + Sync;
    type Icon: Copy + Send + Sync;

    /// The rules page. The solver's own rules judge each picture, so that the two cannot disagree.
    fn rules(rule: Rule) -> Rules<Self>;

    /// What the symbols on the board mean under a strategy.
    fn legend(method: Self::Method) -> Vec<LegendEntry<Self::Icon>>;

    /// Says what is at a spot at a step. `None` if the spot is off the board.
    fn describe(trace: &Trace<Self>, step: usize, spot: Spot) -> Option<Msg>;
    /// Says what is on one of the case's boards at a step, for somebody who cannot see it.
    fn describe_board(trace: &Trace<Self>, board: usize, step: usize) -> Vec<Msg>;
    /// Whether `step` is about the spot that is on the board at step `now`.
    fn touches(trace: &Trace<Self>, step: usize, spot: Spot, now: usize) -> bool;

    /// The answer and a wrong one, as pictures. `None` if the wrong one has no picture.
    fn contrast(trace: &Trace<Self>, got: &Answer) -> Option<[Illustration<Self::Figure>; 2]>;
}
