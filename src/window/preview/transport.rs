//! A film's playhead, which takes the same playback commands as a case's.

use crate::film::Film;
use crate::playback::{Heading, Playback, PlaybackCommand};

pub struct Transport {
    pub secs: f64,
    pub playing: Option<Heading>,
    pub speed: f64,
}

impl Transport {
    pub fn playing() -> Self {
        Self { secs: 0.0, playing: Some(Heading::Forwards), speed: 1.0 }
    }

    pub fn apply(&mut self, command: PlaybackCommand, film: &Film) {
        use PlaybackCommand::*;
        match command {
            TogglePlay(heading) if self.playing != Some(heading) => {
                let [start, end] = if heading == Heading::Forwards {
                    [0.0, film.secs()]
                } else {
                    [film.secs(), 0.0]
                };
                if self.secs == end {
                    self.secs = start;
                }
                self.playing = Some(heading);
            }
            TogglePlay(_) | Pause => self.playing = None,
            Step(count) => {
                let heading = if count > 0 { Heading::Forwards } else { Heading::Backwards };
                for _ in 0..count.unsigned_abs() {
                    self.secs = film.next_rest_secs(self.secs, heading);
                }
                self.playing = None;
            }
            Chapter(heading) | Event(heading) => {
                self.secs = film.next_scene_secs(self.secs, heading);
                self.playing = None;
            }
            Seek(step) => self.secs = if step == 0 { 0.0 } else { film.secs() },
            Faster => self.speed = (self.speed * 2.0).min(*Playback::SPEEDS.end()),
            Slower => self.speed = (self.speed / 2.0).max(*Playback::SPEEDS.start()),
            MarkIn | MarkOut | ToggleLoop => {}
        }
    }

    pub fn advance(&mut self, secs: f64, film: &Film) {
        let Some(heading) = self.playing else { return };
        let moved =
            self.secs + secs * self.speed * if heading == Heading::Forwards { 1.0 } else { -1.0 };
        self.secs = moved.clamp(0.0, film.secs());
        if moved != self.secs {
            self.playing = None;
        }
    }
}
