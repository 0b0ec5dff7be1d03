//! The sounds that steps make, and which of them give way when they come too fast.

/// The least time between two sounds. Any faster, and they would merge into a buzz.
pub const LEAST_GAP_SECS: f64 = 0.11;
/// The same for the impacts of a collapse, which are meant to rattle.
const LEAST_CLATTER_GAP_SECS: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    /// A probe arrives, or a place is looked at.
    Tick,
    /// Something is in the way.
    Knock,
    /// A route is clear, or a support holds.
    Ping,
    /// A pair bursts. The number counts the matches before it, and raises its note.
    Match(usize),
    /// A part lands in its place.
    Thud,
    /// A falling part hits something. The number only varies the note.
    Clatter(usize),
    Good,
    Bad,
    Answer,
}

/// An effect, and how hard it is struck, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    pub effect: Effect,
    pub strength: f32,
}

impl From<Effect> for Hit {
    fn from(effect: Effect) -> Self {
        Self { effect, strength: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TimedHit {
    pub secs: f64,
    pub hit: Hit,
}

impl Effect {
    /// Of two sounds that are too close together, the one of lower rank gives way.
    fn rank(self) -> u8 {
        match self {
            Self::Tick | Self::Clatter(_) => 0,
            Self::Knock | Self::Ping => 1,
            Self::Match(_) | Self::Thud | Self::Good | Self::Bad => 2,
            Self::Answer => 3,
        }
    }

    pub fn is_clatter(self) -> bool {
        matches!(self, Self::Clatter(_))
    }
}

impl TimedHit {
    /// Whether it comes too soon after an earlier one for both to be heard apart.
    pub fn crowds(self, earlier: Self) -> bool {
        let has_clatter = self.hit.effect.is_clatter() || earlier.hit.effect.is_clatter();
        self.secs - earlier.secs < if has_clatter { LEAST_CLATTER_GAP_SECS } else { LEAST_GAP_SECS }
    }

    pub fn outranks(self, other: Self) -> bool {
        self.hit.effect.rank() > other.hit.effect.rank()
    }
}

/// Puts the hits in order, and leaves out those that come too fast to be heard apart.
pub(crate) fn thin_out(mut hits: Vec<TimedHit>) -> Vec<TimedHit> {
    hits.sort_by(|a, b| a.secs.total_cmp(&b.secs));
    hits.dedup_by(|later, kept| {
        let is_crowded = later.crowds(*kept);
        if is_crowded && later.outranks(*kept) {
            *kept = *later;
        }
        is_crowded
    });
    hits
}
