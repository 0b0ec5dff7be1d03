//! The dialog that lists a puzzle's strategies and its model solution, each with what it does.

use bevy::prelude::*;

use crate::locale::{Msg, msg};
use crate::model::Strategy;
use crate::scene::canvas::TextStyle;
use crate::scene::cases::CaseEntry;
use crate::scene::layout::Slice;
use crate::scene::theme::{OUTLINE, ROW_PADDING, radius, text_size};
use crate::scene::{Cases, Settings};
use crate::source::Language;
use crate::window::action::{Action, DialogAction};
use crate::window::dialog::{Dialog, PaintDialog};
use crate::window::solution::session::SolutionSession;
use crate::window::ui::buttons::ButtonKind;
use crate::window::ui::hints::KeyHint;
use crate::window::ui::widgets::{BUTTON_HEIGHT, Ui};

const ROW_HEIGHT: f32 = 88.0;
const RADIO_WIDTH: f32 = 48.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<StrategyCursor>()
        .add_observer(open_dialog)
        .add_observer(handle_keys.run_if(in_state(Dialog::Strategies)))
        .add_systems(Update, paint_dialog.run_if(in_state(Dialog::Strategies)).in_set(PaintDialog));
}

struct StrategyRow {
    title: Msg,
    summary: Msg,
    action: Action,
    is_current: bool,
}

/// The puzzle's strategies, and last its model solution in `language`.
fn rows(entry: &CaseEntry, settings: &Settings, language: Language) -> Vec<StrategyRow> {
    let puzzle = entry.case().puzzle();
    let shows_model = settings.models.is_some();
    let row = |strategy| StrategyRow {
        // While a model solution is open, the title of `yours` is that one's.
        title: if strategy == Strategy::Yours {
            msg!("strategy-own")
        } else {
            puzzle.strategy_title(strategy)
        },
        summary: puzzle.strategy_summary(strategy),
        action: Action::UseStrategy(strategy),
        is_current: !shows_model && strategy == settings.variant_for(entry).strategy,
    };
    let model = StrategyRow {
        title: msg!("strategy-model"),
        summary: msg!("about-model"),
        action: Action::ShowModel(language),
        is_current: shows_model,
    };
    settings.strategies_for(entry).into_iter().map(row).chain([model]).collect()
}

#[derive(Resource, Default)]
struct StrategyCursor {
    row: usize,
    /// An index of `Language::ALL`.
    language: usize,
}

fn open_dialog(
    action: On<Action>,
    mut commands: Commands,
    mut cursor: ResMut<StrategyCursor>,
    cases: Res<Cases>,
    settings: Res<Settings>,
    session: Res<SolutionSession>,
) {
    let (Action::ShowStrategies, Some(entry)) = (*action, cases.entry()) else { return };
    let language = session.model_language();
    *cursor = StrategyCursor {
        row: rows(entry, &settings, language).iter().position(|row| row.is_current).unwrap_or(0),
        language: Language::ALL.iter().position(|it| *it == language).unwrap_or(0),
    };
    Dialog::Strategies.open(&mut commands);
}

fn handle_keys(
    action: On<Action>,
    mut commands: Commands,
    mut cursor: ResMut<StrategyCursor>,
    cases: Res<Cases>,
    settings: Res<Settings>,
) {
    let Some(entry) = cases.entry() else { return };
    let rows = rows(entry, &settings, Language::ALL[cursor.language]);
    let last = rows.len() - 1;
    match *action {
        Action::Dialog(DialogAction::Move(by)) => {
            cursor.row = cursor.row.saturating_add_signed(by).min(last);
        }
        Action::Dialog(DialogAction::Shift(by)) if cursor.row == last => {
            cursor.language =
                cursor.language.saturating_add_signed(by).min(Language::ALL.len() - 1);
        }
        Action::Dialog(DialogAction::Confirm) => {
            commands.trigger(rows[cursor.row.min(last)].action)
        }
        Action::UseStrategy(_) | Action::ShowModel(_) => Dialog::Strategies.close(&mut commands),
        _ => {}
    }
}

fn paint_dialog(
    mut ui: Ui,
    cursor: Res<StrategyCursor>,
    cases: Res<Cases>,
    settings: Res<Settings>,
) {
    let Some(entry) = cases.entry() else { return };
    let chosen = Language::ALL[cursor.language];
    let rows = rows(entry, &settings, chosen);
    let size = vec2(920.0, rows.len() as f32 * ROW_HEIGHT + BUTTON_HEIGHT + 152.0);
    let mut area = ui.dialog(size, &msg!("strategies-title"), &msg!("strategies-hint"));
    let mut buttons = area.take_bottom(BUTTON_HEIGHT + 12.0).take_top(BUTTON_HEIGHT);
    let height = (area.height() - 6.0) / rows.len() as f32;
    for (index, row) in rows.iter().enumerate() {
        paint_row(&mut ui, area.take_top(height).padded(0.0, 3.0), row, index == cursor.row);
    }
    buttons.take_left(ROW_PADDING + RADIO_WIDTH);
    let is_on_model = cursor.row + 1 == rows.len();
    for language in Language::ALL {
        let button = KeyHint::without_key(Action::ShowModel(language), Msg::text(language.name()));
        ui.key_button(&mut buttons, button.highlighted_if(is_on_model && language == chosen));
    }
}

fn paint_row(ui: &mut Ui, area: Rect, row: &StrategyRow, has_cursor: bool) {
    let palette = ui.canvas.palette;
    if has_cursor {
        ui.canvas.fill(area, radius::ROW, palette.highlight());
        ui.canvas.outline(area, radius::ROW, OUTLINE, palette.focus);
    }
    let name = Msg::join([row.title.clone(), row.summary.clone()], ": ");
    ui.button(area, radius::ROW, row.action, name)
        .kind(ButtonKind::Choice)
        .on(row.is_current)
        .cursor(has_cursor);
    let mut inside = area.padded(ROW_PADDING, 8.0);
    let radio = inside.take_left(RADIO_WIDTH).left_middle() + Vec2::X * 16.0;
    ui.canvas.ring(radio, 12.0, OUTLINE, palette.dim);
    if row.is_current {
        ui.canvas.disc(radio, 7.0, palette.focus);
    }
    ui.label(inside.take_top(34.0), &row.title, TextStyle::bold(text_size::MESSAGE, palette.text));
    ui.label(inside, &row.summary, TextStyle::regular(text_size::LABEL, palette.dim));
}
