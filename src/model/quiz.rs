//! Quiz questions, read off a trace. Each chapter may have one, which its event settles.

use std::fmt::Debug;

use super::generate::Rng;
use super::options::Rule;
use super::outline::Tone;
use super::teach::Spot;
use super::trace::{Puzzle, Trace};
use crate::locale::{Msg, msg};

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReplyVerdict {
    Right,
    /// The rules allow the move, but another comes first.
    NotFirst,
    Wrong,
}

impl ReplyVerdict {
    pub fn tone(self) -> Tone {
        match self {
            Self::Right => Tone::Good,
            Self::NotFirst => Tone::Neutral,
            Self::Wrong => Tone::Bad,
        }
    }

    pub fn title(self) -> Msg {
        match self {
            Self::Right => msg!("quiz-right"),
            Self::NotFirst => msg!("quiz-allowed"),
            Self::Wrong => msg!("quiz-wrong"),
        }
    }
}

/// Whether a reply was right, and the explanation.
pub(crate) struct Grade {
    pub verdict: ReplyVerdict,
    pub why: Msg,
}

impl Grade {
    pub fn new(is_right: bool, why: Msg) -> Self {
        Self { verdict: if is_right { ReplyVerdict::Right } else { ReplyVerdict::Wrong }, why }
    }

    #[cfg(test)]
    pub fn is_right(&self) -> bool {
        self.verdict == ReplyVerdict::Right
    }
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
