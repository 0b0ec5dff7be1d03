//! How long a step takes at 1×.

use std::fmt::Debug;

use clap::ValueEnum;

use crate::locale::{Lang, Msg};
use crate::style::Motion;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Pace {
    /// Time to read the first steps of each kind, and then brisk.
    #[default]
    Explain,
    /// 0.8 s for every routine step and 2.4 s for every event.
    Even,
    /// 0.6 s for every step.
    Steady,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tempo {
    pub pace: Pace,
    pub lang: Lang,
    pub motion: Motion,
}

impl Tempo {
    pub fn routine(self) -> StepTime {
        match self.pace {
            Pace::Explain => StepTime { move_secs: 0.5, hold_secs: 0.1 },
            Pace::Steady => StepTime { move_secs: 0.35, hold_secs: 0.25 },
            Pace::Even => StepTime { move_secs: 0.4, hold_secs: 0.4 },
        }
    }

    pub fn highlight(self) -> StepTime {
        match self.pace {
            Pace::Explain => StepTime { move_secs: 1.1, hold_secs: 0.4 },
            Pace::Even => StepTime { move_secs: 0.6, hold_secs: 1.8 },
            Pace::Steady => self.routine(),
        }
    }

    /// The move of a step that an author has timed, in a scene of a given length. It is part of the
    /// script format: any longer, and a script whose holds just fit would be refused.
    pub fn shortest_move_secs(self, is_highlight: bool) -> f64 {
        match (self.pace, is_highlight) {
            (Pace::Explain, true) => 0.7,
            (Pace::Explain, false) => 0.35,
            (Pace::Even | Pace::Steady, true) => self.highlight().move_secs,
            (Pace::Even | Pace::Steady, false) => self.routine().move_secs,
        }
    }

    pub fn reading_secs(self, sentence: &Msg) -> f64 {
        let characters_a_second = match self.lang {
            Lang::En => 17.0,
            Lang::Ko => 10.0,
        };
        self.lang.say(sentence).chars().count() as f64 / characters_a_second
    }
}

/// How long a step moves, and how long it then stands still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StepTime {
    pub move_secs: f64,
    pub hold_secs: f64,
}

impl StepTime {
    pub fn secs(self) -> f64 {
        self.move_secs + self.hold_secs
    }

    pub fn lasting(self, secs: f64) -> Self {
        let factor = secs / self.secs();
        Self { move_secs: self.move_secs * factor, hold_secs: self.hold_secs * factor }
    }
}
