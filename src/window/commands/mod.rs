//! The one table of commands. The keyboard, the key hints and the help are all made from it.

pub mod chord;
mod command;
mod keymap;
mod table;

pub use self::command::{HelpRow, Topic};
pub use self::keymap::Keymap;
#[cfg(test)]
pub use self::table::all_commands;
pub use self::table::{TOPICS, command_for, key_of};
