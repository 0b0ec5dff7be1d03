//! The commands that start Bevy.

mod clip;
mod pictures;
mod record;
mod window;

pub(super) use self::record::record;
pub(super) use self::window::{open_checked, open_window};
