//! The small dialogs: which step, what to record, and whether to quit.

use bevy::prelude::*;

use crate::locale::text::clock;
use crate::locale::{Msg, msg};
use crate::scene::canvas::Type;
use crate::scene::layout::Slice;
use crate::scene::theme::{radius, text_size};
use crate::style::Format;
use crate::window::action::{Action, DialogAction};
use crate::window::choices::ClipChoice;
use crate::window::recording::on_screen::OnScreen;
use crate::window::ui::widgets::Ui;

const BUTTON_HEIGHT: f32 = 50.0;

pub fn paint_go_to(ui: &mut Ui, step: Option<usize>, last_step: usize) {
    let area = ui.dialog(vec2(560.0, 220.0), &msg!("go-title"), &msg!("go-hint"));
    let (palette, mut row) = (ui.canvas.palette, area.padded(20.0, 8.0));
    ui.canvas.fill(area.padded(0.0, 8.0), radius::BOX, palette.background);
    ui.canvas.label(row, &format!("/ {last_step}"), Type::mono(26.0, palette.dim).right());
    let width = ui.canvas.label(
        row,
        &step.map(|step| step.to_string()).unwrap_or_default(),
        Type::mono(text_size::FIGURE, palette.focus),
    );
    row.take_left(width + 3.0);
    ui.canvas.fill(row.take_left(3.0).padded(0.0, 14.0), 1.5, palette.focus);
}

pub fn paint_record(ui: &mut Ui, screen: &OnScreen) {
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

/// With nothing unsaved, it is a recording that would be lost.
pub fn paint_quit(ui: &mut Ui, unsaved: usize) {
    let hint = if unsaved > 0 { msg!("quit-hint") } else { Msg::text("") };
    let mut area = ui.dialog(vec2(800.0, 270.0), &msg!("quit-title"), &hint);
    let question =
        if unsaved > 0 { msg!("quit-unsaved", count = unsaved) } else { msg!("quit-recording") };
    let style = Type::regular(text_size::MESSAGE, ui.canvas.palette.text);
    ui.label(area.take_top(56.0), &question, style);
    let mut row = area.take_top(BUTTON_HEIGHT + 20.0).padded(0.0, 10.0);
    let confirm = if unsaved > 0 { msg!("quit-save") } else { msg!("quit-anyway") };
    ui.key_button(&mut row, "Enter", &confirm, true, Action::QuitNow { save: true });
    if unsaved > 0 {
        ui.key_button(
            &mut row,
            "Delete",
            &msg!("quit-discard"),
            false,
            Action::QuitNow { save: false },
        );
    }
    ui.key_button(&mut row, "Esc", &msg!("cancel"), false, Action::Dismiss);
}
