//! What a recording consists of: its format, and what each of its frames shows.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::playback::{Playhead, Schedule, StepRange};
use crate::puzzles::Run;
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
pub enum Pace {
    Speed(f64),
    TotalSecs(f64),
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
    card_secs: f64,
    /// When the first step starts.
    pub start_secs: f64,
    pub total_secs: f64,
}

impl Timing {
    pub fn new(run: &Run, range: StepRange, pace: Pace, fps: u32, has_card: bool) -> Self {
        let card: f64 = if has_card { 2.5 } else { 0.0 };
        let opening: f64 = if range.from == 0 { 1.6 } else { 0.6 };
        let closing: f64 = if range.to == run.last_step() { 1.5 } else { 0.0 };
        let outline = run.outline().clone();
        let (card, opening, closing, schedule) = match pace {
            Pace::Speed(speed) => {
                (card, opening / speed, closing, Schedule::at_speed(outline, range, speed))
            }
            Pace::TotalSecs(secs) => {
                let (card, opening, closing) =
                    (card.min(secs * 0.15), opening.min(secs * 0.03), closing.min(secs * 0.1));
                (
                    card,
                    opening,
                    closing,
                    Schedule::fitted(outline, range, secs - card - opening - closing),
                )
            }
        };
        let total_secs = match pace {
            Pace::TotalSecs(secs) => secs,
            Pace::Speed(_) => card + opening + schedule.secs() + closing,
        };
        Self { schedule, fps, card_secs: card, start_secs: card + opening, total_secs }
    }

    pub fn frame_count(&self) -> u64 {
        ((self.total_secs * f64::from(self.fps)).round() as u64).max(1)
    }

    pub fn frame(&self, number: u64) -> Frame {
        if number + 1 >= self.frame_count() {
            return Frame::still(self.schedule.range.to);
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
        let has_events = self.schedule.events_by(self.schedule.range.to) > 0;
        has_events && self.schedule.event_secs() < Schedule::READABLE_EVENT_SECS - 1e-6
    }
}
