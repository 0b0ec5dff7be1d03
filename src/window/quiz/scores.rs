//! The best result of a quiz, for each puzzle.

use std::collections::BTreeMap;
use std::fmt::Debug;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::model::PuzzleKind;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
}

impl Score {
    /// Right replies less wrong ones, so that nine of ten beats one of one.
    fn net_score(self) -> i64 {
        2 * i64::from(self.right) - i64::from(self.asked)
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BestScores(pub BTreeMap<PuzzleKind, Score>);

impl BestScores {
    /// Keeps `score` if it is the best so far. Returns true if it beats an earlier one.
    pub fn offer(&mut self, puzzle: PuzzleKind, score: Score) -> bool {
        let best = self.0.entry(puzzle).or_insert(score);
        let is_better = score.net_score() > best.net_score();
        if is_better {
            *best = score;
        }
        is_better
    }
}
