//! The dialog that lists a puzzle's strategies, each with what it does.

use bevy::prelude::*;

use crate::locale::{Msg, msg};
use crate::scene::canvas::TextStyle;
use crate::scene::layout::Slice;
use crate::scene::theme::{OUTLINE, ROW_PADDING, radius, text_size};
use crate::scene::{Cases, Settings};
use crate::window::action::{Action, DialogAction};
use crate::window::dialog::{Dialog, PaintDialog};
use crate::window::ui::hints::{KeyHint, hint_line};
use crate::window::ui::widgets::Ui;

const ROW_HEIGHT: f32 = 88.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<StrategyCursor>()
        .add_observer(open_dialog)
        .add_observer(handle_keys.run_if(in_state(Dialog::Strategies)))
        .add_systems(Update, paint_dialog.run_if(in_state(Dialog::Strategies)).in_set(PaintDialog));
}

/// The index of the chosen row.
#[derive(Resource, Default)]
struct StrategyCursor(usize);

fn open_dialog(
    action: On<Action>,
    mut commands: Commands,
    mut cursor: ResMut<StrategyCursor>,
    cases: Res<Cases>,
    settings: Res<Settings>,
) {
    let (Action::ShowStrategies, Some(entry)) = (*action, cases.entry()) else { return };
    let current = settings.variant_for(entry).strategy;
    cursor.0 = settings.strategies_for(entry).iter().position(|it| *it == current).unwrap_or(0);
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
    let strategies = settings.strategies_for(entry);
    let last = strategies.len() - 1;
    match *action {
        Action::Dialog(DialogAction::Move(by)) => {
            cursor.0 = cursor.0.saturating_add_signed(by).min(last);
        }
        Action::Dialog(DialogAction::Confirm) => {
            commands.trigger(Action::UseStrategy(strategies[cursor.0.min(last)]));
        }
        Action::UseStrategy(_) => Dialog::Strategies.close(&mut commands),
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
    let palette = ui.canvas.palette;
    let puzzle = entry.case().puzzle();
    let strategies = settings.strategies_for(entry);
    let current = settings.variant_for(entry).strategy;
    let size = vec2(920.0, strategies.len() as f32 * ROW_HEIGHT + 140.0);
    let mut area = ui.dialog(size, &msg!("strategies-title"), &dialog_hint());
    for (index, strategy) in strategies.into_iter().enumerate() {
        let whole = area.take_top(ROW_HEIGHT).padded(0.0, 3.0);
        if index == cursor.0 {
            ui.canvas.fill(whole, radius::ROW, palette.highlight());
            ui.canvas.outline(whole, radius::ROW, OUTLINE, palette.focus);
        }
        ui.button(whole, radius::ROW, Action::UseStrategy(strategy));
        let mut row = whole.padded(ROW_PADDING, 8.0);
        let radio = row.take_left(48.0).left_middle() + Vec2::X * 16.0;
        ui.canvas.ring(radio, 12.0, OUTLINE, palette.dim);
        if strategy == current {
            ui.canvas.disc(radio, 7.0, palette.focus);
        }
        ui.label(
            row.take_top(34.0),
            &puzzle.strategy_title(strategy),
            TextStyle::bold(text_size::MESSAGE, palette.text),
        );
        ui.label(
            row,
            &puzzle.strategy_summary(strategy),
            TextStyle::regular(text_size::LABEL, palette.dim),
        );
    }
}

fn dialog_hint() -> Msg {
    let keys = hint_line([
        KeyHint::of_up_and_down(msg!("command-choose")),
        KeyHint::of(Action::Dialog(DialogAction::Confirm)),
        KeyHint::of(Action::Dismiss),
    ]);
    Msg::join([msg!("strategies-hint"), keys], "    ")
}
