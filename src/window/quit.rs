//! Ends the app, after asking if that would lose anything.

use bevy::prelude::*;

use super::action::Action;
use super::editor::History;
use super::export::{finished_case, write};
use super::keyboard::Inbox;
use super::notices::Problems;
use crate::locale::msg;
use crate::scene::{Cases, SceneSystems, Settings};
use crate::text::to_stderr;

pub fn plugin(app: &mut App) {
    app.add_observer(quit).add_systems(Update, quit_when_interrupted.before(SceneSystems::Input));
}

/// Nobody is there to answer a question.
fn quit_when_interrupted(mut inbox: ResMut<Inbox>) {
    if crate::interrupt::is_requested() {
        inbox.push(Action::QuitNow { save: true });
    }
}

/// On the way out even an unfinished case is written: it opens in the editor again.
fn quit(
    action: On<Action>,
    cases: Res<Cases>,
    settings: Res<Settings>,
    mut history: ResMut<History>,
    mut problems: ResMut<Problems>,
    mut exit: MessageWriter<AppExit>,
) {
    let Action::QuitNow { save } = *action else { return };
    for entry in cases.entries.iter().filter(|_| save) {
        if history.is_unsaved(entry) {
            let case = finished_case(entry, &settings).unwrap_or_else(|_| entry.case().clone());
            match write(entry, &case, &settings) {
                Ok(path) => to_stderr(&settings.lang.say(&msg!("saved-case", path = &*path))),
                Err(problem) if crate::interrupt::is_requested() => {
                    to_stderr(&problem.render(settings.lang))
                }
                Err(problem) => return problems.0 = vec![problem],
            }
            history.mark_saved(entry);
        }
    }
    exit.write(AppExit::Success);
}
