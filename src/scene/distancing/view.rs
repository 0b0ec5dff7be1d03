//! Chooses the room that a Distancing stage shows, lays the stage out and aims its camera.

use bevy::prelude::*;

use super::state::DistancingState;
use crate::model::Trace;
use crate::puzzles::distancing::{DistancingAction, Places};
use crate::scene::board_view::BoardView;
use crate::scene::camera::{CameraRig, CameraTarget};
use crate::scene::grid::ruler_room;
use crate::scene::layout::{Slice, is_wide};
use crate::scene::stage::{Replayed, Stage, StagePlayhead, Viewport};
use crate::scene::state::PuzzleState;
use crate::scene::theme::BOARD_PADDING;

/// The room that a stage shows. Between two rooms, one fades out and then the other fades in.
pub struct ShownRoom {
    pub playhead: StagePlayhead,
    pub room: usize,
    pub opacity: f32,
}

impl ShownRoom {
    pub fn at(trace: &Trace<Places>, playhead: StagePlayhead) -> Self {
        let [before, now] =
            [playhead.previous_step(), playhead.step].map(|step| trace.room_at(step));
        if playhead.step == trace.outline.last_step {
            // The answer keeps the picture of the last verdict.
            let verdict = StagePlayhead::at_rest(playhead.previous_step());
            let playhead = StagePlayhead { hold: playhead.hold, ..verdict };
            return Self { playhead, room: now, opacity: 1.0 };
        }
        let opacity = (playhead.progress * 2.0 - 1.0).abs();
        if before == now {
            Self { playhead, room: now, opacity: 1.0 }
        } else if playhead.progress < 0.5 {
            Self {
                playhead: StagePlayhead::at_rest(playhead.previous_step()),
                room: before,
                opacity,
            }
        } else {
            let playhead =
                StagePlayhead { hold: playhead.hold, ..StagePlayhead::at_rest(playhead.step) };
            Self { playhead, room: now, opacity }
        }
    }
}

/// A step's action, unless the step is about another room.
pub fn action_in(trace: &Trace<Places>, room: usize, step: usize) -> Option<DistancingAction> {
    trace.step(step).filter(|step| step.room as usize == room).map(|step| step.action)
}

pub struct Areas {
    pub thumbnails: Option<Rect>,
    pub view: Rect,
}

pub fn areas(viewport: &Viewport) -> Areas {
    let mut view = viewport.board.padded(BOARD_PADDING.x, BOARD_PADDING.x);
    /// On a lower side of a comparison, the room numbers would run into the thumbnails.
    const MIN_HEIGHT_FOR_THUMBNAILS: f32 = 290.0;
    let thumbnails = if !viewport.has_lists()
        || viewport.scoreboard.is_some() && view.height() < MIN_HEIGHT_FOR_THUMBNAILS
    {
        None
    } else if let Some(aside) = viewport.aside {
        Some(aside.padded(BOARD_PADDING.x, BOARD_PADDING.y))
    } else if is_wide(viewport.board) || viewport.scoreboard.is_some() {
        Some(view.take_left((view.height() * 0.3).min(216.0)))
    } else {
        Some(view.take_top((view.width() * 0.2).min(200.0)))
    };
    let rulers = ruler_room(viewport);
    view.min += rulers;
    if !viewport.is_portrait {
        view.take_left(10.0);
        view.take_right(rulers.x / 2.0);
    }
    Areas { thumbnails, view }
}

pub fn aim_camera(
    state: Res<DistancingState>,
    rig: CameraRig,
    mut stages: Query<(&Stage, &Viewport, &StagePlayhead, &mut BoardView), Without<Replayed>>,
) {
    for (stage, viewport, playhead, mut board_view) in &mut stages {
        let trace = state.trace_on(stage);
        let ShownRoom { playhead: in_room, room, .. } = ShownRoom::at(trace, *playhead);
        // At the answer, a close camera pulls back.
        let playhead = if playhead.step == trace.outline.last_step { *playhead } else { in_room };
        let seats = &trace.input.rooms[room];
        let bounds = Rect::new(0.0, 0.0, seats.cols() as f32, seats.rows() as f32);
        *board_view = rig.aim(
            &stage.run,
            playhead,
            CameraTarget { view: areas(viewport).view, bounds, content: bounds },
        );
    }
}
