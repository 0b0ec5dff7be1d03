//! Paints the quiz: the question over the caption, its buttons over the timeline, and the score.

use bevy::prelude::*;

use super::round::{Asking, Phase, Round};
use super::scores::{BestScores, Score};
use crate::locale::{Msg, msg};
use crate::model::quiz::Grade;
use crate::model::teach::Spot;
use crate::scene::board_view::BoardView;
use crate::scene::canvas::TextStyle;
use crate::scene::editing::EditSurface;
use crate::scene::layout::Slice;
use crate::scene::stage::Viewport;
use crate::scene::theme::{CELL_RADIUS, OUTLINE, PANEL_RADIUS, text_size};
use crate::scene::{PlaybackState, Stage};
use crate::window::action::{Action, QuizAction};
use crate::window::pointer::Pointer;
use crate::window::ui::hints::KeyHint;
use crate::window::ui::widgets::Ui;

const CONFIRM: Action = Action::Quiz(QuizAction::Confirm);
const FIRST: Action = Action::Quiz(QuizAction::First);
const SECOND: Action = Action::Quiz(QuizAction::Second);

/// How many of the latest replies get a badge.
const MOST_BADGES: usize = 15;
const BADGE_PITCH: f32 = 26.0;

pub fn paint_quiz(
    mut ui: Ui,
    round: Res<Round>,
    pointer: Res<Pointer>,
    playback: Res<PlaybackState>,
    scores: Res<BestScores>,
    stages: Query<(&Stage, &Viewport, &BoardView, &EditSurface)>,
) {
    let Ok((stage, viewport, board_view, surface)) = stages.single() else {
        return;
    };
    let (Some(mut row), Some(mut hints_row)) = (ui.take_over_footer(), ui.panels.hints) else {
        return;
    };
    paint_outcomes(&mut ui, &mut hints_row, &round);
    let mut hints = Vec::new();
    match &round.phase {
        Phase::Waiting => {}
        Phase::Asking(asking) => {
            if playback.is_at_ceiling() {
                if let Some(caption) = viewport.caption {
                    paint_prompt(&mut ui, caption, asking);
                }
                let pointed = pointer
                    .position
                    .filter(|at| board_view.rect.contains(*at))
                    .map(|at| surface.spot_at(board_view, at));
                paint_picks(&mut ui, board_view, surface, asking, pointed);
            }
            ui.key_button(&mut row, KeyHint::new(FIRST, asking.question.plain.clone()));
            ui.key_button(
                &mut row,
                KeyHint::new(SECOND, asking.question.pointing.clone())
                    .highlighted_if(asking.cursor.is_some()),
            );
            if asking.cursor.is_some() {
                hints.push(KeyHint::of_arrows(|way| Action::Quiz(QuizAction::Move(way))));
                hints.push(KeyHint::of(CONFIRM));
            }
        }
        Phase::Explaining(grade) => {
            let onwards =
                if playback.is_at_ceiling() { msg!("quiz-next") } else { msg!("quiz-skip") };
            ui.key_button(&mut row, KeyHint::new(CONFIRM, onwards).highlighted());
            paint_grade(&mut ui, row, grade);
        }
        Phase::Ended { is_record } => {
            paint_ending(
                &mut ui,
                &round,
                scores.0.get(&stage.run.case.puzzle()).copied(),
                *is_record,
            );
            return;
        }
    }
    hints.extend([KeyHint::of(Action::ToggleRules), leave_hint(msg!("quiz-leave"))]);
    ui.hints(hints_row.padded(10.0, 0.0), hints);
}

fn leave_hint(label: Msg) -> KeyHint {
    KeyHint::new(Action::Dismiss, label).on_click(Action::ToggleQuiz)
}

