//! What decides the picture, besides the case, the playhead and the size.

use bevy::prelude::*;

use super::cases::Entry;
use crate::locale::Lang;
use crate::playback::{Pace, Tempo};
use crate::puzzle::{Comparison, Options, Strategy};
use crate::style::{Layout, Theme};

/// What the user is doing. Only a window ever changes it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    #[default]
    Watching,
    /// The board shows how everything turns out, wherever the playhead is.
    Editing,
    /// Nothing on screen tells how the steps ahead turn out.
    Quiz,
    /// A film takes the place of the stages.
    Film,
}

#[derive(Resource, Clone, Default)]
pub(crate) struct Settings {
    pub lang: Lang,
    pub theme: Theme,
    pub layout: Layout,
    pub pace: Pace,
    pub options: Options,
    pub comparison: Option<Comparison>,
    /// A window has tabs and key hints, and a clip has none.
    pub is_interactive: bool,
    /// Subtitles take the caption's place.
    pub has_subtitles: bool,
}

impl Settings {
    pub fn options_for(&self, entry: &Entry) -> Options {
        Options { turns: entry.turns.or(self.options.turns), ..self.options }
    }

    pub fn comparison_for(&self, entry: &Entry) -> Option<Comparison> {
        self.comparison.filter(|it| entry.case().puzzle().can_compare(*it))
    }

    /// The options of each stage.
    pub fn sides(&self, entry: &Entry) -> Vec<Options> {
        let options = self.options_for(entry);
        self.comparison_for(entry)
            .map_or(vec![options], |comparison| comparison.sides(options).into())
    }

    /// In place of any race between strategies.
    pub fn use_strategy(&mut self, strategy: Strategy) {
        self.options.strategy = Some(strategy);
        self.comparison.take_if(|it| *it != Comparison::Turns);
    }

    pub fn tempo(&self) -> Tempo {
        Tempo { pace: self.pace, lang: self.lang }
    }
}
