//! The puzzles in Bevy: cases become entities, and the solver's state becomes resources.
//!
//! Add [`GridstepPlugin`] to any app. It needs no window and no renderer:
//!
//! ```
//! use bevy::prelude::*;
//! use gridstep::scene::{GridstepPlugin, ShisenState};
//!
//! fn print_answer_so_far(state: Res<ShisenState>) {
//!     println!("{}", state.answer_so_far());
//! }
//!
//! let cases = gridstep::read_cases("example", br#"["NRYN", "ARYA"]"#)?;
//! App::new()
//!     .add_plugins((MinimalPlugins, GridstepPlugin::new(cases)))
//!     .add_systems(PostUpdate, print_answer_so_far.run_if(resource_exists_and_changed::<ShisenState>))
//!     .update();
//! # Ok::<(), gridstep::Problem>(())
//! ```
//!
//! The plugin works in `Update`, so systems in `PostUpdate` see the state of the same frame.

pub(crate) mod canvas;
pub(crate) mod cases;
mod distancing;
pub(crate) mod editing;
mod grid;
pub(crate) mod job;
pub(crate) mod layout;
pub(crate) mod lens;
pub(crate) mod panels;
mod pillars;
mod pose;
pub(crate) mod renderer;
mod shisen;
pub(crate) mod stage;
mod state;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod theme;

use bevy::prelude::*;

use self::canvas::Canvas;
pub use self::cases::Cases;
use self::cases::Entry;
pub use self::distancing::{DistancingState, Partition, Person};
use self::layout::{Panels, Screen};
pub use self::pillars::{Beam, Pillar, PillarsState};
pub use self::pose::Pose;
pub use self::shisen::{ShisenState, Tile, Wall};
pub use self::stage::Stage;
pub use self::state::{CurrentStep, PlaybackState};
use crate::input::Origin;
use crate::locale::Lang;
use crate::puzzle::{Comparison, Options};
use crate::puzzles::Case;
use crate::style::{Layout, Theme};

/// Loads cases into entities, moves the playhead, and keeps the state resources up to date.
///
/// A case is solved on another thread, so a large one may take a few frames to appear.
#[derive(Clone)]
pub struct GridstepPlugin {
    pub(crate) cases: Cases,
    pub(crate) settings: Settings,
}

impl GridstepPlugin {
    /// Starts on the first of the cases, paused at step 0.
    pub fn new(cases: impl IntoIterator<Item = Case>) -> Self {
        let entries = cases.into_iter().map(|case| Entry::new(case, Origin::Made)).collect();
        Self { cases: Cases { entries, index: 0 }, settings: default() }
    }

    /// Solves with this strategy and this rule.
    #[must_use]
    pub fn with_options(mut self, options: Options) -> Self {
        self.settings.options = options;
        self
    }

    /// Words [`CurrentStep`] in this language in place of English.
    #[must_use]
    pub fn with_lang(mut self, lang: Lang) -> Self {
        self.settings.lang = lang;
        self
    }
}

impl Plugin for GridstepPlugin {
    fn build(&self, app: &mut App) {
        use SceneSystems::*;
        app.insert_resource(self.cases.clone()).insert_resource(self.settings.clone());
        app.configure_sets(
            Update,
            (Input, Load, Spawn, Advance, Expose, Layout, Aim, Pose).chain(),
        );
        app.add_plugins((stage::plugin, state::plugin, layout::plugin));
        app.add_plugins((distancing::plugin, shisen::plugin, pillars::plugin));
    }
}

/// Paints the scene onto the [`Canvas`], for the window and the recorder alike.
pub(crate) fn paint_plugin(app: &mut App) {
    use SceneSystems::*;
    app.init_resource::<Canvas>();
    app.configure_sets(
        Update,
        (Pose, PaintGround, PaintBoards, PaintPanels, PaintOverlays, Present).chain(),
    );
    app.add_systems(Update, (clear_canvas, panels::paint_cards).chain().in_set(PaintGround));
    app.add_systems(
        Update,
        (distancing::paint, shisen::paint, pillars::paint).chain().in_set(PaintBoards),
    );
    app.add_plugins(panels::plugin);
}

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SceneSystems {
    Input,
    Load,
    Spawn,
    Advance,
    Expose,
    Layout,
    Aim,
    Pose,
    PaintGround,
    PaintBoards,
    PaintPanels,
    PaintOverlays,
    Present,
}

/// Everything but the case, the playhead and the size that decides what is on screen.
#[derive(Resource, Clone, Default)]
pub(crate) struct Settings {
    pub lang: Lang,
    pub theme: Theme,
    pub layout: Layout,
    pub options: Options,
    pub comparison: Option<Comparison>,
    /// A window has tabs and key hints, and a clip has none.
    pub is_interactive: bool,
    /// Subtitles take the caption's place.
    pub has_subtitles: bool,
    /// The editor shows how everything turns out, wherever the playhead is.
    pub reveals_outcome: bool,
}

impl Settings {
    pub fn options_for(&self, entry: &Entry) -> Options {
        Options { turns: entry.turns.or(self.options.turns), ..self.options }
    }

    pub fn comparison_for(&self, entry: &Entry) -> Option<Comparison> {
        self.comparison.filter(|it| entry.case().puzzle().can_compare(*it) && !self.reveals_outcome)
    }

    /// The options of each stage.
    pub fn sides(&self, entry: &Entry) -> Vec<Options> {
        let options = self.options_for(entry);
        self.comparison_for(entry)
            .map_or(vec![options], |comparison| comparison.sides(options).into())
    }
}

fn clear_canvas(
    mut canvas: ResMut<Canvas>,
    screen: Res<Screen>,
    panels: Res<Panels>,
    settings: Res<Settings>,
) {
    canvas.begin(screen.pixels, panels.pixels_per_unit, settings.theme.into(), settings.lang);
    // A window's camera clears the screen more cheaply. A recorder's tiles bring their own ground.
    if !settings.is_interactive {
        let background = canvas.palette.background;
        canvas.fill(panels.screen, 0.0, background);
    }
}
