//! Which key of the table a press stands for, under the user's keyboard layout.

use bevy::input::keyboard::Key;
use bevy::input::keyboard::KeyCode::{self, *};

use crate::window::commands::chord::{Chord, DIGITS};

const LETTERS: [KeyCode; 26] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP,
    KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
];

/// The key that a modifier, Caps Lock or Esc acts as, since a layout may swap those.
pub fn as_remapped(physical: KeyCode, typed: &Key) -> KeyCode {
    match typed {
        Key::Control => ControlLeft,
        Key::Shift => ShiftLeft,
        Key::Super => SuperLeft,
        // The right Alt types symbols or switches to Hangul, and so is never the system's.
        Key::Alt if physical != AltRight => AltLeft,
        Key::CapsLock => CapsLock,
        Key::Escape => Escape,
        Key::Backspace => Backspace,
        _ => physical,
    }
}

/// The chord for a press: the key of the character typed, if that is ASCII. Hangul and other
/// scripts go by the key's physical position.
pub fn as_typed(pressed: Chord, typed: &Key) -> Chord {
    let Key::Character(text) = typed else { return pressed };
    let &[symbol] = text.as_bytes() else { return pressed };
    // Shift may be what it takes to type a symbol, and is then no part of the chord.
    let unshifted = |key| Chord { key, shift: false, ..pressed };
    match symbol.to_ascii_lowercase() {
        letter @ b'a'..=b'z' => Chord { key: LETTERS[usize::from(letter - b'a')], ..pressed },
        digit @ b'0'..=b'9' => unshifted(DIGITS[usize::from(digit - b'0')]),
        b'[' => unshifted(BracketLeft),
        b']' => unshifted(BracketRight),
        // AZERTY has symbols on its digit keys, which stay digits.
        _ if DIGITS.contains(&pressed.key) => pressed,
        b',' => unshifted(Comma),
        b'.' => unshifted(Period),
        b'<' => Chord { key: Comma, shift: true, ..pressed },
        b'>' => Chord { key: Period, shift: true, ..pressed },
        b'+' | b'=' => unshifted(Equal),
        b'-' => unshifted(Minus),
        b'/' | b'?' => unshifted(Slash),
        // A letter's key types a symbol in this layout, so map it to a key that has no command.
        _ if LETTERS.contains(&pressed.key) => unshifted(Backquote),
        _ => pressed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::commands::chord::{ctrl, plain, shift};

    fn meant(pressed: Chord, typed: &str) -> Chord {
        as_typed(pressed, &Key::Character(typed.into()))
    }

    #[test]
    fn letters_follow_a_latin_layout() {
        assert_eq!(meant(ctrl(KeyY), "z"), ctrl(KeyZ), "QWERTZ");
        assert_eq!(meant(ctrl(KeyQ), "a"), ctrl(KeyA), "AZERTY");
        assert_eq!(meant(shift(Semicolon), "M"), shift(KeyM), "AZERTY");
        assert_eq!(meant(plain(KeyR), "R"), plain(KeyR), "Caps Lock");
        assert_ne!(meant(ctrl(KeyQ), "'"), ctrl(KeyQ), "Dvorak");
    }

    #[test]
    fn letters_stay_in_place_under_other_scripts_and_input_methods() {
        assert_eq!(meant(plain(KeyK), "ㅏ"), plain(KeyK));
        assert_eq!(meant(shift(KeyR), "ㄲ"), shift(KeyR));
        assert_eq!(meant(ctrl(KeyZ), "я"), ctrl(KeyZ));
        assert_eq!(as_typed(plain(KeyK), &Key::Process), plain(KeyK));
    }

    #[test]
    fn symbols_and_digits_are_found_wherever_a_layout_has_them() {
        assert_eq!(meant(shift(Minus), "?"), plain(Slash), "QWERTZ");
        assert_eq!(meant(plain(Slash), "-"), plain(Minus), "QWERTZ");
        assert_eq!(meant(plain(Digit9), "]"), plain(BracketRight), "QWERTZ, with AltGr");
        assert_eq!(meant(plain(KeyM), ","), plain(Comma), "AZERTY");
        assert_eq!(meant(plain(Digit6), "-"), plain(Digit6), "AZERTY");
        assert_eq!(meant(shift(Digit6), "6"), plain(Digit6), "AZERTY");
        assert_eq!(meant(shift(Period), ">"), shift(Period));
    }
}
