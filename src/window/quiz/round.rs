//! One pass through a case's questions: what is asked now, and how the replies have gone.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::scores::Score;
use crate::locale::{Msg, msg};
use crate::model::Direction;
use crate::model::quiz::{Grade, Question, QuizReply, ReplyVerdict};
use crate::model::teach::Spot;
use crate::scene::cases::{CaseEntry, UniqueId};

pub enum Phase {
    /// The case is still being solved.
    Waiting,
    Asking(Box<Asking>),
    /// The steps that settle the question are playing.
    Explaining(Grade),
    Ended {
        is_record: bool,
    },
}

pub struct Asking {
    pub chapter: usize,
    pub question: Question,
    /// The candidate that the keyboard is on. `None` until picking has begun.
    pub cursor: Option<Spot>,
    pub picked: Vec<Spot>,
}

impl Asking {
    pub fn prompt(&self) -> &Msg {
        if self.cursor.is_some() { &self.question.pick_prompt } else { &self.question.prompt }
    }

    /// Picks a candidate, or lets go of one. Gives the reply once there are enough.
    pub fn pick(&mut self, spot: Spot) -> Option<QuizReply> {
        if !self.question.candidates.contains(&spot) || self.question.picks == 0 {
            return None;
        }
        self.cursor = Some(spot);
        if self.picked.contains(&spot) {
            self.picked.retain(|it| *it != spot);
        } else {
            self.picked.push(spot);
        }
        (self.picked.len() == self.question.picks).then(|| QuizReply::Pointing(self.picked.clone()))
    }

    pub fn begin_picking(&mut self) {
        if self.question.picks > 0 {
            self.cursor = self.cursor.or(self.question.candidates.first().copied());
        }
    }

    /// Moves the cursor to another candidate. Left and right go through all of them, so that none
    /// is out of reach.
    pub fn move_cursor(&mut self, way: Direction, place: impl Fn(Spot) -> Vec2) {
        let Some(from) = self.cursor else { return self.begin_picking() };
        let candidates = &self.question.candidates;
        let index = candidates.iter().position(|spot| *spot == from).unwrap_or(0);
        let nearest = |down: f32| {
            let offset = |spot: &Spot| (place(*spot) - place(from)) * vec2(2.0, down);
            let beyond = candidates.iter().copied().filter(|spot| offset(spot).y > 1.0);
            beyond.min_by_key(|spot| offset(spot).length() as u32).unwrap_or(from)
        };
        self.cursor = Some(match way {
            Direction::Left => candidates[(index + candidates.len() - 1) % candidates.len()],
            Direction::Right => candidates[(index + 1) % candidates.len()],
            Direction::Up => nearest(-1.0),
            Direction::Down => nearest(1.0),
        });
    }
}

#[derive(Clone, Copy)]
pub struct Outcome {
    pub chapter: usize,
    pub verdict: ReplyVerdict,
}

/// The quiz in progress. The resource exists only during one.
#[derive(Resource)]
pub struct Round {
    /// The version of the case that the questions are about.
    pub version: UniqueId,
    pub phase: Phase,
    pub outcomes: Vec<Outcome>,
    /// How many questions there may be.
    pub length: usize,
    /// True for a second try at the missed questions, which sets no record.
    pub is_retry: bool,
    pub chapters_left: VecDeque<usize>,
}

impl Round {
    pub fn new(entry: &CaseEntry) -> Self {
        Self {
            version: entry.version,
            phase: Phase::Waiting,
            outcomes: Vec::new(),
            length: entry.case().input.question_count(),
            is_retry: false,
            chapters_left: VecDeque::new(),
        }
    }

    pub fn retry(&self) -> Self {
        let chapters_left: VecDeque<_> = self.missed().collect();
        Self {
            version: self.version,
            phase: Phase::Waiting,
            outcomes: Vec::new(),
            length: chapters_left.len(),
            is_retry: true,
            chapters_left,
        }
    }

    pub fn missed(&self) -> impl Iterator<Item = usize> + '_ {
        self.outcomes
            .iter()
            .filter(|outcome| outcome.verdict != ReplyVerdict::Right)
            .map(|outcome| outcome.chapter)
    }

    pub fn score(&self) -> Score {
        let asked = self.outcomes.len() as u32;
        Score { right: asked - self.missed().count() as u32, asked }
    }

    /// The number of the question on screen, from 1.
    pub fn number(&self) -> usize {
        self.outcomes.len() + usize::from(matches!(self.phase, Phase::Waiting | Phase::Asking(_)))
    }

    pub fn title(&self) -> Msg {
        msg!("quiz-progress", number = self.number(), length = self.length)
    }
}
