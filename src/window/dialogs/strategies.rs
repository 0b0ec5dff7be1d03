//! The list of a puzzle's strategies, each with what it does.

use bevy::prelude::*;

use crate::locale::msg;
use crate::scene::canvas::Type;
use crate::scene::cases::Entry;
use crate::scene::layout::Slice;
use crate::scene::theme::{OUTLINE, ROW_PADDING, radius, text_size};
use crate::scene::{Cases, Settings};
use crate::window::action::{Action, DialogAction};
use crate::window::dialog::Dialog;
use crate::window::ui::widgets::Ui;

const ROW_HEIGHT: f32 = 88.0;

pub fn choose(
    action: On<Action>,
    mut commands: Commands,
    mut dialog: ResMut<Dialog>,
    cases: Res<Cases>,
    settings: Res<Settings>,
) {
    let Some(entry) = cases.entry() else { return };
    let (strategies, current) =
        (settings.strategies_for(entry), settings.variant_for(entry).strategy);
    let last = strategies.len() - 1;
    match (*action, &mut *dialog) {
        (Action::ShowStrategies, _) => {
            let cursor = strategies.iter().position(|it| *it == current).unwrap_or(0);
            *dialog = Dialog::Strategies { cursor };
        }
        (Action::Dialog(DialogAction::Move(by)), Dialog::Strategies { cursor }) => {
            *cursor = cursor.saturating_add_signed(by).min(last)
        }
        (Action::Dialog(DialogAction::Confirm), Dialog::Strategies { cursor }) => {
            commands.trigger(Action::UseStrategy(strategies[last.min(*cursor)]))
        }
        _ => {}
    }
}

pub fn paint(ui: &mut Ui, entry: &Entry, settings: &Settings, cursor: usize) {
    let (palette, puzzle) = (ui.canvas.palette, entry.case().puzzle());
    let (strategies, current) =
        (settings.strategies_for(entry), settings.variant_for(entry).strategy);
    let size = vec2(920.0, strategies.len() as f32 * ROW_HEIGHT + 140.0);
    let mut area = ui.dialog(size, &msg!("strategies-title"), &msg!("strategies-hint"));
    for (index, strategy) in strategies.into_iter().enumerate() {
        let whole = area.take_top(ROW_HEIGHT).padded(0.0, 3.0);
        if index == cursor {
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
            Type::bold(text_size::MESSAGE, palette.text),
        );
        ui.label(
            row,
            &puzzle.strategy_summary(strategy),
            Type::regular(text_size::LABEL, palette.dim),
        );
    }
}
