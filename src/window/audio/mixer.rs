//! What the window is playing now: effects as they are struck, and a film's soundtrack.

use std::sync::Arc;

use crate::sound::{Hit, Soundtrack, Stereo, samples_in};

/// The soundtrack jumps to the picture's time once the two are this far apart.
const MOST_DRIFT_SECS: f64 = 0.25;
/// How many samples are mixed at a time. A soundtrack fades in and out over one such block.
const BLOCK: usize = 512;

struct RingingEffect {
    samples: Arc<[f32]>,
    strength: f32,
    played: usize,
}

struct PlayingTrack {
    soundtrack: Arc<Soundtrack>,
    /// The next sample to play.
    position: i64,
    has_begun: bool,
    is_ending: bool,
}

#[derive(Default)]
pub struct Mixer {
    effects: Vec<RingingEffect>,
    /// The one that is playing, after any that are fading out.
    tracks: Vec<PlayingTrack>,
}

impl Mixer {
    pub fn strike(&mut self, Hit { effect, strength }: Hit) {
        self.effects.push(RingingEffect { samples: effect.samples(), strength, played: 0 });
    }

    /// Plays a soundtrack from `secs` on, unless it is about there already.
    pub fn follow(&mut self, soundtrack: &Arc<Soundtrack>, secs: f64) {
        let position = samples_in(secs);
        let is_in_step = self.tracks.last().is_some_and(|track| {
            !track.is_ending
                && Arc::ptr_eq(&track.soundtrack, soundtrack)
                && (track.position - position).abs() < samples_in(MOST_DRIFT_SECS)
        });
        if !is_in_step {
            self.stop_soundtrack();
            let soundtrack = Arc::clone(soundtrack);
            self.tracks.push(PlayingTrack {
                soundtrack,
                position,
                has_begun: false,
                is_ending: false,
            });
        }
    }

    pub fn stop_soundtrack(&mut self) {
        self.tracks.retain(|track| track.has_begun);
        self.tracks.iter_mut().for_each(|track| track.is_ending = true);
    }

    pub fn is_silent(&self) -> bool {
        self.effects.is_empty() && self.tracks.is_empty()
    }

    pub fn next_block(&mut self) -> [Stereo; BLOCK] {
        let mut block = [[0.0; 2]; BLOCK];
        for track in &mut self.tracks {
            // A temporary file that has become unreadable costs only the sound.
            let samples = track.soundtrack.samples(track.position, BLOCK).unwrap_or_default();
            let [start, end] = [track.has_begun, !track.is_ending].map(f32::from);
            for (index, (mixed, sample)) in block.iter_mut().zip(samples).enumerate() {
                let gain = start + (end - start) * index as f32 / BLOCK as f32;
                *mixed = [0, 1].map(|side| mixed[side] + sample[side] * gain);
            }
            track.position += BLOCK as i64;
            track.has_begun = true;
        }
        for effect in &mut self.effects {
            for (mixed, sample) in block.iter_mut().zip(&effect.samples[effect.played..]) {
                *mixed = mixed.map(|side| (side + sample * effect.strength).clamp(-1.0, 1.0));
            }
            effect.played += BLOCK;
        }
        self.tracks.retain(|track| !track.is_ending);
        self.effects.retain(|effect| effect.played < effect.samples.len());
        block
    }
}
