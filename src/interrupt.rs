//! Turns Ctrl-C into a flag, so that long work can clean up before it stops.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

static REQUESTED: AtomicBool = AtomicBool::new(false);
static ON_REQUEST: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// From now on, Ctrl-C and a request to terminate only set the flag.
pub fn catch() {
    // This fails only if a handler is already there, which then stays in charge.
    let _ = ctrlc::set_handler(request);
}

/// As [`catch`], and `alert` is called too: a sleeping window looks at no flag.
pub fn catch_and(alert: impl Fn() + Send + Sync + 'static) {
    ON_REQUEST.get_or_init(|| Box::new(alert));
    catch();
}

pub fn request() {
    REQUESTED.store(true, Ordering::Relaxed);
    if let Some(alert) = ON_REQUEST.get() {
        alert();
    }
}

pub fn is_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

/// Why a command stopped short.
#[derive(Debug)]
pub enum Stop {
    Interrupted,
    Failed(crate::input::Problem),
}

impl From<crate::input::Problem> for Stop {
    fn from(problem: crate::input::Problem) -> Self {
        Self::Failed(problem)
    }
}

impl From<crate::locale::Msg> for Stop {
    fn from(cause: crate::locale::Msg) -> Self {
        Self::Failed(crate::input::Problem::error(cause))
    }
}

pub fn check() -> Result<(), Stop> {
    if is_requested() { Err(Stop::Interrupted) } else { Ok(()) }
}
