//! The one table of commands. The keyboard, the menu, the key hints and the help are all made from it.

pub mod chord;
mod command;
mod keymap;
mod table;

pub use self::command::{Command, HelpRow, Topic};
pub use self::keymap::Keymap;
pub use self::table::{TOPICS, all_commands, command_for, key_of};
