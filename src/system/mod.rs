//! What gridstep asks of the operating system: signals, its console, writing files and watching them.

pub mod cancellation;
pub mod console;
pub mod interrupt;
pub mod output;
pub mod seed;
pub mod watch;
