//! Turns Ctrl-C into a flag, so that long work can clean up before it stops.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::locale::Msg;
use crate::problem::Problem;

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
    Failed(Problem),
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

impl From<Msg> for Stop {
    fn from(cause: Msg) -> Self {
        Self::Failed(Problem::error(cause))
    }
}

pub fn check() -> Result<(), Stop> {
    if is_requested() { Err(Stop::Interrupted) } else { Ok(()) }
}
