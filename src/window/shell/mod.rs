//! The application shell: the system's window, its graphics adapter, the header, quitting, and the
//! files that scripts read to drive the window.

pub mod areas;
pub mod display;
pub mod first_frame;
pub mod graphics;
pub mod header;
pub mod idle;
#[cfg(target_os = "macos")]
pub mod macos_menu;
mod present;
pub mod quit;
pub mod stuck_keys;
#[cfg(target_os = "linux")]
mod x11_output;