fn paint_prompt(ui: &mut Ui, caption: Rect, asking: &Asking) {
    let palette = ui.canvas.palette;
    ui.canvas.cover(caption, PANEL_RADIUS, palette.highlight());
    ui.canvas.outline(caption, PANEL_RADIUS, OUTLINE, palette.focus);
    let mut area = caption.padded(26.0, 6.0);
    let mark = area.take_left(52.0).left_middle() + Vec2::X * 17.0;
    ui.canvas.disc(mark, 17.0, palette.focus);
    ui.canvas.symbol(mark, "?", TextStyle::bold(24.0, palette.on_accent));
    let text = ui.say(asking.prompt());
    ui.canvas.paragraph(area, &text, TextStyle::bold(29.0, palette.text));
}

fn paint_picks(
    ui: &mut Ui,
    board_view: &BoardView,
    surface: &EditSurface,
    asking: &Asking,
    pointed: Option<Spot>,
) {
    let palette = ui.canvas.palette;
    let corner = board_view.cell_size() * CELL_RADIUS;
    ui.canvas.clipped(board_view.rect.inflate(OUTLINE), |canvas| {
        for spot in &asking.picked {
            canvas.fill(surface.area_of(board_view, *spot), corner, palette.focus.with_alpha(0.25));
            canvas.outline(
                surface.area_of(board_view, *spot),
                corner,
                2.0 * OUTLINE,
                palette.focus,
            );
        }
        if let Some(spot) = pointed
            .filter(|spot| asking.question.picks > 0 && asking.question.candidates.contains(spot))
        {
            canvas.outline(surface.area_of(board_view, spot), corner, OUTLINE, palette.focus);
        }
    });
    if let Some(Spot { at, tool }) = asking.cursor {
        ui.buttons.cursor = Some(surface.paint_cursor(&mut ui.canvas, board_view, at, tool));
    }
}

fn paint_grade(ui: &mut Ui, mut row: Rect, grade: &Grade) {
    let palette = ui.canvas.palette;
    let tone = grade.verdict.tone();
    ui.canvas.badge(row.take_left(56.0).center(), 15.0, tone);
    let width = ui.label(
        row,
        &grade.verdict.title(),
        TextStyle::bold(text_size::TITLE, palette.tone(tone)),
    );
    row.take_left(width + 14.0);
    let why = ui.say(&grade.why);
    ui.canvas.paragraph(row, &why, TextStyle::regular(24.0, palette.text));
}

/// Paints a badge for each of the latest replies, taking its room from the right of `row`.
fn paint_outcomes(ui: &mut Ui, row: &mut Rect, round: &Round) {
    for outcome in round.outcomes.iter().rev().take(MOST_BADGES) {
        ui.canvas.badge(row.take_right(BADGE_PITCH).center(), 10.0, outcome.verdict.tone());
    }
}

fn paint_ending(ui: &mut Ui, round: &Round, best: Option<Score>, is_record: bool) {
    let palette = ui.canvas.palette;
    let score = round.score();
    let title = if round.is_retry { msg!("quiz-retry-title") } else { msg!("quiz-end-title") };
    let note = match best {
        _ if is_record => msg!("quiz-record"),
        Some(best) => msg!("quiz-best", right = best.right, asked = best.asked),
        None => Msg::text(""),
    };
    let mut area = ui.dialog(vec2(800.0, 380.0), &title, &note);
    let mut buttons = area.take_bottom(70.0).padded(0.0, 10.0);
    let mut marks = area.take_bottom(50.0);
    let badges_width = BADGE_PITCH * round.outcomes.len().min(MOST_BADGES) as f32;
    marks.take_right((marks.width() - badges_width) / 2.0);
    paint_outcomes(ui, &mut marks, round);
    let color = if score.right == score.asked { palette.good } else { palette.text };
    ui.label(
        area,
        &msg!("quiz-score", right = score.right, asked = score.asked),
        TextStyle::bold(60.0, color).centred(),
    );

    let missed = round.missed().count();
    if missed > 0 {
        ui.key_button(
            &mut buttons,
            KeyHint::new(FIRST, msg!("quiz-retry", count = missed)).highlighted(),
        );
    }
    ui.key_button(
        &mut buttons,
        KeyHint::new(SECOND, msg!("quiz-new-case")).highlighted_if(missed == 0),
    );
    ui.key_button(&mut buttons, leave_hint(msg!("quiz-leave-button")));
}
