//! The window's size, its muting and the recording options, which are remembered between runs.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::style::{Format, Size};

/// The window's size in logical pixels, when it is not full screen.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSize(pub Size);

impl WindowSize {
    pub const LEAST: Size = Size::new(480, 320);

    /// The size, limited to what a window can have, since the state file may hold any numbers.
    pub fn within_reason(self) -> Size {
        const LONGEST_SIDE: u32 = 3_840;
        let width = self.0.width.clamp(Self::LEAST.width, LONGEST_SIDE);
        Size::new(width, self.0.height.clamp(Self::LEAST.height, LONGEST_SIDE))
    }
}

impl Default for WindowSize {
    fn default() -> Self {
        Self(Size::new(1280, 720))
    }
}

/// Which of the window's sounds are off.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Muting {
    /// A film that the user opens is heard, but nothing sounds unasked while they step through a case.
    #[default]
    Effects,
    All,
    Nothing,
}

impl Muting {
    pub fn plays_effects(self) -> bool {
        self == Self::Nothing
    }

    pub fn plays_films(self) -> bool {
        self != Self::All
    }
}

/// What the recording dialog is set to.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClipChoice {
    pub format: Format,
    pub size: Size,
    #[serde(default)]
    pub has_title: bool,
    /// Whether a take shows the keys that are pressed.
    #[serde(default)]
    pub shows_keys: bool,
    /// Whether a take leaves the pointer out.
    #[serde(default)]
    pub hides_pointer: bool,
    /// Whether a take keeps long waits whole.
    #[serde(default)]
    pub keeps_pauses: bool,
    #[serde(default)]
    pub has_sound: bool,
}

impl ClipChoice {
    pub const SIZES: [Size; 6] = [
        Size::new(1920, 1080),
        Size::new(1280, 720),
        Size::new(800, 450),
        Size::new(1080, 1080),
        Size::new(1080, 1920),
        Size::new(720, 1280),
    ];

    pub fn with_other_format(self) -> Self {
        let format = if self.format == Format::Mp4 { Format::Gif } else { Format::Mp4 };
        Self { format, size: format.default_size(), ..self }
    }

    /// Whether the sound is chosen, and the format can hold it.
    pub fn is_heard(self) -> bool {
        self.has_sound && self.format.has_sound()
    }

    pub fn size_index(self) -> usize {
        Self::SIZES.iter().position(|size| *size == self.size).unwrap_or(0)
    }

    pub fn with_size_shifted(self, by: isize) -> Self {
        let index = self.size_index().saturating_add_signed(by).min(Self::SIZES.len() - 1);
        Self { size: Self::SIZES[index], ..self }
    }
}

impl Default for ClipChoice {
    fn default() -> Self {
        Self {
            format: Format::Mp4,
            size: Format::Mp4.default_size(),
            has_title: false,
            shows_keys: false,
            hides_pointer: false,
            keeps_pauses: false,
            has_sound: false,
        }
    }
}
