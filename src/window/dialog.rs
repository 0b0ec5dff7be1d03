//! Which dialog is open, and so what the keys mean.

use bevy::prelude::*;

use super::keys::Keymap;
use crate::scene::Mode;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Dialog {
    #[default]
    None,
    Help,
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
            _ => Keymap::Dialog,
        }
    }
}
