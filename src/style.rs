//! The choices of look that the command line, the window and the recorder share.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Layout {
    /// The board, the pseudo-code, the variables, the caption and the timeline.
    #[default]
    Full,
    /// The board and its caption.
    Board,
}

/// In pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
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
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let sides = text.split_once(['x', 'X', '×']);
        let size = sides
            .and_then(|(width, height)| Some(Self::new(width.parse().ok()?, height.parse().ok()?)));
        let size = size.ok_or("give WIDTHxHEIGHT, such as 1280x720")?;
        let (shorter, longer) = (size.width.min(size.height), size.width.max(size.height));
        if shorter < 180 {
            return Err("each side must be at least 180");
        }
        if shorter > 2160 || longer > 3840 {
            return Err("the largest size is 3840x2160, or 2160x3840");
        }
        Ok(size)
    }
}
