//! What gridstep asks of the operating system: signals, writing files and watching them.

pub mod cancellation;
pub mod interrupt;
pub mod output;
pub mod seed;
pub mod watch;
