//! The dialog that shows which rules a checked solution keeps, and which it breaks.

use bevy::prelude::*;

use super::session::SolutionSession;
use crate::check::{CheckSummary, RuleStatus};
use crate::locale::text::capitalised;
use crate::locale::{Msg, msg};
use crate::model::Tone;
use crate::scene::canvas::TextStyle;
use crate::scene::layout::{Slice, is_wide};
use crate::scene::theme::{OUTLINE, ROW_PADDING, radius, text_size};
use crate::scene::{Cases, Settings};
use crate::window::action::{Action, DialogAction};
use crate::window::commands::key_of;
use crate::window::dialog::{Dialog, PaintDialog};
use crate::window::ui::hints::KeyHint;
use crate::window::ui::notices::Notice;
use crate::window::ui::widgets::{BUTTON_HEIGHT, DIALOG_FRAME, Ui};

const RULE_HEIGHT: f32 = 42.0;
const VERDICT_HEIGHT: f32 = 56.0;

pub fn plugin(app: &mut App) {
    app.add_observer(open_dialog)
        .add_observer(handle_keys.run_if(in_state(Dialog::RuleCard)))
        .add_systems(Update, paint_dialog.run_if(in_state(Dialog::RuleCard)).in_set(PaintDialog));
}

fn open_dialog(
    action: On<Action>,
    mut commands: Commands,
    session: Res<SolutionSession>,
    mut settings: ResMut<Settings>,
) {
    if *action != Action::ShowRuleCard {
        return;
    }
    if session.summary.is_some() {
        // The card is about the student's own code.
        settings.models = None;
        Dialog::RuleCard.open(&mut commands);
    } else {
        commands.trigger(Notice::info(msg!("no-solution-yet")));
    }
}

fn handle_keys(
    action: On<Action>,
    mut commands: Commands,
    session: Res<SolutionSession>,
    mut cases: ResMut<Cases>,
) {
    match *action {
        Action::ShowBrokenRule(index) => {
            // The first entry is the counterexample.
            if let Some(at) = session.entries.get(index + 1).and_then(|id| cases.position(*id)) {
                cases.select(at);
            }
            Dialog::RuleCard.close(&mut commands);
        }
        Action::Dialog(DialogAction::Confirm) | Action::CopyCounterexample => {
            Dialog::RuleCard.close(&mut commands)
        }
        _ => {}
    }
}

fn paint_dialog(mut ui: Ui, session: Res<SolutionSession>) {
    let (Some(summary), Some(solution_source)) = (&session.summary, &session.shown) else { return };
    let palette = ui.canvas.palette;
    let has_failed = summary.counterexample.is_some();
    let columns = if is_wide(ui.panels.screen) { 2 } else { 1 };
    let rows = summary.card.entries.len().div_ceil(columns);
    let width = 560.0 + 320.0 * columns as f32;
    let style = TextStyle::regular(text_size::BODY, palette.text);
    let details: Vec<_> =
        summary.sentences[1..].iter().chain(&summary.changes).map(|it| ui.say(it)).collect();
    let details = details.join("\n");
    let details_height =
        ui.canvas.paragraph_height(&details, style, width - DIALOG_FRAME.x).min(150.0);
    let height = DIALOG_FRAME.y
        + VERDICT_HEIGHT
        + details_height
        + rows as f32 * RULE_HEIGHT
        + BUTTON_HEIGHT
        + 44.0;
    let card_key = key_of(Action::ShowRuleCard);
    let hint = if summary.broken_rules.is_empty() {
        msg!("card-hint-save", key = card_key, check_key = key_of(Action::CheckAgain))
    } else if summary.card.entries.iter().any(|it| matches!(it.status, RuleStatus::Untried)) {
        msg!("card-hint-untried")
    } else {
        msg!("card-hint", key = card_key)
    };
    let title = match solution_source.file() {
        Some(_) => solution_source.name(),
        None => Msg::text(capitalised(&ui.say(&solution_source.name()))),
    };
    let mut area = ui.dialog(vec2(width, height), &title, &hint);

    let mut verdict = area.take_top(VERDICT_HEIGHT);
    ui.canvas.badge(
        verdict.take_left(42.0).left_middle() + Vec2::X * 15.0,
        15.0,
        Tone::of(!has_failed),
    );
    let headline = ui.say(&summary.sentences[0]);
    ui.canvas.paragraph(verdict, &headline, TextStyle::bold(text_size::MESSAGE, palette.text));
    ui.canvas.paragraph(area.take_top(details_height), &details, style);
    let mut row = area.take_bottom(BUTTON_HEIGHT + 4.0).take_top(BUTTON_HEIGHT);
    paint_rules(&mut ui, area.padded(0.0, 18.0), summary, columns);
    let go_on = if has_failed { msg!("card-watch-failure") } else { msg!("card-watch") };
    let confirm = KeyHint::new(Action::Dialog(DialogAction::Confirm), go_on);
    ui.key_button(&mut row, confirm.on_click(Action::Dismiss).highlighted());
    if has_failed {
        ui.key_button(&mut row, KeyHint::without_key(Action::EditCode, msg!("button-edit-code")));
        ui.key_button(
            &mut row,
            KeyHint::without_key(Action::CopyCounterexample, msg!("card-copy")),
        );
    }
}

fn paint_rules(ui: &mut Ui, mut area: Rect, summary: &CheckSummary, columns: usize) {
    let palette = ui.canvas.palette;
    let entries = &summary.card.entries;
    let rows = entries.len().div_ceil(columns);
    let size = area.size() / vec2(columns as f32, rows as f32);
    let mut broken = 0;
    for entries in entries.chunks(rows) {
        let mut column = area.take_left(size.x).padded(4.0, 0.0);
        for entry in entries {
            let whole = column.take_top(size.y).padded(0.0, 2.0);
            if let RuleStatus::Broken(_) = entry.status {
                ui.canvas.fill(whole, radius::ROW, palette.cell);
                ui.button(
                    whole,
                    radius::ROW,
                    Action::ShowBrokenRule(broken),
                    msg!("card-broken", rule = entry.rule.name.clone()),
                );
                broken += 1;
            }
            let mut row = whole.padded(ROW_PADDING, 0.0);
            let mark = row.take_left(36.0).left_middle() + Vec2::X * 11.0;
            let mut style = TextStyle::regular(text_size::LABEL, palette.text);
            match entry.status {
                RuleStatus::Holds => {
                    ui.canvas.badge(mark, 11.0, Tone::Good);
                    ui.describe(whole, msg!("reader-rule-kept", rule = entry.rule.name.clone()));
                }
                RuleStatus::Broken(_) => ui.canvas.badge(mark, 11.0, Tone::Bad),
                RuleStatus::Untried => {
                    ui.canvas.ring(mark, 10.0, OUTLINE, palette.dim);
                    let note = TextStyle::regular(text_size::SMALL, palette.dim).right();
                    let width = ui.label(row, &msg!("card-not-tried"), note);
                    row.take_right(width + 10.0);
                    style.color = palette.dim;
                }
            }
            ui.label(row, &entry.rule.name, style);
        }
    }
}
