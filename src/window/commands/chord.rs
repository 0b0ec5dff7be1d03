//! A key with its modifiers, and how it is written.

use bevy::input::keyboard::KeyCode::{self, *};

pub const DIGITS: [KeyCode; 10] =
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];

/// A key, named by where it is on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    pub key: KeyCode,
    pub shift: bool,
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
}

impl Chord {
    /// As it is written on the keyboard.
    pub fn label(self) -> String {
        let name = format!("{:?}", self.key);
        let key = match self.key {
            ArrowLeft => "←",
            ArrowRight => "→",
            ArrowUp => "↑",
            ArrowDown => "↓",
            Comma => ",",
            Period => ".",
            BracketLeft => "[",
            BracketRight => "]",
            Equal | NumpadAdd => "+",
            Minus | NumpadSubtract => "-",
            Slash => "/",
            Escape => "Esc",
            _ => name
                .trim_start_matches("Key")
                .trim_start_matches("Digit")
                .trim_start_matches("Numpad"),
        };
        let (control, shift) = (
            if self.command { "Ctrl+" } else { "" },
            if self.shift && key != "+" { "Shift+" } else { "" },
        );
        as_on_keyboard(&format!("{control}{shift}{key}"))
    }
}

/// A key that meant something was pressed.
#[derive(bevy::prelude::Event)]
pub struct Pressed(pub Chord);

pub const fn plain(key: KeyCode) -> Chord {
    Chord { key, shift: false, command: false }
}

pub const fn shift(key: KeyCode) -> Chord {
    Chord { shift: true, ..plain(key) }
}

pub const fn ctrl(key: KeyCode) -> Chord {
    Chord { command: true, ..plain(key) }
}

/// With Cmd for Ctrl on macOS.
pub fn as_on_keyboard(text: &str) -> String {
    if cfg!(target_os = "macos") { text.replace("Ctrl", "Cmd") } else { text.to_owned() }
}
