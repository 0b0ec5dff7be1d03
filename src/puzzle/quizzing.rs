//! Questions, read off a trace. Each chapter may have one, which its event settles.

use std::fmt::Debug;

use super::dealing::Dice;
use super::options::Rule;
use super::teaching::Spot;
use super::trace::{Puzzle, Trace};
use crate::locale::Msg;

pub(crate) struct Question {
    /// The last step that gives nothing away.
    pub asked_at: usize,
    pub prompt: Msg,
    /// The reply that points at nothing.
    pub plain: Msg,
    /// The other reply.
    pub pointing: Msg,
    /// How many of the candidates that one takes. It may be none.
    pub picks: usize,
    /// Asks for them.
    pub pick_prompt: Msg,
    pub candidates: Vec<Spot>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    Plain,
    Pointing(Vec<Spot>),
}

pub(crate) struct Marking {
    pub is_right: bool,
    pub why: Msg,
}

pub(crate) trait Quizzing: Puzzle {
    /// At most. It is told from the input alone, so that it gives nothing away.
    fn question_count(&self) -> usize;
    fn question(trace: &Trace<Self>, chapter: usize) -> Option<Question>;
    fn mark(trace: &Trace<Self>, chapter: usize, reply: &Reply) -> Marking;
    /// A small case, rich in decisions that nearly go the other way.
    fn deal_near_misses(dice: &mut Dice, rule: Rule) -> Self;
}
