//! Makes each effect from a few decaying sine waves, as struck wood or glass does.

use std::collections::HashMap;
use std::f32::consts::{PI, TAU};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::SAMPLE_RATE;
use super::effect::Effect;

/// No effect lasts longer.
pub const LONGEST_SECS: f64 = 2.0;
/// A strike swells for this long, so that it starts without a click.
const ATTACK_SECS: f32 = 0.002;
/// A strike ends after this many times its slowest decay, by when it is 60 dB down.
const DECAYS: f32 = 7.0;
/// How many notes a run of matches climbs before it starts again.
const MATCH_NOTES: usize = 8;
const CLATTER_NOTES: usize = 6;

/// One of the frequencies at which a struck thing rings.
struct Overtone {
    /// Its frequency, as a multiple of the note's.
    ratio: f32,
    level: f32,
    decay_secs: f32,
}

const fn overtone(ratio: f32, level: f32, decay_secs: f32) -> Overtone {
    Overtone { ratio, level, decay_secs }
}

struct Material {
    /// The one that rings longest comes first.
    overtones: &'static [Overtone],
    /// How far from its note it starts, as a share of the frequency. It settles within moments.
    bend: f32,
}

const BLOCK: Material = Material {
    overtones: &[overtone(1.0, 1.0, 0.02), overtone(2.4, 0.4, 0.009), overtone(4.1, 0.12, 0.005)],
    bend: 0.0,
};
const BAR: Material = Material {
    overtones: &[overtone(1.0, 1.0, 0.14), overtone(3.0, 0.12, 0.04), overtone(4.0, 0.15, 0.025)],
    bend: 0.0,
};
const GLASS: Material = Material {
    overtones: &[overtone(1.0, 1.0, 0.2), overtone(2.0, 0.2, 0.1), overtone(2.76, 0.1, 0.04)],
    bend: 0.0,
};
const BUBBLE: Material = Material { overtones: &[overtone(1.0, 1.0, 0.018)], bend: -0.6 };
/// Its upper overtones are what a phone's speaker can play of it.
const TIMBER: Material = Material {
    overtones: &[overtone(1.0, 1.0, 0.07), overtone(2.0, 0.5, 0.04), overtone(4.3, 0.4, 0.018)],
    bend: 0.5,
};

struct Strike {
    start_secs: f32,
    material: &'static Material,
    /// Steps of the C major pentatonic scale from middle C, five to an octave.
    note: usize,
    /// Octaves by which the note is lowered.
    lowered: i32,
    level: f32,
}

fn strike(material: &'static Material, note: usize, level: f32) -> Strike {
    Strike { start_secs: 0.0, material, note, lowered: 0, level }
}

fn strikes_of(effect: Effect) -> Vec<Strike> {
    let after = |start_secs, strike| Strike { start_secs, ..strike };
    match effect {
        Effect::Tick => vec![strike(&BLOCK, 9, 0.08)],
        Effect::Knock => vec![strike(&BLOCK, 0, 0.22), strike(&BLOCK, 3, 0.1)],
        Effect::Ping => vec![strike(&GLASS, 8, 0.07)],
        Effect::Match(note) => {
            vec![strike(&BUBBLE, 5, 0.18), after(0.01, strike(&BAR, 5 + note, 0.2))]
        }
        Effect::Thud => {
            vec![Strike { lowered: 1, ..strike(&TIMBER, 0, 0.25) }, strike(&BLOCK, 2, 0.08)]
        }
        Effect::Clatter(note) => vec![
            strike(&BLOCK, 1 + note, 0.2),
            Strike { lowered: 1, ..strike(&TIMBER, note / 2, 0.06) },
        ],
        Effect::Good => vec![strike(&GLASS, 8, 0.12), after(0.09, strike(&GLASS, 10, 0.13))],
        Effect::Bad => vec![strike(&BAR, 2, 0.2), after(0.12, strike(&BAR, 0, 0.22))],
        Effect::Answer => {
            let notes = [(0.0, 5), (0.08, 7), (0.16, 8), (0.24, 10)];
            notes.map(|(secs, note)| after(secs, strike(&GLASS, note, 0.12))).into()
        }
    }
}

impl Strike {
    fn hertz(&self) -> f32 {
        const MIDDLE_C_HERTZ: f32 = 261.63;
        const SEMITONES: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];
        let octaves =
            (self.note / 5) as f32 - self.lowered as f32 + SEMITONES[self.note % 5] / 12.0;
        MIDDLE_C_HERTZ * octaves.exp2()
    }

    fn add_to(&self, samples: &mut Vec<f32>) {
        const BEND_SECS: f32 = 0.015;
        let Material { overtones, bend } = self.material;
        let rate = SAMPLE_RATE as f32;
        let first = (self.start_secs * rate) as usize;
        let count = (overtones[0].decay_secs * DECAYS * rate) as usize;
        samples.resize(samples.len().max(first + count), 0.0);
        let hertz = self.hertz();
        for (index, sample) in samples[first..][..count].iter_mut().enumerate() {
            let secs = index as f32 / rate;
            let phase = TAU * hertz * (secs + bend * BEND_SECS * (1.0 - (-secs / BEND_SECS).exp()));
            let ringing =
                |it: &Overtone| it.level * (phase * it.ratio).sin() * (-secs / it.decay_secs).exp();
            let attack = 0.5 - 0.5 * (PI * (secs / ATTACK_SECS).min(1.0)).cos();
            let ending = 1.0 - (index as f32 / count as f32).powi(8);
            *sample += self.level * attack * ending * overtones.iter().map(ringing).sum::<f32>();
        }
    }
}

impl Effect {
    /// Its samples, which are made the first time that they are needed.
    pub(crate) fn samples(self) -> Arc<[f32]> {
        static MADE: LazyLock<Mutex<HashMap<Effect, Arc<[f32]>>>> = LazyLock::new(Mutex::default);
        let effect = match self {
            Self::Match(number) => Self::Match(number % MATCH_NOTES),
            // Uneven strides, so that a run of them is not heard as a scale.
            Self::Clatter(number) => Self::Clatter(number * (number + 3) / 2 % CLATTER_NOTES),
            other => other,
        };
        let make = || {
            let mut samples = Vec::new();
            strikes_of(effect).iter().for_each(|strike| strike.add_to(&mut samples));
            samples.into()
        };
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(made.entry(effect).or_insert_with(make))
    }
}
