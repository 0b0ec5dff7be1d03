//! A key with its modifiers, and how it is written.

use bevy::input::keyboard::KeyCode::{self, *};

pub const DIGITS: [KeyCode; 10] =
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];

pub const NUMPAD_DIGITS: [KeyCode; 10] =
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];

/// A key, named by where it is on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    pub key: KeyCode,
    pub shift: bool,
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
}

impl Chord {
    /// Such as `Ctrl+S`, or `Cmd+S` on macOS.
    pub fn label(self) -> String {
        label_together(&[self])
    }

    pub fn is_arrow(self) -> bool {
        matches!(self.key, ArrowLeft | ArrowRight | ArrowUp | ArrowDown)
    }

    fn modifiers_label(self) -> String {
        let mut label = String::new();
        if self.command {
            label += if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
        }
        // These two symbols are typed with Shift.
        if self.shift && !matches!(self.key, Equal | Slash) {
            label += "Shift+";
        }
        label
    }
}

/// Keys that have the same modifiers, which are written once: `Shift+← →`.
pub fn label_together(chords: &[Chord]) -> String {
    let modifiers = chords.first().map(|chord| chord.modifiers_label()).unwrap_or_default();
    let keys: Vec<_> = chords.iter().map(|chord| key_label(chord.key)).collect();
    modifiers + &keys.join(" ")
}

fn key_label(key: KeyCode) -> String {
    let name = format!("{key:?}");
    let label = match key {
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
        Slash => "?",
        Escape => "Esc",
        PageUp => "PgUp",
        PageDown => "PgDn",
        _ => {
            name.trim_start_matches("Key").trim_start_matches("Digit").trim_start_matches("Numpad")
        }
    };
    label.to_owned()
}

/// Triggered for each key press that maps to an action, so that a live take can show the key.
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

pub const fn ctrl_shift(key: KeyCode) -> Chord {
    Chord { shift: true, ..ctrl(key) }
}
