//! The dialog that asks for a clip's format and size.

use bevy::prelude::*;

use super::background::Recording;
use super::on_screen::OnScreen;
use crate::locale::text::clock;
use crate::locale::{Msg, msg};
use crate::scene::Mode;
use crate::scene::canvas::Type;
use crate::scene::layout::Slice;
use crate::scene::theme::text_size;
use crate::style::Format;
use crate::window::action::{Action, DialogAction};
use crate::window::choices::ClipChoice;
use crate::window::dialog::{Dialog, PaintDialog};
use crate::window::ui::widgets::{BUTTON_HEIGHT, Ui};

pub fn plugin(app: &mut App) {
    // Otherwise the same key cancels the recording, or records the film as its script says.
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
        Action::Dialog(DialogAction::Confirm) => {
            Dialog::Record.close(&mut commands);
            commands.trigger(Action::StartRecording { format: clip.format, size: clip.size });
        }
        _ => {}
    }
}

fn paint_dialog(mut ui: Ui, screen: OnScreen) {
    let (clip, course) = (*screen.clip, screen.course());
    let (format, size) = (clip.format, clip.size_index());
    let mut area = ui.dialog(vec2(1040.0, 400.0), &msg!("record-title"), &msg!("record-hint"));
    let (speed, length) = (screen.playback.speed().to_string(), clock(screen.clip_secs().round()));
    let mut summary =
        msg!("record-summary", from = course.from, to = course.to, speed = speed, length = length);
    if screen.playback.marked().is_none() {
        summary = summary.then(msg!("record-mark-first"));
    }
    let style = Type::regular(text_size::BODY, ui.canvas.palette.text);
    ui.label(area.take_top(44.0), &summary, style);
    let mut next_row = || area.take_top(BUTTON_HEIGHT + 20.0).padded(0.0, 10.0);

    let mut row = next_row();
    for choice in [Format::Mp4, Format::Gif] {
        let action = if choice == format { DialogAction::Shift(0) } else { DialogAction::Move(1) };
        ui.key_button(
            &mut row,
            "",
            &Msg::text(choice.extension().to_uppercase()),
            choice == format,
            Action::Dialog(action),
        );
    }
    row.take_left(24.0);
    ui.key_button(
        &mut row,
        "T",
        &msg!("record-card"),
        clip.has_title,
        Action::Dialog(DialogAction::Toggle),
    );
    let mut row = next_row();
    for (index, choice) in ClipChoice::SIZES.iter().enumerate() {
        let name = Msg::text(format!("{}×{}", choice.width, choice.height));
        ui.key_button(
            &mut row,
            "",
            &name,
            index == size,
            Action::Dialog(DialogAction::Shift(index as isize - size as isize)),
        );
    }
    let mut row = next_row();
    ui.key_button(
        &mut row,
        "Enter",
        &msg!("record-start"),
        false,
        Action::Dialog(DialogAction::Confirm),
    );
    ui.key_button(&mut row, "Esc", &msg!("cancel"), false, Action::Dismiss);
}
