//! Which dialog is open, and so what the keys mean.

use bevy::prelude::*;

use super::action::Action;
use super::commands::keys::Keymap;
use crate::scene::Mode;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Dialog {
    #[default]
    None,
    MainKeys,
    AllKeys,
    /// Not a card like the others, but a page in place of the stages.
    Rules,
    Cases {
        cursor: usize,
    },
    GoTo {
        step: Option<usize>,
    },
    Record,
    /// Asks whether to run a solution.
    Trust,
    RuleCard,
    Strategies {
        cursor: usize,
    },
    Quit {
        unsaved: usize,
    },
}

impl Dialog {
    pub fn keymap(self, mode: Mode) -> Keymap {
        match self {
            Self::None => mode.into(),
            Self::Rules => Keymap::Rules(mode),
            Self::MainKeys | Self::AllKeys => Keymap::Help(mode),
            _ => Keymap::Dialog,
        }
    }

    /// A list of keys gets out of the way of one that is tried, unless it shows the effect itself.
    pub fn yields_to(self, action: Action) -> bool {
        use Action::{Dismiss, ShowHelp, ToggleLanguage, ToggleTheme};
        matches!(self, Self::MainKeys | Self::AllKeys)
            && !matches!(action, ShowHelp | Dismiss | ToggleLanguage | ToggleTheme)
    }
}
