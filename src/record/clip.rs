//! What a recording consists of: its format, and what each of its frames shows.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::playback::{Pace, Playhead, Schedule, Tempo};
use crate::puzzle::StepRange;
use crate::puzzles::Lineup;
use crate::style::{Layout, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Mp4,
    Gif,
    Png,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Mp4, Self::Gif, Self::Png]
            .into_iter()
            .find(|it| extension.eq_ignore_ascii_case(it.extension()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Mp4 => "mp4",
            Self::Gif => "gif",
            Self::Png => "png",
        }
    }

    pub fn default_size(self) -> Size {
        if self == Self::Gif { Size::new(800, 450) } else { Size::new(1920, 1080) }
    }

    /// A GIF counts in hundredths of a second, in which 25 a second is exact and 30 is not.
    pub fn default_fps(self) -> u32 {
        if self == Self::Gif { 25 } else { 30 }
    }

    pub fn default_layout(self, size: Size) -> Layout {
        if self == Self::Gif || size.width <= size.height { Layout::Board } else { Layout::Full }
    }
}

#[derive(Clone, Copy)]
pub enum Length {
    AtSpeed(f64),
    Secs(f64),
}

/// All that differs from one frame to the next.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub playhead: Playhead,
    pub card_opacity: f32,
}

impl Frame {
    pub fn still(step: usize) -> Self {
        Self { playhead: Playhead::resting(step), card_opacity: 0.0 }
    }
}

/// A title card, a look at the first state, the steps, and a last look at the answer.
pub struct Timing {
    pub schedule: Schedule,
    pub fps: u32,
    pub card_secs: f64,
    /// When the first step starts.
    pub start_secs: f64,
    pub total_secs: f64,
}

impl Timing {
    pub fn new(
        lineup: &Lineup,
        range: StepRange,
        tempo: Tempo,
        length: Length,
        fps: u32,
        has_card: bool,
    ) -> Self {
        let mut card: f64 = if has_card { 2.5 } else { 0.0 };
        let mut closing: f64 = if range.to == lineup.lead().last_step() { 1.5 } else { 0.0 };
        let (mut opening, opening_share) = match (tempo.pace, range.from) {
            (Pace::Explain, step) => (tempo.reading_secs(&lineup.lead().narrate(step).say), 0.1),
            (Pace::Even, 0) => (1.6, 0.03),
            (Pace::Even, _) => (0.6, 0.03),
        };
        let accents = lineup.accents_of(range);
        let (schedule, total_secs) = match length {
            Length::AtSpeed(speed) => {
                opening /= speed;
                let schedule = Schedule::at_speed(accents, tempo, speed);
                let total_secs = card + opening + schedule.secs() + closing;
                (schedule, total_secs)
            }
            Length::Secs(secs) => {
                card = card.min(secs * 0.15);
                opening = opening.min(secs * opening_share);
                closing = closing.min(secs * 0.1);
                (Schedule::fitted(accents, tempo, secs - card - opening - closing), secs)
            }
        };
        Self { schedule, fps, card_secs: card, start_secs: card + opening, total_secs }
    }

    pub fn frame_count(&self) -> u64 {
        ((self.total_secs * f64::from(self.fps)).round() as u64).max(1)
    }

    pub fn frame(&self, number: u64) -> Frame {
        if number + 1 >= self.frame_count() {
            return Frame::still(self.schedule.range().to);
        }
        let secs = number as f64 / f64::from(self.fps);
        let fade_secs = (self.card_secs * 0.16).max(f64::EPSILON);
        Frame {
            playhead: self.schedule.playhead_at(secs - self.start_secs),
            card_opacity: ((self.card_secs - secs) / fade_secs).clamp(0.0, 1.0) as f32,
        }
    }

    /// Whether the events go by too fast to read.
    pub fn is_rushed(&self) -> bool {
        let has_events = self.schedule.highlights_by(self.schedule.range().to) > 0;
        has_events && self.schedule.highlight_secs() < Schedule::READABLE_HIGHLIGHT_SECS - 1e-6
    }
}
