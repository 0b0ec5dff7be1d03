//! All that is heard in a clip. Like the picture, any moment of it can be worked out by itself.

use std::io;

use super::effect::TimedHit;
use super::limiter::{self, BLOCK, MARGIN};
use super::synthesis::LONGEST_SECS;
use super::{Stereo, samples_in};

pub(crate) struct Soundtrack {
    pub secs: f64,
    /// In the order of their times.
    pub hits: Vec<TimedHit>,
}

impl Soundtrack {
    /// The `count` samples from sample `first` on. Beyond either end there is silence.
    pub fn samples(&self, first: i64, count: usize) -> io::Result<Vec<Stereo>> {
        let lead = first.rem_euclid(BLOCK as i64) as usize + MARGIN;
        let start = first - lead as i64;
        let mut mix = vec![[0.0; 2]; (lead + count).next_multiple_of(BLOCK) + MARGIN];
        self.add_effects(&mut mix, start);
        self.fade_end(&mut mix, start);
        limiter::limit(&mut mix);
        Ok(mix[lead..][..count].into())
    }

    fn add_effects(&self, mix: &mut [Stereo], start: i64) {
        let begun_by = |sample| self.hits.partition_point(|it| samples_in(it.secs) < sample);
        let heard = begun_by(start - samples_in(LONGEST_SECS))..begun_by(start + mix.len() as i64);
        for TimedHit { secs, hit } in &self.hits[heard] {
            let offset = samples_in(*secs) - start;
            let samples = hit.effect.samples();
            let own = samples.iter().skip((-offset).max(0) as usize);
            for (mixed, sample) in mix.iter_mut().skip(offset.max(0) as usize).zip(own) {
                *mixed = mixed.map(|side| side + sample * hit.strength);
            }
        }
    }

    /// A sound that the clip's end cut off would click.
    fn fade_end(&self, mix: &mut [Stereo], start: i64) {
        const FADE_SECS: f64 = 0.02;
        let end = samples_in(self.secs);
        let length = samples_in(FADE_SECS) as f32;
        for (index, mixed) in (start..).zip(mix) {
            let gain = ((end - index) as f32 / length).clamp(0.0, 1.0);
            *mixed = mixed.map(|side| side * gain);
        }
    }
}
