//! The dialog that asks for a clip's format and size.

use bevy::prelude::*;

use super::background::Recording;
use super::on_screen::OnScreen;
use crate::locale::text::format_duration;
use crate::locale::{Msg, msg};
use crate::playback::PlaybackCommand;
use crate::scene::Mode;
use crate::scene::canvas::TextStyle;
use crate::scene::layout::Slice;
use crate::scene::theme::text_size;
use crate::style::Format;
use crate::window::action::{Action, DialogAction};
use crate::window::choices::ClipChoice;
use crate::window::commands::key_of;
use crate::window::dialog::{Dialog, PaintDialog};
use crate::window::ui::hints::KeyHint;
use crate::window::ui::widgets::{BUTTON_HEIGHT, Ui};

pub fn plugin(app: &mut App) {
    // During a recording the same key cancels it, and in a film it records as the script says.
    let asks_first = not(resource_exists::<Recording>).and_then(not(in_state(Mode::Film)));
    app.add_observer(open_dialog.run_if(asks_first))
        .add_observer(handle_keys.run_if(in_state(Dialog::Record)))
        .add_systems(Update, paint_dialog.run_if(in_state(Dialog::Record)).in_set(PaintDialog));
}

fn open_dialog(action: On<Action>, mut commands: Commands) {
    if *action == Action::Record {
        Dialog::Record.open(&mut commands);
    }
}

fn handle_keys(action: On<Action>, mut commands: Commands, mut clip: ResMut<ClipChoice>) {
    match *action {
        Action::Dialog(DialogAction::Move(_)) => *clip = clip.with_other_format(),
        Action::Dialog(DialogAction::Shift(by)) => *clip = clip.with_size_shifted(by),
        Action::Dialog(DialogAction::Toggle) => clip.has_title = !clip.has_title,
        Action::Dialog(DialogAction::ToggleSound) => clip.has_sound = !clip.has_sound,
        Action::Dialog(DialogAction::Confirm) => {
            Dialog::Record.close(&mut commands);
            commands.trigger(Action::StartRecording { format: clip.format, size: clip.size });
        }
        _ => {}
    }
}

fn paint_dialog(mut ui: Ui, screen: OnScreen) {
    let clip = *screen.clip;
    let span = screen.span();
    let format = clip.format;
    let size = clip.size_index();
    let mut area = ui.dialog_with_hints(vec2(1040.0, 400.0), &msg!("record-title"), dialog_hints());
    let speed = screen.playback.speed().to_string();
    let length = format_duration(screen.clip_secs().round());
    let mut summary =
        msg!("record-summary", from = span.from, to = span.to, speed = speed, length = length);
    if screen.playback.marked().is_none() {
        let [mark_in, mark_out] =
            [PlaybackCommand::MarkIn, PlaybackCommand::MarkOut].map(Action::Play).map(key_of);
        summary = summary.then(msg!("record-mark-first", mark_in = mark_in, mark_out = mark_out));
    }
    let style = TextStyle::regular(text_size::BODY, ui.canvas.palette.text);
    ui.label(area.take_top(44.0), &summary, style);
    let mut next_row = || area.take_top(BUTTON_HEIGHT + 20.0).padded(0.0, 10.0);

    let mut row = next_row();
    for choice in [Format::Mp4, Format::Gif] {
        let action = if choice == format { DialogAction::Shift(0) } else { DialogAction::Move(1) };
        let name = Msg::text(choice.extension().to_uppercase());
        ui.key_button(
            &mut row,
            KeyHint::without_key(Action::Dialog(action), name).highlighted_if(choice == format),
        );
    }
    row.take_left(24.0);
    ui.key_button(
        &mut row,
        KeyHint::of(Action::Dialog(DialogAction::Toggle)).highlighted_if(clip.has_title),
    );
    let sound = KeyHint::of(Action::Dialog(DialogAction::ToggleSound));
    ui.key_button(&mut row, sound.highlighted_if(clip.has_sound));
    if clip.has_sound && !clip.is_heard() {
        let style = TextStyle::regular(text_size::DETAIL, ui.canvas.palette.dim);
        ui.label(row, &msg!("record-sound-left-out"), style);
    }
    let mut row = next_row();
    for (index, choice) in ClipChoice::SIZES.iter().enumerate() {
        let name = Msg::text(format!("{}×{}", choice.width, choice.height));
        let shift = Action::Dialog(DialogAction::Shift(index as isize - size as isize));
        ui.key_button(&mut row, KeyHint::without_key(shift, name).highlighted_if(index == size));
    }
    let mut row = next_row();
    ui.key_button(
        &mut row,
        KeyHint::new(Action::Dialog(DialogAction::Confirm), msg!("record-start")).highlighted(),
    );
    ui.key_button(&mut row, KeyHint::new(Action::Dismiss, msg!("cancel")));
}

fn dialog_hints() -> [KeyHint; 2] {
    let sideways = [-1, 1].map(|by| Action::Dialog(DialogAction::Shift(by)));
    [
        KeyHint::of_up_and_down(msg!("hint-format")),
        KeyHint::of_group(sideways, msg!("command-size")),
    ]
}
