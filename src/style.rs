//! The theme, layout, size and file format, as the command line, window and recorder share them.

use std::path::Path;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::locale::{Msg, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    #[default]
    Full,
    /// No bursts, shakes, flowing light or collapses.
    Calm,
}

impl Motion {
    pub fn other(self) -> Self {
        if self == Self::Full { Self::Calm } else { Self::Full }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Layout {
    /// The board, the pseudo-code, the variables, the caption and the timeline.
    #[default]
    Full,
    /// The board and its caption.
    Board,
    /// The board alone.
    Bare,
}

/// The size of a window or a recording, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    const MIN_SIDE: u32 = 180;
    const MAX_SHORTER_SIDE: u32 = 2160;
    const MAX_LONGER_SIDE: u32 = 3840;

    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl std::str::FromStr for Size {
    type Err = Msg;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let sides = text.split_once(['x', 'X', '×']);
        let size = sides
            .and_then(|(width, height)| Some(Self::new(width.parse().ok()?, height.parse().ok()?)));
        let size = size.ok_or(msg!("give-size"))?;
        let shorter = size.width.min(size.height);
        let longer = size.width.max(size.height);
        if shorter < Self::MIN_SIDE {
            return Err(msg!("give-larger-size"));
        }
        if shorter > Self::MAX_SHORTER_SIDE || longer > Self::MAX_LONGER_SIDE {
            return Err(msg!("give-smaller-size"));
        }
        Ok(size)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Mp4,
    Gif,
    Png,
    /// A web page that holds an MP4.
    Html,
}

impl Format {
    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Mp4, Self::Gif, Self::Png, Self::Html]
            .into_iter()
            .find(|it| extension.eq_ignore_ascii_case(it.extension()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Mp4 => "mp4",
            Self::Gif => "gif",
            Self::Png => "png",
            Self::Html => "html",
        }
    }

    pub fn has_sound(self) -> bool {
        matches!(self, Self::Mp4 | Self::Html)
    }

    pub fn default_size(self) -> Size {
        match self {
            Self::Gif => Size::new(800, 450),
            Self::Html => Size::new(1280, 720),
            Self::Mp4 | Self::Png => Size::new(1920, 1080),
        }
    }

    /// A GIF times its frames in hundredths of a second, so 25 fps is exact and 30 is not.
    pub fn default_fps(self) -> u32 {
        if self == Self::Gif { 25 } else { 30 }
    }

    pub fn default_layout(self, size: Size) -> Layout {
        let is_seen_small = matches!(self, Self::Gif | Self::Html);
        if is_seen_small || size.width <= size.height { Layout::Board } else { Layout::Full }
    }
}

/// A value as it is spelt in a command-line flag or a film script.
pub fn flag_value(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|it| it.get_name().to_owned()).unwrap_or_default()
}

impl Theme {
    pub fn other(self) -> Self {
        if self == Self::Dark { Self::Light } else { Self::Dark }
    }
}

/// One of the two panels beside a replay's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReplayPanel {
    Source,
    Data,
}
