//! The trait through which shared code paints any puzzle's board without entities.

use bevy::prelude::*;

use super::board_view::BoardView;
use super::camera::CameraTarget;
use super::canvas::Canvas;
use super::theme::Palette;
use crate::model::Trace;
use crate::model::replay::Replay;

/// A piece on a map of the board.
pub struct MapDot {
    /// Its centre, in board coordinates.
    pub at: Vec2,
    /// Its size, in cells.
    pub size: Vec2,
    pub color: Srgba,
}

/// Paints a puzzle for the rules page, the legend, the map and the replay of a student's program.
pub trait BoardPainter: Replay {
    /// Whether the board is made of cells. In a replay, a click on one goes to its next access.
    const HAS_CELLS: bool = true;

    /// Fits a whole figure into `area`.
    fn paint_figure(canvas: &mut Canvas, area: Rect, figure: &Self::Figure);

    /// Paints an icon of the legend into `area`, which is a square.
    fn paint_icon(canvas: &mut Canvas, area: Rect, icon: Self::Icon);

    /// The board at a step, with about one dot for every `stride` rows and columns.
    fn map_dots(trace: &Trace<Self>, step: usize, stride: usize, palette: &Palette) -> Vec<MapDot>;

    /// What a replay's camera frames, to show one of the case's boards in `area`.
    fn camera_target(&self, board: usize, area: Rect) -> CameraTarget;

    /// Paints one of the case's boards with its rulers, and without its pieces.
    fn paint_empty_board(&self, canvas: &mut Canvas, board_view: &BoardView, board: usize);

    /// Paints a figure's pieces, on a board that is painted already.
    fn paint_pieces(canvas: &mut Canvas, board_view: &BoardView, figure: &Self::Figure);
}
