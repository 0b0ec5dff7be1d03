//! What a newcomer is told about a puzzle: its rules, with pictures, and what its symbols mean.

use std::fmt::Debug;

use super::answer::Answer;
use super::editing::Tool;
use super::grid::Cell;
use super::outline::Tone;
use super::trace::{Puzzle, Trace};
use crate::locale::Msg;

/// A small picture, and what it shows.
pub(crate) struct Exhibit<Figure> {
    pub figure: Figure,
    pub tone: Tone,
    pub note: Msg,
}

impl<Figure> Exhibit<Figure> {
    pub fn right(figure: Figure, note: Msg) -> Self {
        Self { figure, tone: Tone::Good, note }
    }

    pub fn wrong(figure: Figure, note: Msg) -> Self {
        Self { figure, tone: Tone::Bad, note }
    }
}

/// One rule, with what it allows and what it does not.
pub(crate) struct Topic<Figure> {
    pub title: Msg,
    pub exhibits: Vec<Exhibit<Figure>>,
}

/// A symbol of the input, an icon of the board, or both, and what they stand for.
pub(crate) struct Sign<Icon> {
    pub icon: Option<Icon>,
    pub symbol: &'static str,
    pub meaning: Msg,
}

impl<Icon> Sign<Icon> {
    pub fn new(icon: Icon, symbol: &'static str, meaning: Msg) -> Self {
        Self { icon: Some(icon), symbol, meaning }
    }
}

pub(crate) struct Remark {
    pub title: Msg,
    /// Empty if it has none.
    pub code: &'static str,
    pub text: Msg,
}

pub(crate) struct Rules<P: Teaching> {
    /// Its number on Programmers.
    pub problem: u32,
    pub task: Msg,
    pub topics: [Topic<P::Figure>; 2],
    pub notation_title: Msg,
    pub notation: Vec<Sign<P::Icon>>,
    pub remark: Remark,
}

impl<P: Teaching> Rules<P> {
    /// One for each thing on the page, in the order in which a film reveals them.
    pub fn sentences(self) -> Vec<Msg> {
        let mut sentences = vec![self.task];
        for Topic { title, exhibits } in self.topics {
            for (index, exhibit) in exhibits.into_iter().enumerate() {
                sentences.push(if index == 0 {
                    Msg::join([title.clone(), exhibit.note], ": ")
                } else {
                    exhibit.note
                });
            }
        }
        let signs = self.notation.into_iter().map(|sign| Msg::text(sign.symbol).then(sign.meaning));
        sentences.push(Msg::join(signs, ", "));
        sentences.push(Msg::text(self.remark.code).then(self.remark.text));
        sentences
    }
}

/// A cell, or with its tool an edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    pub at: Cell,
    pub tool: Tool,
}

impl From<Cell> for Spot {
    fn from(at: Cell) -> Self {
        Self { at, tool: Tool::default() }
    }
}

pub(crate) trait Teaching: Puzzle {
    /// A still picture of a small case.
    type Figure: Send + Sync;
    type Icon: Copy + Send + Sync;

    /// The solver's own rules judge each picture, so that the page cannot disagree with it.
    fn rules() -> Rules<Self>;

    /// What is on the board under a strategy.
    fn legend(method: Self::Method) -> Vec<Sign<Self::Icon>>;

    /// What is at a spot at a step, if anything can be.
    fn describe(trace: &Trace<Self>, step: usize, spot: Spot) -> Option<Msg>;
    /// Whether `step` is about the spot that is on the board at step `now`.
    fn touches(trace: &Trace<Self>, step: usize, spot: Spot, now: usize) -> bool;

    /// The answer and a wrong one, as pictures. `None` if the wrong one has no picture.
    fn contrast(trace: &Trace<Self>, got: &Answer) -> Option<[Exhibit<Self::Figure>; 2]>;
}
