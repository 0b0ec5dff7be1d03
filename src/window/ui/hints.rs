//! A key with what it does, for a hint or a button. The key comes from the table of commands.

use crate::locale::{Msg, msg};
use crate::model::Direction;
use crate::window::action::{Action, DialogAction};
use crate::window::commands::{command_for, key_of};

#[derive(Clone)]
pub struct KeyHint {
    /// The keys as text. Empty for a button that has no key.
    pub keys: String,
    pub label: Msg,
    pub on_click: Option<Action>,
    /// Whether a button is drawn as the chosen one.
    pub is_highlighted: bool,
    /// Whether the highlight shows a setting, and not the button that Enter presses.
    pub is_choice: bool,
    /// The actions of a hint that has several keys.
    pub group: Vec<Action>,
}

impl KeyHint {
    /// The hint for an action, with the label from the table of commands.
    pub fn of(action: Action) -> Self {
        let label = command_for(action).map_or(Msg::text(""), |command| command.hint.clone());
        Self::new(action, label)
    }

    /// The hint for an action, with a label of the caller's.
    pub fn new(action: Action, label: Msg) -> Self {
        Self { keys: key_of(action), ..Self::without_key(action, label) }
    }

    pub fn without_key(action: Action, label: Msg) -> Self {
        Self {
            keys: String::new(),
            label,
            on_click: Some(action),
            is_highlighted: false,
            is_choice: false,
            group: Vec::new(),
        }
    }

    /// One hint for the keys of several actions, such as `← →`.
    pub fn of_group(actions: impl IntoIterator<Item = Action>, label: Msg) -> Self {
        let group = actions.into_iter().collect();
        Self {
            keys: String::new(),
            label,
            on_click: None,
            is_highlighted: false,
            is_choice: false,
            group,
        }
    }

    /// The hint for the four arrows that move a cursor.
    pub fn of_arrows(move_cursor: fn(Direction) -> Action) -> Self {
        let ways = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
        Self::of_group(ways.map(move_cursor), msg!("hint-move"))
    }

    /// The hint for the two arrows that go through a dialog's choices.
    pub fn of_up_and_down(label: Msg) -> Self {
        Self::of_group([-1, 1].map(|by| Action::Dialog(DialogAction::Move(by))), label)
    }

    pub fn on_click(self, action: Action) -> Self {
        Self { on_click: Some(action), ..self }
    }

    pub fn highlighted(self) -> Self {
        Self { is_highlighted: true, ..self }
    }

    pub fn highlighted_if(self, is_highlighted: bool) -> Self {
        Self { is_highlighted, is_choice: true, ..self }
    }
}
