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
//! Write an [`OpenFile`] to load a puzzle file, and read [`FileOpened`] to hear how that went.
//!
//! The plugin works in `Update`, so systems in `PostUpdate` see the state of the same frame.

pub(crate) mod adapters;
pub(crate) mod board_view;
pub(crate) mod camera;
pub(crate) mod canvas;
pub(crate) mod cases;
mod distancing;
pub(crate) mod editing;
pub(crate) mod film_painter;
mod grid;
pub(crate) mod job;
pub(crate) mod layout;
pub(crate) mod lessons;
mod listing;
pub(crate) mod loader;
mod marks;
mod motion;
pub(crate) mod opening;
mod painter;
pub(crate) mod panels;
mod pillars;
mod playing;
mod pose;
mod reflection;
pub(crate) mod renderer;
pub(crate) mod replay;
mod settings;
mod shisen;
pub(crate) mod sounds;
pub(crate) mod stage;
mod state;
pub(crate) mod step_sounds;
mod strokes;
mod system_sets;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod theme;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

use self::canvas::Canvas;
use self::cases::CaseEntry;
pub use self::cases::Cases;
pub use self::distancing::{DistancingState, Finding, Partition, Person, Probe};
use self::layout::Panels;
pub use self::layout::Screen;
pub use self::opening::{FileOpened, OpenFile};
pub use self::pillars::{Beam, Pillar, PillarsState, SupportCheck};
pub use self::playing::PlaybackState;
pub use self::pose::Pose;
pub(crate) use self::settings::{CaptionPlacement, Mode, OwnSolution, Settings};
pub use self::shisen::{Route, RouteOutcome, ShisenState, Tile, Wall};
pub use self::stage::Stage;
pub use self::state::CurrentStep;
pub use self::strokes::Stroke;
pub(crate) use self::system_sets::SceneSystems;
use crate::input::Origin;
use crate::locale::Audience;
use crate::locale::Lang;
use crate::model::Options;
use crate::puzzles::Case;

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
        let entries =
            cases.into_iter().map(|case| CaseEntry::new(case, Origin::Programmatic)).collect();
        Self { cases: Cases { entries, index: 0 }, settings: default() }
    }

    /// Solves with this strategy and this rule.
    #[must_use]
    pub fn with_options(mut self, options: Options) -> Self {
        self.settings.options = options;
        self
    }

    /// Writes the sentence of [`CurrentStep`] in this language in place of English.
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
        let state = (Input, Open, Load, Spawn, Advance, Expose, Layout, Aim, Pose).chain();
        let picture = (
            PaintBackground,
            PaintMaps,
            PaintBoards,
            PaintPanels,
            PaintPages,
            PaintOverlays,
            Present,
        )
            .chain();
        app.configure_sets(Update, (state, picture).chain());
        app.register_type::<pose::Pose>().register_type::<Stroke>();
        app.add_plugins((
            opening::plugin,
            loader::plugin,
            playing::plugin,
            state::plugin,
            layout::plugin,
            camera::plugin,
        ));
        app.add_plugins((distancing::plugin, shisen::plugin, pillars::plugin));
    }
}

/// Paints the scene onto the [`Canvas`], for the window and the recorder alike.
pub(crate) fn paint_plugin(app: &mut App) {
    if !app.is_plugin_added::<StatesPlugin>() {
        app.add_plugins(StatesPlugin);
    }
    app.init_resource::<Canvas>().init_state::<Mode>();
    app.add_systems(
        Update,
        (clear_canvas, panels::paint_cards).chain().in_set(SceneSystems::PaintBackground),
    );
    app.add_plugins((panels::plugin, replay::panels_plugin));
}

fn clear_canvas(
    mut canvas: ResMut<Canvas>,
    screen: Res<Screen>,
    panels: Res<Panels>,
    settings: Res<Settings>,
) {
    begin_picture(&mut canvas, *screen, &panels, &settings);
}

fn begin_picture(canvas: &mut Canvas, screen: Screen, panels: &Panels, settings: &Settings) {
    canvas.begin(screen.pixels, panels.pixels_per_unit, settings.theme.into(), settings.lang);
    canvas.audience =
        if settings.models.is_some() { Audience::ModelReader } else { settings.audience };
    canvas.min_text_size = panels.min_text_size;
    // Tiles are drawn singly, so each needs the background as a quad.
    let background = canvas.palette.background;
    canvas.fill(panels.screen, 0.0, background);
}
