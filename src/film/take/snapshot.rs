//! What a take notes of the screen.

use std::sync::Arc;

use crate::film::limits::FilmLoad;
use crate::film::scene::SceneStyle;
use crate::model::view::View;
use crate::model::{Comparison, Options, PuzzleKind};

/// The case, options and style on screen, which stepping does not change.
#[derive(Clone, PartialEq)]
pub(crate) struct TakeSetup {
    /// An example's name, or the case's own text.
    pub case: Arc<str>,
    pub options: Options,
    pub comparison: Option<Comparison>,
    /// The puzzle whose rules are open, if any are.
    pub rules: Option<PuzzleKind>,
    pub style: SceneStyle,
    pub load: FilmLoad,
}

impl TakeSetup {
    pub fn has_runs_of(&self, other: &Self) -> bool {
        self.case == other.case
            && self.options == other.options
            && self.comparison == other.comparison
    }
}

/// What is on screen at one point in time.
#[derive(Clone, PartialEq)]
pub(crate) struct TakeSnapshot {
    pub setup: TakeSetup,
    pub step: usize,
    pub view: Option<View>,
    pub is_playing: bool,
}
