//! Ends the app. It asks first only if that would lose something.

use bevy::prelude::*;

use crate::scene::cases::Entry;
use crate::scene::{Cases, SceneSystems};
use crate::system::interrupt;
use crate::system::output::to_stderr;
use crate::window::action::Action;
use crate::window::dialog::Dialog;
use crate::window::files::saved_files::Saves;
use crate::window::files::saving::Saver;
use crate::window::input::keyboard::Inbox;
use crate::window::memory::{Drafts, Keeper, note_changes};
use crate::window::recording::background::Recording;
use crate::window::ui::notices::Problems;

pub fn plugin(app: &mut App) {
    app.add_observer(begin_quitting);
    app.add_systems(Update, quit_when_interrupted.before(SceneSystems::Input));
}

/// Nobody is there to answer a question.
fn quit_when_interrupted(mut inbox: ResMut<Inbox>) {
    if interrupt::is_requested() {
        inbox.push(Action::QuitNow { save: true });
    }
}

fn begin_quitting(action: On<Action>, mut commands: Commands) {
    // The keys of this very frame may have changed a case.
    match *action {
        Action::Quit => {
            commands.run_system_cached(note_changes);
            commands.run_system_cached(ask_or_quit);
        }
        Action::QuitNow { save: true } => {
            commands.run_system_cached(note_changes);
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
    keeper: &Keeper,
) -> Vec<&'c Entry> {
    let is_written = keeper.flush();
    let is_kept = |entry: &Entry| is_written && drafts.id_of(entry).is_some();
    cases.entries.iter().filter(|entry| saves.is_unsaved(entry) && !is_kept(entry)).collect()
}

fn ask_or_quit(
    (cases, saves): (Res<Cases>, Res<Saves>),
    (drafts, keeper): (Res<Drafts>, Res<Keeper>),
    recording: Option<Res<Recording>>,
    mut dialog: ResMut<Dialog>,
    mut exit: MessageWriter<AppExit>,
) {
    let unsaved = edits_at_risk(&cases, &saves, &drafts, &keeper).len();
    if unsaved == 0 && recording.is_none() {
        exit.write(AppExit::Success);
    } else {
        *dialog = Dialog::Quit { unsaved };
    }
}

fn save_and_quit(
    cases: Res<Cases>,
    (drafts, keeper): (Res<Drafts>, Res<Keeper>),
    mut saver: Saver,
    mut problems: ResMut<Problems>,
    mut exit: MessageWriter<AppExit>,
) {
    let lang = saver.settings.lang;
    for entry in edits_at_risk(&cases, &saver.saves, &drafts, &keeper) {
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
