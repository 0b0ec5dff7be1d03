//! The quiz: playback is held back at each question until the user has replied.

mod paint;
mod round;
pub mod scores;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use self::paint::paint_quiz;
use self::round::Outcome;
pub use self::round::{Asking, Phase, Round};
use self::scores::BestScores;
use super::action::{Action, QuizAction};
use super::modes::switch_to;
use super::ui::notices::Notice;
use crate::input::Origin;
use crate::locale::msg;
use crate::model::Direction;
use crate::model::quiz::{QuizReply, ReplyVerdict};
use crate::model::teach::Spot;
use crate::playback::{Heading, PlaybackCommand};
use crate::puzzles::{Case, Lineup, Run};
use crate::scene::board_view::BoardView;
use crate::scene::cases::CaseEntry;
use crate::scene::editing::EditSurface;
use crate::scene::loader::Loader;
use crate::scene::{Cases, Mode, PlaybackState, SceneSystems, Settings};
use crate::system::seed::fresh_seed;

pub fn plugin(app: &mut App) {
    app.add_observer(start_quiz.run_if(in_state(Mode::Watching)))
        .add_observer(leave_quiz.run_if(not(in_state(Mode::Watching))))
        .add_observer(handle_quiz_actions.run_if(in_state(Mode::Quiz)));
    app.add_systems(OnExit(Mode::Quiz), remove_round);
    app.add_systems(
        Update,
        sync_round_with_case.run_if(in_state(Mode::Quiz)).in_set(SceneSystems::Spawn),
    );
}

fn start_quiz(
    action: On<Action>,
    mut commands: Commands,
    mut cases: ResMut<Cases>,
    loader: Res<Loader>,
) {
    if *action != Action::ToggleQuiz {
        return;
    }
    let Some(run) = loader.lineup().map(Lineup::lead) else { return };
    // Nobody could pick a piece on a board that needs close-ups.
    if !run.shots.is_empty()
        || run.case.input.question_count() == 0
        || run.case.input.missing().is_some()
    {
        commands.trigger(Notice::info(msg!("quiz-other-case")));
        show_generated_case(&mut cases, run);
    } else if cases.entry().is_some_and(|it| matches!(it.origin, Origin::Example(_)))
        && has_one_reply(run)
    {
        show_generated_case(&mut cases, run);
    }
    let Some(entry) = cases.entry() else { return };
    commands.insert_resource(Round::new(entry));
    switch_to(Mode::Quiz, &mut commands);
}

/// Whether the same button answers every question, which would teach nothing.
fn has_one_reply(run: &Run) -> bool {
    let chapters = 0..run.outline().chapters.len();
    let mut asked = chapters.filter(|chapter| run.question(*chapter).is_some());
    asked.all(|chapter| run.grade(chapter, &QuizReply::Plain).verdict == ReplyVerdict::Right)
}

fn leave_quiz(action: On<Action>, mut commands: Commands) {
    if *action == Action::ToggleQuiz {
        switch_to(Mode::Watching, &mut commands);
    }
}

/// Generates and shows a quiz case with the same puzzle and rule as `like`.
fn show_generated_case(cases: &mut Cases, like: &Run) {
    let rule = like.variant.rule;
    let seed = fresh_seed();
    let title = Some(msg!("dealt-case", seed = seed.to_string()));
    let case = Case { rule, title, ..Case::new(like.case.puzzle().random_quiz_case(rule, seed)) };
    cases.insert(cases.index + 1, [CaseEntry::new(case, Origin::Generated)]);
}

fn remove_round(mut commands: Commands) {
    commands.remove_resource::<Round>();
}

/// The resources needed to ask questions and to explain their answers.
#[derive(SystemParam)]
struct QuizControls<'w> {
    loader: Res<'w, Loader>,
    playback: ResMut<'w, PlaybackState>,
    scores: ResMut<'w, BestScores>,
}

