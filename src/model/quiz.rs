//! Quiz questions, read off a trace. Each chapter may have one, which its event settles.

use std::fmt::Debug;

use super::generate::Rng;
use super::options::Rule;
use super::teach::Spot;
use super::trace::{Puzzle, Trace};
use crate::locale::Msg;

pub(crate) struct Question {
    /// The last step that gives nothing away.
    pub asked_at: usize,
    pub prompt: Msg,
    /// The label of the reply that needs no picks, such as "It passes".
    pub plain: Msg,
    /// The label of the reply for which the user goes on to pick candidates.
    pub pointing: Msg,
    /// How many candidates the user must pick for that reply. It may be 0.
    pub picks: usize,
    /// The prompt shown while the user picks candidates.
    pub pick_prompt: Msg,
    pub candidates: Vec<Spot>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum QuizReply {
    Plain,
    Pointing(Vec<Spot>),
}

/// Whether a reply was right, and the explanation.
pub(crate) struct Grade {
    pub is_right: bool,
    pub why: Msg,
}

/// Asks quiz questions about a puzzle's trace, and grades the replies.
pub(crate) trait Quiz: Puzzle {
    /// The most questions that a quiz asks. It comes from the input alone, so as to give nothing
    /// away.
    fn question_count(&self) -> usize;
    fn question(trace: &Trace<Self>, chapter: usize) -> Option<Question>;
    fn grade(trace: &Trace<Self>, chapter: usize, reply: &QuizReply) -> Grade;
    /// A small random case for a quiz, rich in decisions that nearly go the other way.
    fn random_quiz_case(rng: &mut Rng, rule: Rule) -> Self;
}
