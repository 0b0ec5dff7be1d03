//! Plays a mixer on the system's output device, which is open only while there is sound.
//!
//! A device that is missing or unplugged costs only the sound. It is looked for again later.

use std::collections::VecDeque;
use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bevy::prelude::Resource;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, OutputCallbackInfo};

use super::mixer::Mixer;
use crate::sound::{RateConverter, SAMPLE_RATE};

const CHECK_INTERVAL: Duration = Duration::from_millis(100);
/// The device stays open through a gap this long, since opening it takes a moment.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Resource, Default)]
pub struct Speakers {
    mixer: Arc<Mutex<Mixer>>,
    /// Wakes the thread that opens the device. Without one, as in tests, nothing is played.
    waker: Option<SyncSender<()>>,
}

impl Speakers {
    pub fn on_default_device() -> Self {
        let mixer = Arc::<Mutex<Mixer>>::default();
        let (waker, wakings) = mpsc::sync_channel(1);
        let shared = Arc::clone(&mixer);
        let thread = std::thread::Builder::new().spawn(move || play_when_woken(&wakings, &shared));
        Self { mixer, waker: thread.ok().map(|_| waker) }
    }

    /// Changes what is playing.
    pub fn mix<T>(&self, change: impl FnOnce(&mut Mixer) -> T) -> T {
        let mut mixer = lock(&self.mixer);
        let result = change(&mut mixer);
        if let Some(waker) = self.waker.as_ref().filter(|_| !mixer.is_silent()) {
            // The channel is full if the thread has been told already.
            let _ = waker.try_send(());
        }
        result
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

fn play_when_woken(wakings: &Receiver<()>, mixer: &Arc<Mutex<Mixer>>) {
    while wakings.recv().is_ok() {
        if lock(mixer).is_silent() {
            continue;
        }
        // ALSA would print a dozen lines for a missing device.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        if play_until_silent(mixer).is_err() {
            std::thread::sleep(RETRY_INTERVAL);
            // What was to be heard meanwhile would now come late, and all at once.
            *lock(mixer) = Mixer::default();
        }
    }
}

fn play_until_silent(mixer: &Arc<Mutex<Mixer>>) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("no device")?;
    let config = device.default_output_config()?.config();
    if config.sample_rate == 0 || config.channels == 0 {
        return Err("no format".into());
    }
    let mut feed = DeviceFeed {
        mixer: Arc::clone(mixer),
        converter: RateConverter::new(SAMPLE_RATE, config.sample_rate, 2),
        ready: VecDeque::new(),
        channels: config.channels.into(),
    };
    let has_failed = Arc::new(AtomicBool::new(false));
    let failure = Arc::clone(&has_failed);
    let note_failure = move |error: cpal::Error| {
        let goes_on = matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        );
        failure.fetch_or(!goes_on, Ordering::Relaxed);
    };
    let fill = move |output: &mut [f32], _: &OutputCallbackInfo| feed.fill(output);
    let stream = device.build_output_stream(config, fill, note_failure, None)?;
    stream.play()?;

    let mut last_heard = Instant::now();
    while last_heard.elapsed() < LONGEST_SILENCE {
        std::thread::sleep(CHECK_INTERVAL);
        if has_failed.load(Ordering::Relaxed) {
            return Err("the device has gone".into());
        }
        if !lock(mixer).is_silent() {
            last_heard = Instant::now();
        }
    }
    Ok(())
}

/// Gives the mixer's sound the device's own rate and channels.
struct DeviceFeed {
    mixer: Arc<Mutex<Mixer>>,
    converter: RateConverter,
    /// Left and right in turn, at the device's rate.
    ready: VecDeque<f32>,
    channels: usize,
}

impl DeviceFeed {
    fn fill(&mut self, output: &mut [f32]) {
        for moment in output.chunks_mut(self.channels) {
            while self.ready.is_empty() {
                let block = lock(&self.mixer).next_block();
                self.ready.extend(self.converter.convert(block.as_flattened()));
            }
            let [left, right] = [(); 2].map(|()| self.ready.pop_front().unwrap_or(0.0));
            moment.fill(0.0);
            match moment {
                [first, second, ..] => [*first, *second] = [left, right],
                _ => moment.fill(left.midpoint(right)),
            }
        }
    }
}
