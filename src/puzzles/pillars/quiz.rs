//! The quiz: is this command carried out, and if not, which part would fall?

use super::narrate::{holder, narrate};
use super::part::{Part, Support};
use super::random::random;
use super::rules::{BuildCommand, JUDGE_LEAST_SIZE, Plan};
use super::solve::Structure;
use super::step::PillarsAction;
use crate::locale::msg;
use crate::model::generate::Rng;
use crate::model::quiz::{Grade, Question, Quiz, QuizReply};
use crate::model::teach::Spot;
use crate::model::{Cell, Rule, Tone, Trace};

impl Quiz for Plan {
    fn question_count(&self) -> usize {
        self.flaws().filter(Option::is_none).count()
    }

    fn question(trace: &Trace<Self>, chapter: usize) -> Option<Question> {
        let asked_at = *trace.outline.chapters.get(chapter)?;
        // The judge never sends such a command.
        if matches!(trace.step(asked_at)?.action, PillarsAction::Ignore { .. }) {
            return None;
        }
        let BuildCommand { part, installs } = trace.input.commands[chapter];
        // Only the part that is placed can fail a placement, so there is nothing to pick.
        let suspects = trace.standing(asked_at).filter(|other| {
            !installs && other.x.abs_diff(part.x).max(other.y.abs_diff(part.y)) <= 2
        });
        let candidates: Vec<_> = suspects
            .map(|part| Spot { at: Cell::new(part.y, part.x), tool: part.kind.tool() })
            .collect();
        Some(Question {
            asked_at,
            prompt: msg!(
                "quiz-command",
                number = chapter + 1,
                installs = u8::from(installs),
                part = part
            ),
            plain: msg!("quiz-command-done"),
            pointing: msg!("quiz-command-ignored"),
            picks: candidates.len().min(1),
            pick_prompt: msg!("quiz-command-pick", part = part),
            candidates,
        })
    }

    fn grade(trace: &Trace<Self>, chapter: usize, reply: &QuizReply) -> Grade {
        let asked_at = trace.outline.chapters[chapter];
        let part = trace.input.commands[chapter].part;
        let verdict = trace.outline.events[chapter];
        if let QuizReply::Pointing(picked) = reply
            && let [spot] = picked[..]
        {
            let suspect = Part::under(spot.tool, spot.at);
            return match suspect.held_by(|needed| trace.stands(needed, asked_at)) {
                Some(support) => Grade::new(
                    false,
                    msg!("quiz-still-held", part = suspect, support = holder(support, suspect)),
                ),
                None => Grade::new(true, msg!("quiz-would-fall", part = part, q = suspect)),
            };
        }
        let why = match trace.step(verdict.step).map(|step| step.action) {
            Some(PillarsAction::Restore { unsupported }) => {
                msg!("quiz-would-fall", part = part, q = unsupported)
            }
            _ => narrate(trace, verdict.step).say,
        };
        Grade::new((*reply == QuizReply::Plain) == (verdict.tone == Tone::Good), why)
    }

    fn random_quiz_case(rng: &mut Rng, _: Rule) -> Self {
        const TRIES: usize = 400;
        let mut draw = || random(rng, JUDGE_LEAST_SIZE, 12);
        let first = draw();
        (0..TRIES).map(|_| draw()).max_by_key(quiz_score).unwrap_or(first)
    }
}

/// Ranks a plan for a quiz: by how many kinds of close call it has, and then by how many close
/// calls.
fn quiz_score(plan: &Plan) -> [usize; 2] {
    let mut structure = Structure::new(plan.size);
    let mut refused_removals = 0;
    let mut safe_removals = 0;
    let mut refused_placements = 0;
    let mut bridges = 0;
    for &BuildCommand { part, installs } in &plan.commands {
        let has_neighbours = part.dependants().into_iter().any(|other| structure.stands(other));
        let is_bridge =
            part.held_by(|needed| structure.stands(needed)) == Some(Support::BeamsAtBothEnds);
        match (installs, structure.apply(BuildCommand { part, installs }) == Ok(true)) {
            (false, false) => refused_removals += 1,
            (false, true) => safe_removals += usize::from(has_neighbours),
            (true, false) => refused_placements += usize::from(has_neighbours),
            (true, true) => bridges += usize::from(is_bridge),
        }
    }
    let counts = [refused_removals, safe_removals, refused_placements, bridges];
    [
        counts.iter().filter(|count| **count > 0).count(),
        counts.iter().map(|count| count.min(&2)).sum(),
    ]
}
