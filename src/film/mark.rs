//! What an author draws on a board: rings, arrows and spotlights, with their labels and times.

use std::ops::Range;

use crate::locale::Msg;
use crate::model::Tone;
use crate::model::place::Place;
use crate::playback::Tempo;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MarkShape {
    /// A ring round each place.
    Ring,
    /// An arrow through the places.
    Path,
    /// Dims all but the places.
    Spot,
}

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub shape: MarkShape,
    /// Never empty.
    pub places: Vec<Place>,
    pub tone: Tone,
    pub label: Option<String>,
    /// When it shows, in seconds of its scene. One that stays to the end has no finite end, and one
    /// that the scene before had drawn already starts before 0.
    pub secs: Range<f64>,
}

impl Mark {
    /// How long a mark takes to be drawn.
    pub const DRAWING_SECS: f64 = 0.7;

    /// When it has ended, or has been drawn and its label read.
    pub(super) fn seen_by(&self, tempo: Tempo) -> f64 {
        const LOOK_SECS: f64 = 1.0;
        if self.secs.end.is_finite() {
            return self.secs.end;
        }
        let label = Msg::Text(self.label.clone().unwrap_or_default());
        self.secs.start + Self::DRAWING_SECS + tempo.reading_secs(&label) + LOOK_SECS
    }

    /// Lets the mark stay, and not be drawn again, if the scene before ended with one like it.
    pub(super) fn carry_over(&mut self, earlier: &[Self], earlier_secs: f64) {
        let is_left_on = |old: &&Self| old.secs.end.is_infinite() && old.looks_like(self);
        if self.secs.start == 0.0
            && let Some(old) = earlier.iter().find(is_left_on)
        {
            self.secs.start = old.secs.start - earlier_secs;
        }
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        self.shape == other.shape
            && self.places == other.places
            && self.tone == other.tone
            && self.label == other.label
    }

    pub fn is_carried_over(&self) -> bool {
        self.secs.start < 0.0
    }

    pub fn is_ever_shown_with(&self, other: &Self) -> bool {
        self.secs.start < other.secs.end && other.secs.start < self.secs.end
    }
}
