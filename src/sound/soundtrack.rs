//! All that is heard in a clip. Like the picture, any moment of it can be worked out by itself.

use std::io;

use super::effect::TimedHit;
use super::limiter::{self, BLOCK, MARGIN};
use super::recording::AudioRecording;
use super::synthesis::LONGEST_SECS;
use super::{SAMPLE_RATE, Stereo, samples_in};

/// What is left of the music, and of the effects, while a voice speaks.
const DUCKED_MUSIC: f32 = 0.28;
const DUCKED_EFFECTS: f32 = 0.5;
/// How long they take to go down before a voice, and to come back after it.
const DUCKING_SECS: f64 = 0.25;
const RETURNING_SECS: f64 = 0.8;
const MUSIC_FADE_IN_SECS: f64 = 1.0;
const MUSIC_FADE_OUT_SECS: f64 = 2.5;

/// Factors on the usual level of each kind of sound.
#[derive(Clone, Copy)]
pub(crate) struct Volumes {
    pub effects: f32,
    pub voice: f32,
    pub music: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { effects: 1.0, voice: 1.0, music: 1.0 }
    }
}

#[derive(Clone)]
pub(crate) struct TimedVoice {
    pub start_secs: f64,
    pub recording: AudioRecording,
}

#[derive(Default)]
pub(crate) struct Soundtrack {
    pub secs: f64,
    /// In the order of their times.
    pub hits: Vec<TimedHit>,
    pub voices: Vec<TimedVoice>,
    /// It loops for as long as the clip lasts.
    pub music: Option<AudioRecording>,
    pub volumes: Volumes,
}

impl Soundtrack {
    /// The `count` samples from sample `first` on. Beyond either end there is silence.
    pub fn samples(&self, first: i64, count: usize) -> io::Result<Vec<Stereo>> {
        let lead = first.rem_euclid(BLOCK as i64) as usize + MARGIN;
        let start = first - lead as i64;
        let mut mix = vec![[0.0; 2]; (lead + count).next_multiple_of(BLOCK) + MARGIN];
        let voices = self.voices_near(start, mix.len());
        self.add_effects(&mut mix, start);
        let mut music = vec![[0.0; 2]; mix.len()];
        self.add_music(&mut music, start)?;
        for ((index, mixed), music) in (start..).zip(&mut mix).zip(music) {
            let secs = index as f64 / f64::from(SAMPLE_RATE);
            let ducking = voices.iter().map(|voice| voice.ducking_at(secs)).fold(0.0, f32::max);
            let effects_gain = self.volumes.effects * (1.0 - ducking * (1.0 - DUCKED_EFFECTS));
            let music_gain = self.music_fade_at(secs) * (1.0 - ducking * (1.0 - DUCKED_MUSIC));
            *mixed = [0, 1].map(|side| mixed[side] * effects_gain + music[side] * music_gain);
        }
        for TimedVoice { start_secs, recording } in voices {
            recording.add_to(&mut mix, samples_in(*start_secs) - start, self.volumes.voice)?;
        }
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

    /// The voices that are heard in a stretch, or that the music ducks for in it.
    fn voices_near(&self, start: i64, count: usize) -> Vec<&TimedVoice> {
        let is_near = |voice: &&TimedVoice| {
            samples_in(voice.start_secs - DUCKING_SECS) <= start + count as i64
                && samples_in(voice.end_secs() + RETURNING_SECS) >= start
        };
        self.voices.iter().filter(is_near).collect()
    }

    fn add_music(&self, mix: &mut [Stereo], start: i64) -> io::Result<()> {
        let Some(music) = &self.music else { return Ok(()) };
        let mut offset = -start.rem_euclid(music.length());
        while offset < mix.len() as i64 {
            music.add_to(mix, offset, self.volumes.music)?;
            offset += music.length();
        }
        Ok(())
    }

    fn music_fade_at(&self, secs: f64) -> f32 {
        smooth(secs / MUSIC_FADE_IN_SECS) * smooth((self.secs - secs) / MUSIC_FADE_OUT_SECS)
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

impl TimedVoice {
    pub fn end_secs(&self) -> f64 {
        self.start_secs + self.recording.secs()
    }

    /// How far other sounds have given way to it, from 0 to 1.
    fn ducking_at(&self, secs: f64) -> f32 {
        let before = (self.start_secs - secs) / DUCKING_SECS;
        let after = (secs - self.end_secs()) / RETURNING_SECS;
        smooth(1.0 - before.max(after))
    }
}

/// Rises gently from 0 to 1 as `progress` does, and is level outside that.
fn smooth(progress: f64) -> f32 {
    let progress = progress.clamp(0.0, 1.0) as f32;
    progress * progress * (3.0 - 2.0 * progress)
}
