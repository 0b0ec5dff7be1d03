//! Finds the action that a key stands for, in the current mode and dialog.

use bevy::input::keyboard::KeyCode::*;

use super::chord::{Chord, plain};
use super::command::KeyContext;
use super::table::all_commands;
use crate::playback::{Heading, PlaybackCommand};
use crate::scene::Mode;
use crate::window::action::Action;
use crate::window::dialog::Dialog;

/// Which set of key bindings is active.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keymap {
    /// The table's keys for this context, and no others.
    Plain(KeyContext),
    /// The page of rules, over a mode.
    Rules(Mode),
    /// The help, from which the keys of the mode beneath may be tried.
    Help(Mode),
    /// A list that the arrows go through, and whose other keys are those of the mode beneath.
    Menu(Mode),
}

impl Keymap {
    pub fn of(mode: Mode, dialog: Dialog) -> Self {
        match dialog {
            Dialog::None => Self::Plain(KeyContext::Mode(mode)),
            Dialog::Rules => Self::Rules(mode),
            Dialog::Menu => Self::Menu(mode),
            Dialog::MainKeys | Dialog::AllKeys => Self::Help(mode),
            _ => Self::Plain(KeyContext::Dialog),
        }
    }

    pub fn action_for(self, chord: Chord) -> Option<Action> {
        match self {
            Self::Plain(context) => look_up(chord, context),
            Self::Rules(mode) => action_on_rules_page(chord, mode),
            Self::Help(_) if [Enter, NumpadEnter].contains(&chord.key) => Some(Action::Dismiss),
            Self::Menu(_) if chord == plain(Space) => look_up(plain(Enter), KeyContext::Dialog),
            Self::Menu(_)
                if chord == plain(chord.key)
                    && (chord.is_arrow() || [Enter, NumpadEnter].contains(&chord.key)) =>
            {
                look_up(chord, KeyContext::Dialog)
            }
            Self::Help(mode) | Self::Menu(mode) => look_up(chord, KeyContext::Mode(mode)),
        }
    }
}

fn look_up(chord: Chord, context: KeyContext) -> Option<Action> {
    all_commands()
        .filter(|command| command.contexts.contains(&context))
        .find(|command| command.all_keys().any(|key| key == chord))
        .map(|command| command.action)
}

/// On the rules page, the keys that a newcomer is offered keep their meaning. Any other key only
/// closes the page.
fn action_on_rules_page(chord: Chord, beneath: Mode) -> Option<Action> {
    let modifiers = [
        ShiftLeft,
        ShiftRight,
        ControlLeft,
        ControlRight,
        SuperLeft,
        SuperRight,
        AltLeft,
        AltRight,
    ];
    if modifiers.contains(&chord.key) {
        return None;
    }
    match look_up(chord, KeyContext::Mode(beneath)) {
        Some(
            action @ (Action::Play(PlaybackCommand::TogglePlay(Heading::Forwards))
            | Action::ShowPuzzle(_)
            | Action::ToggleQuiz
            | Action::ShowTour
            | Action::ToggleTake
            | Action::ToggleTurns
            | Action::ShowMenu
            | Action::ShowCodeDialog
            | Action::ShowHelp
            | Action::ToggleLanguage
            | Action::ToggleTheme
            | Action::ToggleFullScreen),
        ) => Some(action),
        action if chord.command => action,
        _ => Some(Action::ToggleRules),
    }
}
