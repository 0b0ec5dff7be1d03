//! The quiz: which pair goes next, or is the board stuck?

use rand::RngExt;

use super::random::{Solvable, random};
use super::route::TileRoute;
use super::rules::Board;
use crate::locale::msg;
use crate::model::generate::Rng;
use crate::model::quiz::{Grade, Question, Quiz, QuizReply, ReplyVerdict};
use crate::model::teach::Spot;
use crate::model::{Rule, Trace};

impl Quiz for Board {
    fn question_count(&self) -> usize {
        self.pairs().len()
    }

    fn question(trace: &Trace<Self>, chapter: usize) -> Option<Question> {
        let asked_at = trace.outline.chapters.get(chapter)? - 1;
        let pairs = trace.letters_left(asked_at).filter_map(|letter| trace.input.pair(letter));
        let mut tiles: Vec<_> = pairs.flat_map(|pair| [pair.from, pair.to]).collect();
        tiles.sort();
        Some(Question {
            asked_at,
            prompt: msg!("quiz-pair", turns = trace.rule.turns as u8),
            plain: msg!("quiz-pair-stuck"),
            pointing: msg!("quiz-pair-goes"),
            picks: 1,
            pick_prompt: msg!("quiz-pair-pick"),
            candidates: tiles.into_iter().map(Spot::from).collect(),
        })
    }

    fn grade(trace: &Trace<Self>, chapter: usize, reply: &QuizReply) -> Grade {
        let board = &trace.input;
        let next = trace.index.matches.get(chapter).map(|removal| removal.letter);
        let picked = match reply {
            QuizReply::Pointing(spots) => board
                .pairs()
                .iter()
                .find(|pair| spots.iter().any(|spot| [pair.from, pair.to].contains(&spot.at))),
            QuizReply::Plain => None,
        };
        let truth =
            next.map_or(msg!("quiz-all-blocked"), |letter| msg!("quiz-first-to-go", t = letter));
        let is_right = picked.map(|pair| pair.letter) == next;
        let pair = match picked {
            Some(pair) if !is_right => pair,
            _ => return Grade::new(is_right, truth),
        };

        let mut grid = board.grid().clone();
        for gone in
            trace.index.matches[..chapter].iter().filter_map(|removal| board.pair(removal.letter))
        {
            gone.clear_from(&mut grid);
        }
        let (verdict, why) = match TileRoute::first_clear(*pair, &grid, trace.rule) {
            Some(_) => (ReplyVerdict::NotFirst, msg!("quiz-not-first", t = pair.letter)),
            None => (ReplyVerdict::Wrong, msg!("quiz-pair-blocked", t = pair.letter)),
        };
        Grade { verdict, why: why.then(truth) }
    }

    fn random_quiz_case(rng: &mut Rng, rule: Rule) -> Self {
        const TRIES: usize = 300;
        let solvable = if rng.random_bool(0.65) { Solvable::Always } else { Solvable::Maybe };
        let mut best = random(rng, 4, 5, rule, Solvable::Always);
        for _ in 0..TRIES {
            let board = random(rng, 4, 5, rule, solvable);
            if quiz_score(&board, rule) > quiz_score(&best, rule) {
                best = board;
            }
        }
        best
    }
}

/// Ranks a board for a quiz, by the rounds in which the first letter left is not the one that goes.
fn quiz_score(board: &Board, rule: Rule) -> usize {
    const MOST_PAIRS: usize = 7;
    let mut grid = board.grid().clone();
    let mut left = board.pairs().to_vec();
    if left.len() > MOST_PAIRS {
        return 0;
    }
    let mut surprises = 0;
    while let Some(place) =
        left.iter().position(|pair| TileRoute::first_clear(*pair, &grid, rule).is_some())
    {
        surprises += usize::from(place > 0);
        left.remove(place).clear_from(&mut grid);
    }
    // A dead end is a surprise too, if it comes late.
    let is_late_dead_end = !left.is_empty() && surprises >= 3;
    if is_late_dead_end { surprises + 2 } else { surprises }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Cell, Options};

    #[test]
    fn a_pair_that_is_not_first_is_told_apart_from_one_that_cannot_be_joined() {
        let case = crate::read_cases("", br#"["AABB", "C**C"]"#).unwrap().remove(0);
        let run = case.trace(Options::default()).unwrap();
        let picking = |at: Cell| run.grade(0, &QuizReply::Pointing(vec![at.into()])).verdict;
        assert_eq!(
            [Cell::new(0, 0), Cell::new(0, 2), Cell::new(1, 0)].map(picking),
            [ReplyVerdict::Right, ReplyVerdict::NotFirst, ReplyVerdict::Wrong]
        );
    }
}