impl QuizControls<'_> {
    fn ask_next(&mut self, round: &mut Round) {
        let Some(run) = self.loader.lineup().map(Lineup::lead) else { return };
        while let Some(chapter) = round.chapters_left.pop_front() {
            if let Some(question) = run.question(chapter) {
                self.playback.set_ceiling(question.asked_at);
                self.playback.apply(PlaybackCommand::Step(isize::MAX));
                let asking = Asking { chapter, question, cursor: None, picked: Vec::new() };
                round.phase = Phase::Asking(Box::new(asking));
                return;
            }
        }
        let is_record = !round.is_retry && self.scores.offer(run.case.puzzle(), round.score());
        round.phase = Phase::Ended { is_record };
    }

    fn explain(&mut self, round: &mut Round, chapter: usize, reply: &QuizReply) {
        let Some(run) = self.loader.lineup().map(Lineup::lead) else { return };
        let grade = run.grade(chapter, reply);
        round.outcomes.push(Outcome { chapter, verdict: grade.verdict });
        round.phase = Phase::Explaining(grade);
        self.playback.set_ceiling(run.outline().events[chapter].step);
        self.playback.apply(PlaybackCommand::TogglePlay(Heading::Forwards));
    }

    /// Jumps to the open question, or to the end of its explanation.
    fn skip_ahead(&mut self) {
        self.playback.apply(PlaybackCommand::Pause);
        self.playback.apply(PlaybackCommand::Seek(usize::MAX));
    }
}

/// Asks the first question once the case is solved, and ends the quiz if another case is shown.
fn sync_round_with_case(
    mut commands: Commands,
    cases: Res<Cases>,
    settings: Res<Settings>,
    mut round: ResMut<Round>,
    mut controls: QuizControls,
) {
    let is_solved = controls.loader.is_current(&cases, &settings);
    let has_failed = is_solved && controls.loader.lineup().is_none();
    if has_failed || cases.entry().is_none_or(|entry| entry.version != round.version) {
        switch_to(Mode::Watching, &mut commands);
    } else if is_solved && matches!(round.phase, Phase::Waiting) {
        round.chapters_left = (0..controls.playback.outline().chapters.len()).collect();
        controls.ask_next(&mut round);
    }
}

fn handle_quiz_actions(
    action: On<Action>,
    round: ResMut<Round>,
    mut cases: ResMut<Cases>,
    mut controls: QuizControls,
    stages: Query<(&BoardView, &EditSurface)>,
) {
    use QuizAction::*;
    let Ok((board_view, surface)) = stages.single() else { return };
    let round = round.into_inner();
    let has_missed = round.missed().next().is_some();
    match (&mut round.phase, *action) {
        (Phase::Asking(asking), Action::Quiz(_) | Action::ClickSpot { .. }) => {
            controls.skip_ahead();
            let chapter = asking.chapter;
            if let Some(reply) =
                reply_to(asking, *action, |spot| surface.area_of(board_view, spot).center())
            {
                controls.explain(round, chapter, &reply);
            }
        }
        (Phase::Explaining(_), Action::Quiz(Confirm)) if controls.playback.is_at_ceiling() => {
            controls.ask_next(round)
        }
        (Phase::Explaining(_), Action::Quiz(Confirm)) => controls.skip_ahead(),
        (Phase::Explaining(_), Action::Quiz(Move(Direction::Left))) => {
            controls.playback.apply(PlaybackCommand::Step(-1))
        }
        (Phase::Explaining(_), Action::Quiz(Move(Direction::Right))) => {
            controls.playback.apply(PlaybackCommand::Step(1))
        }
        (Phase::Ended { .. }, Action::Quiz(First | Confirm)) if has_missed => {
            *round = round.retry();
            controls.ask_next(round);
        }
        (Phase::Ended { .. }, Action::Quiz(Second | Confirm)) => {
            if let Some(lineup) = controls.loader.lineup() {
                show_generated_case(&mut cases, lineup.lead());
            }
            if let Some(entry) = cases.entry() {
                *round = Round::new(entry);
            }
        }
        _ => {}
    }
}

/// Applies an action to the open question. Returns the reply, or `None` while more must be picked.
fn reply_to(
    asking: &mut Asking,
    action: Action,
    place: impl Fn(Spot) -> Vec2,
) -> Option<QuizReply> {
    match action {
        Action::Quiz(QuizAction::First) => return Some(QuizReply::Plain),
        Action::Quiz(QuizAction::Second) if asking.question.picks == 0 => {
            return Some(QuizReply::Pointing(Vec::new()));
        }
        Action::Quiz(QuizAction::Second) => asking.begin_picking(),
        Action::Quiz(QuizAction::Move(way)) => asking.move_cursor(way, place),
        Action::Quiz(QuizAction::Confirm) => return asking.pick(asking.cursor?),
        Action::ClickSpot { spot, .. } => return asking.pick(spot),
        _ => {}
    }
    None
}
