//! Work on a thread of its own. It ends in a result, a failure or a cancellation.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;

use crate::locale::msg;
use crate::model::Cancellation;
use crate::problem::Problem;
use crate::system::interrupt;

/// Wakes the app from another thread. It is empty in an app that never sleeps between frames.
#[derive(Resource, Clone, Default)]
pub struct Waker(pub Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }
}

/// A handle to work on another thread. Dropping it cancels the work.
pub struct Job<T> {
    result: Mutex<Receiver<Result<T, Problem>>>,
    cancellation: Cancellation,
    has_been_waited_for: bool,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, and wakes the app when it ends. Long work should check the cancellation.
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Cancellation) -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let job = Self::with_receiver(receiver);
        let waker = waker.clone();
        let cancellation = job.cancellation.clone();
        let started = std::thread::Builder::new().spawn(move || {
            interrupt::set_thread_cancellation(cancellation.clone());
            let result = catch_unwind(AssertUnwindSafe(|| work(&cancellation)));
            // Nobody is listening to a job that was cancelled.
            if sender.send(result.map_err(|panic| failure(panic_message(panic)))).is_ok() {
                waker.wake();
            }
        });
        match started {
            Ok(_) => job,
            Err(error) => Self::ended(Err(failure(error.to_string()))),
        }
    }

    /// A job that has its result already.
    pub fn ended(result: Result<T, Problem>) -> Self {
        let (sender, receiver) = mpsc::channel();
        sender.send(result).expect("the receiver is still here");
        Self::with_receiver(receiver)
    }

    fn with_receiver(receiver: Receiver<Result<T, Problem>>) -> Self {
        Self { result: Mutex::new(receiver), cancellation: default(), has_been_waited_for: false }
    }

    /// The result, or `None` while the work runs. The caller drops a job that has ended.
    pub fn poll(&mut self) -> Option<Result<T, Problem>> {
        self.wait(Duration::ZERO)
    }

    /// Cancels the work, and waits up to `timeout` for it to clean up after itself.
    pub fn cancel_and_wait(&mut self, timeout: Duration) {
        self.cancellation.request();
        self.wait(timeout);
    }

    /// Blocks for up to `timeout` on the first call, and only polls on later ones.
    pub fn wait_once(&mut self, timeout: Duration) -> Option<Result<T, Problem>> {
        if self.has_been_waited_for {
            return self.poll();
        }
        self.has_been_waited_for = true;
        self.wait(timeout)
    }

    fn wait(&mut self, timeout: Duration) -> Option<Result<T, Problem>> {
        let receiver = self.result.get_mut().unwrap_or_else(PoisonError::into_inner);
        match receiver.recv_timeout(timeout) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(error) => Some(Err(failure(error.to_string()))),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancellation.request();
    }
}

fn failure(why: String) -> Problem {
    Problem::error(msg!("job-failed", why = why)).with_hint(msg!("mend-job-failed"))
}

pub fn panic_message(panic: Box<dyn Any + Send>) -> String {
    match panic.downcast::<String>() {
        Ok(message) => *message,
        Err(panic) => panic.downcast_ref::<&str>().copied().unwrap_or_default().to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEADLINE: Duration = Duration::from_secs(60);

    #[test]
    fn a_panic_ends_the_job_in_a_failure_and_wakes_the_app() {
        let (sender, woken) = mpsc::channel();
        let waker = Waker(Some(Arc::new(move || sender.send(()).unwrap())));
        let mut job: Job<()> = Job::spawn(&waker, |_| panic!("out of cheese"));
        woken.recv_timeout(DEADLINE).unwrap();
        assert!(job.poll().unwrap().unwrap_err().to_string().contains("out of cheese"));
    }

    #[test]
    fn only_the_first_wait_for_a_job_blocks() {
        let (_never_sent, blocked) = mpsc::channel::<()>();
        let mut job = Job::spawn(&default(), move |_| blocked.recv_timeout(DEADLINE));
        assert!(job.wait_once(Duration::from_millis(1)).is_none());
        // A wait this long would see the work end.
        assert!(job.wait_once(2 * DEADLINE).is_none());
    }

    #[test]
    fn dropping_a_job_cancels_its_work() {
        let (sender, handed_over) = mpsc::channel();
        let job = Job::spawn(&default(), move |cancellation| sender.send(cancellation.clone()));
        let cancellation = handed_over.recv_timeout(DEADLINE).unwrap();
        assert!(!cancellation.is_requested());
        drop(job);
        assert!(cancellation.is_requested());
    }
}
