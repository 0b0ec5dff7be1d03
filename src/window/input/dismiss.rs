//! What Esc closes: the topmost of a dialog, a check, a message and the mode.

use bevy::prelude::*;

use crate::scene::Mode;
use crate::window::action::Action;
use crate::window::dialog::Dialog;
use crate::window::solution::checking::Checking;
use crate::window::ui::notices::{Notices, Problems};

pub fn plugin(app: &mut App) {
    app.add_observer(dismiss_topmost);
}

fn dismiss_topmost(
    action: On<Action>,
    mut commands: Commands,
    dialog: Res<State<Dialog>>,
    checking: Option<Res<Checking>>,
    mut problems: ResMut<Problems>,
    mut notices: ResMut<Notices>,
    mode: Res<State<Mode>>,
) {
    if *action != Action::Dismiss {
        return;
    }
    if *dialog != Dialog::None {
        dialog.close(&mut commands);
    } else if checking.is_some() {
        commands.trigger(Action::CancelCheck);
    } else if !problems.0.is_empty() {
        problems.0.clear();
    } else if notices.current.is_some() {
        *notices = default();
    } else {
        match **mode {
            Mode::Watching => {}
            Mode::Editing => commands.trigger(Action::ToggleEditor),
            Mode::Quiz => commands.trigger(Action::ToggleQuiz),
            Mode::Film => commands.trigger(Action::CloseFilm),
        }
    }
}
