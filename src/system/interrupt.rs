//! Turns Ctrl-C into a flag, so that long work can clean up before it stops.

use std::cell::RefCell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::Scope;

use super::cancellation::Cancellation;
use crate::locale::Msg;
use crate::problem::Problem;

static REQUESTED: AtomicBool = AtomicBool::new(false);
static ON_REQUEST: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

thread_local! {
    /// The cancellation flag of the job that this thread works for.
    static THREAD_CANCELLATION: RefCell<Cancellation> = RefCell::default();
}

/// From now on, Ctrl-C, a request to terminate and a closing console only set the flag.
pub fn catch() {
    // This fails only if a handler is already there, which then stays in charge.
    let _ = ctrlc::set_handler(request);
    super::console::delay_closing(request);
}

/// Like [`catch`], but also calls `alert`, because a sleeping window does not poll the flag.
pub fn catch_with_alert(alert: impl Fn() + Send + Sync + 'static) {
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

/// Why a command or a job ended without a result.
#[derive(Debug)]
pub enum StopReason {
    Interrupted,
    Failed(Problem),
}

impl From<Problem> for StopReason {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

impl From<Msg> for StopReason {
    fn from(cause: Msg) -> Self {
        Self::Failed(Problem::error(cause))
    }
}

/// Makes [`check`] fail on this thread once `cancellation` is requested.
pub fn set_thread_cancellation(cancellation: Cancellation) {
    THREAD_CANCELLATION.set(cancellation);
}

/// Runs work on a thread that shares this thread's cancellation. The returned closure joins it.
pub fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> impl FnOnce() -> T {
    let cancellation = THREAD_CANCELLATION.with_borrow(Cancellation::clone);
    let thread = scope.spawn(move || {
        set_thread_cancellation(cancellation);
        work()
    });
    || thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Runs `first` on this thread and `second` on another, and waits for both.
pub fn run_both<A, B: Send>(
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    std::thread::scope(|scope| {
        let join = spawn(scope, second);
        (first(), join())
    })
}

/// Does the work for each of a few items on a thread of its own, and keeps their order.
pub fn map_in_parallel<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.into_iter().map(|item| spawn(scope, || work(item))).collect();
        threads.into_iter().map(|join| join()).collect()
    })
}

/// Fails if the user has pressed Ctrl-C, or this thread's job is cancelled.
pub fn check() -> Result<(), StopReason> {
    let is_cancelled = THREAD_CANCELLATION.with_borrow(Cancellation::is_requested);
    if is_requested() || is_cancelled { Err(StopReason::Interrupted) } else { Ok(()) }
}
