//! Aims the camera at a replay's board, and paints its pieces as the student's program has them.

use bevy::prelude::*;

use super::{collections, marks};
use crate::model::{Region, Tone};
use crate::scene::board_view::BoardView;
use crate::scene::camera::{CameraRig, CameraTarget};
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::editing::EditSurface;
use crate::scene::grid::RULER;
use crate::scene::layout::Slice;
use crate::scene::painter::BoardPainter;
use crate::scene::stage::{Replayed, Stage, StagePlayhead, Viewport};
use crate::scene::theme::{BOARD_PADDING, text_size};

const TITLE_HEIGHT: f32 = 38.0;

/// What the camera frames for a board of cells: the board, and a margin for out-of-bounds marks.
pub fn grid_camera_target(content: Region, mut view: Rect) -> CameraTarget {
    view.min += RULER - 4.0;
    view.take_right(RULER.x / 2.0);
    let bounds = Rect::from(content).inflate(marks::MARGIN_CELLS);
    CameraTarget { view, bounds, content: bounds }
}

/// Gives a replayed board of cells the surface that maps a click to a cell.
pub fn attach_click_surface<P: BoardPainter>(
    mut commands: Commands,
    stages: Query<(Entity, &Stage), Added<Replayed>>,
) {
    for (entity, stage) in &stages {
        if P::HAS_CELLS && stage.run.case.input.typed::<P>().is_some() {
            commands.entity(entity).insert(EditSurface::CELLS);
        }
    }
}

struct ReplayAreas {
    /// The row for the chapter's name.
    title: Rect,
    board: Rect,
}

fn areas(viewport: &Viewport, Replayed(replay): &Replayed) -> ReplayAreas {
    let mut area = viewport.board.padded(BOARD_PADDING.x, BOARD_PADDING.y / 2.0);
    let has_title = replay.chapter_name(1).is_some() && !viewport.is_bare;
    let title = area.take_top(if has_title { TITLE_HEIGHT } else { BOARD_PADDING.y / 2.0 });
    ReplayAreas { title, board: area }
}

pub fn aim_camera<P: BoardPainter>(
    rig: CameraRig,
    mut stages: Query<(&Stage, &Replayed, &Viewport, &StagePlayhead, &mut BoardView)>,
) {
    for (Stage { run, .. }, replay, viewport, playhead, mut board_view) in &mut stages {
        if let Some(puzzle) = run.case.input.typed::<P>() {
            let area = areas(viewport, replay).board;
            let mut target =
                puzzle.camera_target(replay.picture(playhead.step).piece_state.board, area);
            // On a wall, a program also looks at the empty places round the parts.
            if replay.has_trail() {
                target.content = target.bounds;
            }
            *board_view = rig.aim(run, *playhead, target);
        }
    }
}

pub fn paint_board<P: BoardPainter>(
    mut canvas: ResMut<Canvas>,
    stages: Query<(&Stage, &Replayed, &Viewport, &StagePlayhead, &BoardView)>,
) {
    let canvas = &mut *canvas;
    for (Stage { run, .. }, replay, viewport, playhead, board_view) in &stages {
        let Some(puzzle) = run.case.input.typed::<P>() else { continue };
        let [before, now] =
            [playhead.previous_step(), playhead.step].map(|step| &replay.picture(step).piece_state);
        let title = areas(viewport, replay).title;
        let has_room = title.height() >= TITLE_HEIGHT - 1.0;
        if has_room && let Some(name) = replay.chapter_name(playhead.step) {
            let is_disputed = replay.suspect.as_ref().is_some_and(|it| it.board == now.board);
            let color =
                if is_disputed { canvas.palette.tone(Tone::Bad) } else { canvas.palette.text };
            canvas.label(
                title,
                &canvas.say(name),
                TextStyle::bold(text_size::BODY, color).centred(),
            );
        }
        puzzle.paint_empty_board(canvas, board_view, now.board);
        canvas.clipped(board_view.rect, |canvas| {
            // A change fades in after the access frame arrives. Another board appears at once.
            let shown = if before.board == now.board && before != now {
                playhead.outcome_progress()
            } else {
                1.0
            };
            marks::paint_tints(canvas, board_view, replay, *playhead);
            collections::paint_grounds(canvas, board_view, replay, *playhead);
            if shown < 1.0 {
                canvas.faded(2.0 - 2.0 * shown, |canvas| {
                    P::paint_pieces(canvas, board_view, &puzzle.backdrop(before))
                });
            }
            canvas.faded(2.0 * shown, |canvas| {
                P::paint_pieces(canvas, board_view, &puzzle.backdrop(now))
            });
            collections::paint_trail(canvas, board_view, replay, *playhead);
            collections::paint(canvas, board_view, replay, *playhead);
            marks::paint(canvas, board_view, replay, *playhead);
        });
    }
}
