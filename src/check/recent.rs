//! A costly reading that threads share for a while.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

pub struct Recent<T> {
    lifetime: Duration,
    latest: Mutex<Option<Reading<T>>>,
}

struct Reading<T> {
    value: T,
    taken: Instant,
}

impl<T: Clone> Recent<T> {
    pub const fn lasting(lifetime: Duration) -> Self {
        Self { lifetime, latest: Mutex::new(None) }
    }

    /// The latest value, or a new one if that is too old. Other threads wait for `read` to finish.
    pub fn get<E>(&self, read: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(reading) = latest.as_ref().filter(|it| it.taken.elapsed() < self.lifetime) {
            return Ok(reading.value.clone());
        }
        let value = read()?;
        *latest = Some(Reading { value: value.clone(), taken: Instant::now() });
        Ok(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_shared_until_it_is_too_old_and_an_error_is_not_kept() {
        let readings = [Err("none"), Ok(1), Ok(2)];
        let got = |recent: Recent<i32>| readings.map(|reading| recent.get(|| reading));
        assert_eq!(got(Recent::lasting(Duration::MAX)), [Err("none"), Ok(1), Ok(1)]);
        assert_eq!(got(Recent::lasting(Duration::ZERO)), readings);
    }
}
