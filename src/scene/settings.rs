//! What decides the picture, besides the case, the playhead and the size.

use bevy::prelude::*;

use super::cases::{CaseEntry, UniqueId};
use crate::film::Staging;
use crate::locale::{Audience, Lang, Msg};
use crate::model::{Comparison, Detail, Options, PuzzleKind, Strategy, Turns, Variant};
use crate::playback::{Pace, Tempo};
use crate::puzzles::{Case, SharedReplayer};
use crate::style::{Layout, Motion, ReplayPanel, Theme};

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

/// The student's program, which the strategy `yours` runs.
#[derive(Clone)]
pub(crate) struct OwnSolution {
    pub program: SharedReplayer,
    /// Changes each time the program is saved and prepared again.
    pub version: UniqueId,
}

impl OwnSolution {
    fn fits(&self, case: &Case) -> bool {
        self.program.puzzle() == case.puzzle() && case.input.missing().is_none()
    }
}

/// Where a clip's captions go.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum CaptionPlacement {
    #[default]
    InPicture,
    /// The picture leaves their room empty, for a player to put subtitles in.
    Subtitles,
    /// The picture has no room for them, since a web page sets them under it.
    Page,
}

#[derive(Resource, Clone, Default)]
pub(crate) struct Settings {
    /// A copy of the `Mode` state. The methods below derive from it what a mode shows, so that no
    /// mode has to overwrite a choice of the user's.
    pub mode: Mode,
    pub lang: Lang,
    pub theme: Theme,
    pub layout: Layout,
    pub pace: Pace,
    pub motion: Motion,
    pub options: Options,
    pub comparison: Option<Comparison>,
    pub solution: Option<OwnSolution>,
    /// While the model solutions are open, `yours` runs them in the place of `solution`.
    pub models: Option<[OwnSolution; PuzzleKind::ALL.len()]>,
    /// The panel of a replay that has the room of both.
    pub wide_panel: Option<ReplayPanel>,
    /// True in a window, which has tabs and key hints. False in a clip.
    pub is_interactive: bool,
    pub caption_placement: CaptionPlacement,
    pub audience: Audience,
    /// What a film's scene leaves out of the layout, and adds to it.
    pub staging: Staging,
}

impl Settings {
    /// The student's own program, if it can be run on a case.
    pub fn own_solution_for(&self, entry: &CaseEntry) -> Option<&OwnSolution> {
        self.solution.as_ref().filter(|it| it.fits(entry.case()))
    }

    /// The program that `yours` runs on a case.
    pub fn solution_for(&self, entry: &CaseEntry) -> Option<&OwnSolution> {
        match &self.models {
            Some(models) => models.iter().find(|it| it.fits(entry.case())),
            None => self.own_solution_for(entry),
        }
    }

    pub fn options_for(&self, entry: &CaseEntry) -> Options {
        // A quiz asks about the puzzle's own steps.
        let may_run_yours = self.mode != Mode::Quiz && self.solution_for(entry).is_some();
        let strategy = self.options.strategy.filter(|it| *it != Strategy::Yours || may_run_yours);
        // The editor shows only what the student's code returns, and none of its steps.
        let detail = if self.mode == Mode::Editing { Detail::Answer } else { self.options.detail };
        // A model solution knows only the judge's rule.
        let turns = if self.models.is_some() {
            Some(Turns::One)
        } else {
            entry.turns.or(self.options.turns)
        };
        Options { strategy, turns, detail, ..self.options }
    }

    pub fn variant_for(&self, entry: &CaseEntry) -> Variant {
        entry.case().variant(self.options_for(entry))
    }

    /// The entry's case under the rule that is on screen, or what it lacks if it is unfinished.
    pub fn finished_case(&self, entry: &CaseEntry) -> Result<Case, Msg> {
        let case = entry.case();
        match case.input.missing() {
            Some(missing) => Err(missing),
            None => Ok(case.under(self.variant_for(entry).rule)),
        }
    }

    /// The strategies that the user can choose from, with the student's own first.
    pub fn strategies_for(&self, entry: &CaseEntry) -> Vec<Strategy> {
        let own = self.own_solution_for(entry).map(|_| Strategy::Yours);
        own.into_iter().chain(entry.case().puzzle().strategies()).collect()
    }

    pub fn comparisons_for(&self, entry: &CaseEntry) -> Vec<Comparison> {
        let puzzle = entry.case().puzzle();
        match self.solution_for(entry) {
            Some(_) if self.options.strategy == Some(Strategy::Yours) => {
                vec![Comparison::Strategies(Strategy::Yours, puzzle.strategy(None))]
            }
            Some(_) => [
                vec![Comparison::Strategies(
                    Strategy::Yours,
                    puzzle.strategy(self.options.strategy),
                )],
                puzzle.comparisons(),
            ]
            .concat(),
            None => puzzle.comparisons(),
        }
    }

    /// The comparison that is shown. Only watching has room for two stages.
    pub fn comparison_for(&self, entry: &CaseEntry) -> Option<Comparison> {
        if self.mode != Mode::Watching {
            return None;
        }
        let possible = self.comparison.filter(|it| entry.case().puzzle().can_compare(*it));
        possible.filter(|it| !it.has_yours() || self.solution_for(entry).is_some())
    }

    /// The options of each stage.
    pub fn sides(&self, entry: &CaseEntry) -> Vec<Options> {
        let options = self.options_for(entry);
        self.comparison_for(entry)
            .map_or(vec![options], |comparison| comparison.sides(options).into())
    }

    /// Selects a strategy, and ends any comparison between strategies.
    pub fn use_strategy(&mut self, strategy: Strategy) {
        self.options.strategy = Some(strategy);
        self.models = None;
        self.comparison.take_if(|it| *it != Comparison::Turns);
    }

    /// Drops the strategy and the comparison that are in use. False if there was neither.
    pub fn fall_back_to_default_strategy(&mut self) -> bool {
        self.models = None;
        let had_strategy = self.options.strategy.take().is_some();
        let had_comparison = self.mode == Mode::Watching && self.comparison.take().is_some();
        had_strategy || had_comparison
    }

    /// The chosen layout applies only while watching. The other modes need the panels for controls.
    pub fn shown_layout(&self) -> Layout {
        if self.mode == Mode::Watching { self.layout } else { Layout::Full }
    }

    pub fn tempo(&self) -> Tempo {
        Tempo { pace: self.pace, lang: self.lang, motion: self.motion }
    }
}
