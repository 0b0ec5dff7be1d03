//! Operating system services: signals, the console, writing files and watching them.

pub mod cancellation;
pub mod console;
pub mod interrupt;
pub mod output;
pub mod seed;
pub mod watch;
