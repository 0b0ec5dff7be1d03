//! Ends the app. It asks first only if that would lose something.

use bevy::prelude::*;

use crate::locale::{Msg, msg};
use crate::scene::canvas::TextStyle;
use crate::scene::cases::CaseEntry;
use crate::scene::layout::Slice;
use crate::scene::theme::text_size;
use crate::scene::{Cases, SceneSystems};
use crate::system::interrupt;
use crate::system::output::to_stderr;
use crate::window::action::{Action, DialogAction};
use crate::window::dialog::{Dialog, PaintDialog};
use crate::window::files::saved_files::Saves;
use crate::window::files::saving::Saver;
use crate::window::input::keyboard::InputQueue;
use crate::window::memory::{Drafts, StateWriter, remember_changes};
use crate::window::recording::background::Recording;
use crate::window::ui::hints::KeyHint;
use crate::window::ui::notices::Problems;
use crate::window::ui::widgets::{BUTTON_HEIGHT, Ui};

pub fn plugin(app: &mut App) {
    app.init_resource::<UnsavedEdits>()
        .add_observer(begin_quitting)
        .add_observer(handle_keys.run_if(in_state(Dialog::Quit)));
    app.add_systems(Update, paint_dialog.run_if(in_state(Dialog::Quit)).in_set(PaintDialog));
    app.add_systems(Update, quit_when_interrupted.before(SceneSystems::Input));
}

/// How many edits the dialog asks about. With none, it is a recording that would be lost.
#[derive(Resource, Default)]
pub struct UnsavedEdits(pub usize);

/// Saves without asking, since after a signal nobody may be there to answer.
fn quit_when_interrupted(mut input_queue: ResMut<InputQueue>) {
    if interrupt::is_requested() {
        input_queue.push(Action::QuitNow { save: true });
    }
}

fn begin_quitting(action: On<Action>, mut commands: Commands) {
    // Update the remembered state first, since a key of this very frame may have changed a case.
    match *action {
        Action::Quit => {
            commands.run_system_cached(remember_changes);
            commands.run_system_cached(ask_or_quit);
        }
        Action::QuitNow { save: true } => {
            commands.run_system_cached(remember_changes);
            commands.run_system_cached(save_and_quit);
        }
        Action::QuitNow { save: false } => _ = commands.write_message(AppExit::Success),
        _ => {}
    }
}

/// Writes what is remembered, and returns the edits that would still be lost.
fn edits_at_risk<'c>(
    cases: &'c Cases,
    saves: &Saves,
    drafts: &Drafts,
    state_writer: &StateWriter,
) -> Vec<&'c CaseEntry> {
    let is_written = state_writer.flush();
    let is_kept = |entry: &CaseEntry| is_written && drafts.id_of(entry).is_some();
    cases.entries.iter().filter(|entry| saves.is_unsaved(entry) && !is_kept(entry)).collect()
}

fn ask_or_quit(
    cases: Res<Cases>,
    saves: Res<Saves>,
    drafts: Res<Drafts>,
    state_writer: Res<StateWriter>,
    recording: Option<Res<Recording>>,
    mut commands: Commands,
    mut exit: MessageWriter<AppExit>,
) {
    let unsaved = edits_at_risk(&cases, &saves, &drafts, &state_writer).len();
    if unsaved == 0 && recording.is_none() {
        exit.write(AppExit::Success);
    } else {
        commands.insert_resource(UnsavedEdits(unsaved));
        Dialog::Quit.open(&mut commands);
    }
}

fn save_and_quit(
    cases: Res<Cases>,
    drafts: Res<Drafts>,
    state_writer: Res<StateWriter>,
    mut saver: Saver,
    mut problems: ResMut<Problems>,
    mut exit: MessageWriter<AppExit>,
) {
    let lang = saver.settings.lang;
    for entry in edits_at_risk(&cases, &saver.saves, &drafts, &state_writer) {
        match saver.save(entry) {
            Ok(words) => to_stderr(&lang.say(&words)),
            Err(problem) if interrupt::is_requested() => to_stderr(&problem.render(lang)),
            Err(problem) => {
                problems.0 = vec![problem];
                return;
            }
        }
    }
    exit.write(AppExit::Success);
}

fn handle_keys(action: On<Action>, mut commands: Commands) {
    match *action {
        Action::Dialog(DialogAction::Confirm) => commands.trigger(Action::QuitNow { save: true }),
        Action::Dialog(DialogAction::Erase) => commands.trigger(Action::QuitNow { save: false }),
        // If saving fails, the app stays, and the dialog must not hide why.
        Action::QuitNow { .. } => Dialog::Quit.close(&mut commands),
        _ => {}
    }
}

fn paint_dialog(mut ui: Ui, edits: Res<UnsavedEdits>) {
    let unsaved = edits.0;
    let hint = if unsaved > 0 { msg!("quit-hint") } else { Msg::text("") };
    let mut area = ui.dialog(vec2(800.0, 270.0), &msg!("quit-title"), &hint);
    let question =
        if unsaved > 0 { msg!("quit-unsaved", count = unsaved) } else { msg!("quit-recording") };
    let style = TextStyle::regular(text_size::MESSAGE, ui.canvas.palette.text);
    ui.label(area.take_top(56.0), &question, style);
    let mut row = area.take_top(BUTTON_HEIGHT + 20.0).padded(0.0, 10.0);
    let confirm = if unsaved > 0 { msg!("quit-save") } else { msg!("quit-anyway") };
    let save = KeyHint::new(Action::Dialog(DialogAction::Confirm), confirm);
    ui.key_button(&mut row, save.on_click(Action::QuitNow { save: true }).highlighted());
    if unsaved > 0 {
        let discard = KeyHint::new(Action::Dialog(DialogAction::Erase), msg!("quit-discard"));
        ui.key_button(&mut row, discard.on_click(Action::QuitNow { save: false }));
    }
    ui.key_button(&mut row, KeyHint::new(Action::Dismiss, msg!("cancel")));
}
