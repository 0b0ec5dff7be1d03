//! What a puzzle tells whoever shows a student's own program at work on it.

use super::answer::Answer;
use super::grid::{Cell, Grid};
use super::options::Rule;
use super::teaching::{Sign, Teaching};
use crate::locale::Msg;

/// Where a wrong answer goes wrong on a board.
#[derive(Clone)]
pub(crate) struct Suspect {
    pub board: usize,
    pub cells: Vec<Cell>,
    /// The way between two of them, if that is the point.
    pub way: Vec<Cell>,
    /// How many pieces rightly leave the board first, where pieces leave.
    pub erased_before: Option<usize>,
}

/// What a program and the right solution return for the same first commands.
#[derive(Clone, PartialEq)]
pub(crate) struct Built {
    pub yours: Answer,
    pub right: Answer,
}

/// The state of the puzzle's own pieces.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Scenery {
    pub board: usize,
    pub erased: Vec<Cell>,
    pub built: Option<Built>,
    /// The one that is being carried out, from 0.
    pub command: Option<usize>,
}

/// A puzzle has either boards, whose cells a program is seen to touch, or commands, after each of
/// which its answer is drawn.
pub(crate) trait Replaying: Teaching {
    /// Inputs without any symmetry, from which it is learnt how a program holds its input.
    fn calibration() -> Vec<Self>;
    fn backdrop(&self, scenery: &Scenery) -> Self::Figure;

    /// With the input's own symbols.
    fn boards(&self) -> Vec<Grid<char>> {
        Vec::new()
    }

    /// Whether such a piece leaves the board when a program overwrites it.
    fn is_erasable(_symbol: char) -> bool {
        false
    }

    /// The two answers differ.
    fn suspect(&self, _rule: Rule, _right: &Answer, _yours: &Answer) -> Option<Suspect> {
        None
    }

    /// For these boards, which look the same, the longest name first. None if there is only one.
    fn board_names(_boards: &[usize]) -> Vec<Msg> {
        Vec::new()
    }

    /// Each in words.
    fn commands(&self) -> Vec<Msg> {
        Vec::new()
    }

    fn first_commands(&self, _count: usize) -> Self {
        self.clone()
    }

    /// What is wrong with an answer in itself, whatever the right one is.
    fn flaw_in(_yours: &Answer) -> Option<Msg> {
        None
    }

    /// What the marks on its backdrop mean.
    fn backdrop_legend() -> Vec<Sign<Self::Icon>> {
        Vec::new()
    }
}
