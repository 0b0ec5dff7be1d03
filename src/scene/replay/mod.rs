//! A student's program on a stage: the board with what it touches, its source and its variables.

mod board;
mod collections;
mod decisions;
mod legend;
mod marks;
mod panel;
mod places;
mod prints;
mod readout;
mod readout_rows;
mod source;

use bevy::prelude::*;

pub(super) use self::board::grid_camera_target;
pub use self::prints::PrintsScroll;
pub use self::readout::ReadoutView;
pub use self::source::SourceScroll;
use super::SceneSystems;
use super::canvas::Canvas;
use super::painter::BoardPainter;
use super::state::PuzzleState;

/// Adds the replay's board and legend for the puzzle whose state resource is `S`.
pub(super) fn plugin<S: PuzzleState<Puzzle: BoardPainter>>(app: &mut App) {
    let systems = (
        board::attach_click_surface::<S::Puzzle>.in_set(SceneSystems::Spawn),
        board::aim_camera::<S::Puzzle>.in_set(SceneSystems::Aim),
        (board::paint_board::<S::Puzzle>, legend::paint_legend::<S::Puzzle>)
            .chain()
            .in_set(SceneSystems::PaintBoards),
    );
    app.add_systems(Update, systems.run_if(resource_exists::<Canvas>));
}

/// Adds the panels of source, variables and prints, which are the same for every puzzle.
pub(super) fn panels_plugin(app: &mut App) {
    app.init_resource::<SourceScroll>()
        .init_resource::<ReadoutView>()
        .init_resource::<PrintsScroll>();
    app.add_systems(
        Update,
        (source::paint_source, readout::paint_readout, prints::paint_prints)
            .chain()
            .after(SceneSystems::PaintBoards)
            .before(SceneSystems::PaintPanels),
    );
}
