//! The frame around the features: the real window, its adapter, its header and quitting.

pub mod areas;
pub mod display;
pub mod first_frame;
pub mod graphics;
pub mod header;
pub mod idle;
#[cfg(target_os = "macos")]
pub mod macos_menu;
pub mod quit;
