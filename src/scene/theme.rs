//! Colours and sizes, by their role.

use bevy::prelude::*;

use crate::model::Tone;
use crate::puzzles::replay::MOST_DRAWN;
use crate::style::Theme;

pub const PANEL_RADIUS: f32 = 18.0;
pub const PANEL_PADDING: f32 = 28.0;
/// The padding left and right of a row's content.
pub const ROW_PADDING: f32 = 14.0;
/// The width of the line round what is selected.
pub const OUTLINE: f32 = 2.0;
/// The padding between a stage's card and what is on it.
pub const BOARD_PADDING: Vec2 = vec2(20.0, 16.0);
/// The side of a cell's square and the radius of its corners, as shares of the cell's size.
pub const CELL_SQUARE: f32 = 0.94;
pub const CELL_RADIUS: f32 = 0.11;

/// Text sizes, in layout units.
pub mod text_size {
    /// Headings of panels, tags and chapter names.
    pub const SMALL: f32 = 17.0;
    /// Key hints.
    pub const HINT: f32 = 18.0;
    /// Secondary text, beside or under the main text.
    pub const DETAIL: f32 = 19.0;
    pub const LABEL: f32 = 20.0;
    pub const BODY: f32 = 21.0;
    /// Notices and questions.
    pub const MESSAGE: f32 = 22.0;
    pub const TITLE: f32 = 27.0;
    /// A number that is the point of its panel.
    pub const FIGURE: f32 = 36.0;
}

/// Corner radii, in layout units.
pub mod radius {
    pub const TAG: f32 = 8.0;
    pub const ROW: f32 = 10.0;
    /// Buttons, and boxes within a panel.
    pub const BOX: f32 = 12.0;
}

#[derive(Clone, Copy, PartialEq)]
pub struct Palette {
    pub background: Srgba,
    pub panel: Srgba,
    pub cell: Srgba,
    pub line: Srgba,
    pub text: Srgba,
    pub dim: Srgba,
    pub probe: Srgba,
    pub good: Srgba,
    pub bad: Srgba,
    pub focus: Srgba,
    /// Text and icons on top of `probe`, `good`, `bad` or `focus`.
    pub on_accent: Srgba,
    /// Partitions, walls and the floor.
    pub solid: Srgba,
    pub hatch: Srgba,
    pub pillar: Srgba,
    pub beam: Srgba,
    pub shadow: Srgba,
    /// A cell that a partition shields.
    pub shade: Srgba,
    /// A student's collections, where they are drawn on the board.
    pub collections: [Srgba; MOST_DRAWN],
}

const fn hex(rgb: u32) -> Srgba {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Srgba::rgb(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

/// Tiles are light in both themes, with dark letters. The most distinct colours come first.
pub const TILE_FACES: [Srgba; 12] = [
    hex(0xA3C4F3),
    hex(0xF7B088),
    hex(0xB9E28C),
    hex(0xCDB4F6),
    hex(0x8FE3DF),
    hex(0xF5A9C8),
    hex(0xE6E0D0),
    hex(0x5FC48F),
    hex(0xF08080),
    hex(0x8E9BF5),
    hex(0xC9A56B),
    hex(0xDC86E0),
];
/// Marks what the solver is working on. It is light in both themes, like a tile.
pub const HIGHLIGHT_FACE: Srgba = hex(0xFFC857);
pub const TILE_INK: Srgba = hex(0x10151D);

impl Palette {
    const DARK: Self = Self {
        background: hex(0x0F141C),
        panel: hex(0x171E29),
        cell: hex(0x222C3B),
        line: hex(0x36455A),
        text: hex(0xEAF0F8),
        dim: hex(0x93A3B8),
        probe: hex(0x5AB0FF),
        good: hex(0x3DD6A3),
        bad: hex(0xFF7A59),
        focus: hex(0xFFC857),
        on_accent: hex(0x0F141C),
        solid: hex(0x56677F),
        hatch: hex(0x8295AF),
        pillar: hex(0xA3C4F3),
        beam: hex(0xE3B77C),
        shadow: Srgba::new(0.0, 0.0, 0.02, 0.5),
        shade: hex(0x0D1118),
        collections: [hex(0xC4A7FF), hex(0x5FE0E6), hex(0xF59BD0)],
    };

    const LIGHT: Self = Self {
        background: hex(0xF3F5F9),
        panel: hex(0xFFFFFF),
        cell: hex(0xE3E8F0),
        line: hex(0xBFC9D8),
        text: hex(0x141B26),
        dim: hex(0x526075),
        probe: hex(0x0B62C4),
        good: hex(0x067252),
        bad: hex(0xB93512),
        focus: hex(0x8A5A00),
        on_accent: hex(0xFFFFFF),
        solid: hex(0x8493A9),
        hatch: hex(0xC3CDDB),
        pillar: hex(0x5B8BD0),
        beam: hex(0xD39A4A),
        shadow: Srgba::new(0.08, 0.12, 0.2, 0.25),
        shade: hex(0xB4BCC9),
        collections: [hex(0x6B3FC9), hex(0x046C76), hex(0xAB2675)],
    };

    pub fn tone(&self, tone: Tone) -> Srgba {
        match tone {
            Tone::Neutral => self.probe,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }

    /// The colour of a box within a panel.
    pub fn inset(&self) -> Srgba {
        self.background.mix(&self.panel, 0.25)
    }

    /// The colour behind the current line or row.
    pub fn highlight(&self) -> Srgba {
        self.panel.mix(&HIGHLIGHT_FACE, if *self == Self::DARK { 0.14 } else { 0.28 })
    }
}

impl From<Theme> for Palette {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::Dark => Self::DARK,
            Theme::Light => Self::LIGHT,
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        Theme::default().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Srgba, b: Srgba) -> f32 {
        let [a, b] = [a, b].map(|color| color.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_keeps_its_contrast_on_every_background() {
        for it in [Palette::DARK, Palette::LIGHT] {
            for ink in [it.text, it.dim, it.probe, it.good, it.bad, it.focus]
                .into_iter()
                .chain(it.collections)
            {
                for background in [it.background, it.panel, it.cell, it.highlight(), it.on_accent] {
                    assert!(contrast(ink, background) >= 4.5, "{ink:?} on {background:?}");
                }
            }
        }
        assert!(TILE_FACES.iter().all(|face| contrast(TILE_INK, *face) >= 4.5));
    }
}
