//! The dialog that asks which step to go to.

use bevy::prelude::*;

use crate::locale::msg;
use crate::playback::PlaybackCommand;
use crate::scene::PlaybackState;
use crate::scene::canvas::TextStyle;
use crate::scene::layout::Slice;
use crate::scene::theme::{radius, text_size};
use crate::window::action::{Action, DialogAction};
use crate::window::dialog::{Dialog, PaintDialog};
use crate::window::ui::hints::KeyHint;
use crate::window::ui::widgets::{BUTTON_HEIGHT, Ui};

pub fn plugin(app: &mut App) {
    app.init_resource::<TypedStep>()
        .add_observer(open_dialog)
        .add_observer(handle_keys.run_if(in_state(Dialog::GoToStep)))
        .add_systems(Update, paint_dialog.run_if(in_state(Dialog::GoToStep)).in_set(PaintDialog));
}

/// The number typed so far.
#[derive(Resource, Default)]
struct TypedStep(Option<usize>);

fn open_dialog(action: On<Action>, mut commands: Commands, mut typed: ResMut<TypedStep>) {
    if *action == Action::AskForStep {
        typed.0 = None;
        Dialog::GoToStep.open(&mut commands);
    }
}

fn handle_keys(action: On<Action>, mut commands: Commands, mut typed: ResMut<TypedStep>) {
    const MOST_STEPS: usize = 99_999_999;
    match *action {
        Action::Dialog(DialogAction::Digit(digit)) => {
            typed.0 = Some((typed.0.unwrap_or(0) * 10 + usize::from(digit)).min(MOST_STEPS));
        }
        Action::Dialog(DialogAction::Erase) => {
            typed.0 = typed.0.map(|step| step / 10).filter(|step| *step > 0);
        }
        Action::Dialog(DialogAction::Confirm) => {
            if let Some(step) = typed.0 {
                commands.trigger(Action::Play(PlaybackCommand::Pause));
                commands.trigger(Action::Play(PlaybackCommand::Seek(step)));
            }
            Dialog::GoToStep.close(&mut commands);
        }
        _ => {}
    }
}

fn paint_dialog(mut ui: Ui, typed: Res<TypedStep>, playback: Res<PlaybackState>) {
    let palette = ui.canvas.palette;
    let hints = [
        KeyHint::new(Action::Dialog(DialogAction::Confirm), msg!("go-confirm")),
        KeyHint::new(Action::Dialog(DialogAction::Erase), msg!("go-erase")),
        KeyHint::new(Action::Dismiss, msg!("cancel")),
    ];
    let mut area = ui.dialog_with_hints(vec2(620.0, 290.0), &msg!("go-title"), hints);
    let mut keypad = area.take_bottom(BUTTON_HEIGHT + 12.0).padded(0.0, 6.0);
    for digit in (1..=9).chain([0]) {
        ui.key_button(
            &mut keypad,
            KeyHint::without_key(Action::Dialog(DialogAction::Digit(digit)), digit.into()),
        );
    }
    ui.canvas.fill(area.padded(0.0, 8.0), radius::BOX, palette.background);
    let mut row = area.padded(20.0, 8.0);
    let last_step = format!("/ {}", playback.last_step());
    ui.canvas.label(row, &last_step, TextStyle::mono(26.0, palette.dim).right());
    let digits = typed.0.map(|step| step.to_string()).unwrap_or_default();
    let width = ui.canvas.label(row, &digits, TextStyle::mono(text_size::FIGURE, palette.focus));
    row.take_left(width + 3.0);
    ui.canvas.fill(row.take_left(3.0).padded(0.0, 14.0), 1.5, palette.focus);
}
