//! Tests of the whole program and of the public API. They share one binary, which links Bevy once.
//!
//! Those that need a display, a renderer or a compiler fail when it is missing: `scripts/test`
//! installs them all.

mod check;
mod commands;
#[cfg(target_os = "linux")]
mod desktop;
mod films;
#[cfg(target_os = "linux")]
mod page;
mod pictures;
mod plugin;
mod record;
mod released;
mod replay;
mod sound;
mod structure;
mod support;
#[cfg(target_os = "linux")]
mod systems;
#[cfg(target_os = "linux")]
mod window;
