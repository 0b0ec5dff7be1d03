//! Encodes a segment, the frames from one key frame to the next, on a thread of its own.
//!
//! Each segment has a new encoder, so its bytes do not depend on how many run in parallel.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::JoinHandle;

use super::h264::new_encoder;
use super::planes::{Patch, Planes};
use super::repeat::Repeater;
use crate::style::Size;

/// The H.264 bytes of each frame of a segment.
type Encoded = Result<Vec<Vec<u8>>, openh264::Error>;

/// Counts the bytes of the patches that wait for an encoder, to limit their memory.
#[derive(Default)]
pub struct Backlog {
    bytes: Mutex<usize>,
    shrunk: Condvar,
}

/// A patch that counts towards the backlog until it is dropped.
struct QueuedPatch {
    patch: Patch,
    backlog: Arc<Backlog>,
}

impl QueuedPatch {
    /// Blocks while the backlog is full, so that drawing cannot run far ahead of encoding.
    fn new(patch: Patch, backlog: &Arc<Backlog>) -> Self {
        const MOST_BYTES: usize = 128 << 20;
        let bytes = backlog.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        let room = backlog.shrunk.wait_while(bytes, |bytes| *bytes > MOST_BYTES);
        *room.unwrap_or_else(PoisonError::into_inner) += patch.bytes();
        Self { patch, backlog: Arc::clone(backlog) }
    }
}

impl Drop for QueuedPatch {
    fn drop(&mut self) {
        *self.backlog.bytes.lock().unwrap_or_else(PoisonError::into_inner) -= self.patch.bytes();
        self.backlog.shrunk.notify_one();
    }
}

pub struct SegmentEncoder {
    /// `None` once the segment has all its frames.
    patches: Option<Sender<QueuedPatch>>,
    encoding: JoinHandle<Encoded>,
}

impl SegmentEncoder {
    pub fn begin(key_frame: Planes, size: Size, fps: u32) -> std::io::Result<Self> {
        let (sender, patches) = mpsc::channel();
        let encoding =
            std::thread::Builder::new().spawn(move || encode(key_frame, patches, size, fps))?;
        Ok(Self { patches: Some(sender), encoding })
    }

    pub fn add(&self, patch: Patch, backlog: &Arc<Backlog>) {
        if let Some(patches) = &self.patches {
            // Sending fails only if the encoder has failed, and `finish` reports that.
            let _ = patches.send(QueuedPatch::new(patch, backlog));
        }
    }

    pub fn close(&mut self) {
        self.patches = None;
    }

    pub fn is_done(&self) -> bool {
        self.encoding.is_finished()
    }

    pub fn finish(mut self) -> Encoded {
        self.close();
        self.encoding.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn encode(mut planes: Planes, patches: Receiver<QueuedPatch>, size: Size, fps: u32) -> Encoded {
    let mut encoder = new_encoder(fps)?;
    let mut frames = vec![encoder.encode(&planes.source())?.to_vec()];
    let mut repeater = Repeater::after(&frames[0], size);
    for queued in patches {
        if let Some(repeater) = &mut repeater
            && queued.patch.bytes() == 0
        {
            frames.push(repeater.repeat());
            continue;
        }
        planes.paste(&queued.patch);
        let frame = encoder.encode(&planes.source())?.to_vec();
        match &mut repeater {
            Some(repeater) => frames.push(repeater.renumber(&frame)),
            None => frames.push(frame),
        }
    }
    Ok(frames)
}
