//! A seed that differs from one call to the next.

/// A seed from the clock, of at most six digits so that it can be read off the screen.
pub fn fresh_seed() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() % 1_000_000) as u64
}
