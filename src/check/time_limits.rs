//! Lets tests stretch the time limits that gridstep sets itself.
//!
//! Shrinking, diagnosis and the like give up after a while, so that a report comes soon. On a busy
//! machine that would change what a test sees, so tests multiply those limits by
//! `GRIDSTEP_TIME_SCALE`. The user's own `--timeout` is never stretched.

use std::sync::LazyLock;
use std::time::Duration;

/// Unit tests share one process, and so cannot set the variable.
const DEFAULT_SCALE: u8 = if cfg!(test) { 20 } else { 1 };

static SCALE: LazyLock<u8> = LazyLock::new(|| {
    let asked = std::env::var("GRIDSTEP_TIME_SCALE").ok().and_then(|text| text.parse().ok());
    asked.unwrap_or(DEFAULT_SCALE).max(1)
});

pub fn scaled(limit: Duration) -> Duration {
    limit * u32::from(*SCALE)
}
