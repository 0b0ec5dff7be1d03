//! Work on a thread of its own, which wakes a sleeping app when it has something to say.

use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use bevy::prelude::*;

/// Does nothing unless the app sleeps between frames.
#[derive(Resource, Clone, Default)]
pub struct Waker(pub Option<Arc<dyn Fn() + Send + Sync>>);

/// The thread's end of a job.
pub struct Reporter<T> {
    sender: mpsc::Sender<T>,
    waker: Waker,
}

impl<T> Reporter<T> {
    /// False once nobody is listening.
    pub fn send(&self, news: T) -> bool {
        let is_heard = self.sender.send(news).is_ok();
        self.waker.0.iter().for_each(|wake| wake());
        is_heard
    }
}

pub struct Job<T>(Mutex<mpsc::Receiver<T>>);

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let reporter = Reporter { sender, waker: waker.clone() };
        std::thread::spawn(move || work(&reporter));
        Self(Mutex::new(receiver))
    }

    pub fn finished(result: T) -> Self {
        let (sender, receiver) = mpsc::channel();
        sender.send(result).expect("the receiver is still here");
        Self(Mutex::new(receiver))
    }

    pub fn poll(&mut self) -> Option<T> {
        self.0.get_mut().ok()?.try_recv().ok()
    }

    /// Waits about a frame, so that quick work shows in the frame that asked for it.
    pub fn poll_patiently(&mut self) -> Option<T> {
        self.0.get_mut().ok()?.recv_timeout(Duration::from_millis(25)).ok()
    }
}
