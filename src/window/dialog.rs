//! Which dialog is open. Each dialog's opening, keys and painting are in a file of its feature.
//!
//! No dialog has a text field: that would switch the input method on, which swallows shortcuts.

use bevy::prelude::*;

use super::modes::set_state_now;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    Menu,
    MainKeys,
    AllKeys,
    /// The rules, which are a page in place of the stages, and not a card like the others.
    Rules,
    Cases,
    GoToStep,
    Record,
    /// Says how to hand a solution over.
    Code,
    /// Asks whether to run a solution.
    Trust,
    RuleCard,
    Strategies,
    Quit,
}

impl Dialog {
    /// Opens this dialog in place of any other.
    pub fn open(self, commands: &mut Commands) {
        commands.queue(move |world: &mut World| set_state_now(world, self));
    }

    /// Closes this dialog, unless another observer of the same action has replaced it.
    pub fn close(self, commands: &mut Commands) {
        commands.queue(move |world: &mut World| {
            if *world.resource::<State<Self>>() == self {
                set_state_now(world, Self::None);
            }
        });
    }
}

/// The systems that paint dialogs. They paint over the other overlays, and under tips and the hover
/// highlight.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PaintDialog;
