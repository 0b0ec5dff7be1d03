//! The quiz: does this room pass, and if not, which two people are too close?

use rand::RngExt;
use rand::seq::SliceRandom;

use super::random::random_room;
use super::rules::{JUDGE_ROOMS, Places, Room, are_too_close, first_too_close, near_pairs, people};
use crate::locale::msg;
use crate::model::generate::Rng;
use crate::model::quiz::{Grade, Question, Quiz, QuizReply};
use crate::model::teach::Spot;
use crate::model::{Rule, Trace};

impl Quiz for Places {
    fn question_count(&self) -> usize {
        self.rooms.len()
    }

    fn question(trace: &Trace<Self>, chapter: usize) -> Option<Question> {
        let candidates: Vec<_> = people(trace.input.rooms.get(chapter)?).map(Spot::from).collect();
        Some(Question {
            asked_at: trace.outline.chapters[chapter],
            prompt: msg!("quiz-room", room = chapter + 1),
            plain: msg!("quiz-room-passes"),
            pointing: msg!("quiz-room-fails"),
            picks: if candidates.len() < 2 { 0 } else { 2 },
            pick_prompt: msg!("quiz-room-pick"),
            candidates,
        })
    }

    fn grade(trace: &Trace<Self>, chapter: usize, reply: &QuizReply) -> Grade {
        let room = &trace.input.rooms[chapter];
        if let QuizReply::Pointing(picked) = reply
            && let [Spot { at: p, .. }, Spot { at: q, .. }] = picked[..]
        {
            let is_right = are_too_close(room, p, q);
            let why = match p.distance(q) {
                _ if is_right => msg!("quiz-too-close", p = p, q = q),
                2 => msg!("quiz-parted", p = p, q = q),
                distance => msg!("distancing-pair-far", p = p, q = q, distance = distance),
            };
            return Grade::new(is_right, why);
        }
        match first_too_close(room) {
            Some([p, q]) => Grade::new(false, msg!("quiz-too-close", p = p, q = q)),
            None => Grade::new(*reply == QuizReply::Plain, msg!("quiz-nobody-close")),
        }
    }

    fn random_quiz_case(rng: &mut Rng, _: Rule) -> Self {
        let failing = rng.random_range(2..=3);
        let mut rooms: Vec<_> =
            (0..JUDGE_ROOMS).map(|index| near_miss(rng, usize::from(index < failing))).collect();
        rooms.shuffle(rng);
        Self { rooms }
    }
}

/// A room with several pairs that only partitions save, and `offending_pairs` that are too close.
fn near_miss(rng: &mut Rng, offending_pairs: usize) -> Room {
    loop {
        let room = random_room(rng);
        let (offending, parted): (Vec<_>, Vec<_>) =
            near_pairs(&room).partition(|[p, q]| are_too_close(&room, *p, *q));
        let is_subtle = offending.iter().all(|[p, q]| p.distance(*q) == 2);
        if offending.len() == offending_pairs && is_subtle && (2..=5).contains(&parted.len()) {
            return room;
        }
    }
}
