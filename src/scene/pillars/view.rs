//! Maps the wall to board coordinates, lays out a Pillars & Beams stage and aims its camera.

use bevy::prelude::*;

use super::state::PillarsState;
use crate::film::Element;
use crate::model::{Puzzle, Region, Trace};
use crate::puzzles::pillars::{Part, PartKind, Plan};
use crate::scene::board_view::BoardView;
use crate::scene::camera::{CameraRig, CameraTarget};
use crate::scene::grid::RULER;
use crate::scene::layout::{Slice, is_wide};
use crate::scene::motion::rect_between;
use crate::scene::stage::{Stage, StagePlayhead, Viewport};
use crate::scene::state::PuzzleState;
use crate::scene::theme::BOARD_PADDING;

// The floor is a bar just below the wall. These are in board coordinates.
pub const FLOOR_TOP: f32 = 0.02;
pub const FLOOR_BOTTOM: f32 = 0.15;
pub const FLOOR_MIDDLE: f32 = (FLOOR_TOP + FLOOR_BOTTOM) / 2.0;
pub const FLOOR_THICKNESS: f32 = 0.13;
/// Where a new part hangs while its supports are looked for, from its place.
pub const HANGING_OFFSET: Vec2 = vec2(0.0, -0.26);

/// What the camera frames of a stage's wall: all that ever stands, and any place that a command has
/// tried so far. At the answer it closes in on what is left.
#[derive(Component)]
pub struct UsedArea {
    /// Each area, with the step from which it holds. The first holds from step 0.
    changes: Vec<(usize, Region)>,
}

impl UsedArea {
    pub fn of(trace: &Trace<Plan>) -> Self {
        let with_floor = |part: Part| part.region().union(Part::pillar(part.x, 0).region());
        let ever_built = trace.index.keys().copied().map(with_floor).reduce(Region::union);
        let mut area = ever_built.unwrap_or_else(|| trace.input.content(0));
        let mut changes = vec![(0, area)];
        for (command, step) in trace.input.commands.iter().zip(&trace.outline.chapters) {
            if command.part.fits(trace.input.size) && area.union(with_floor(command.part)) != area {
                area = area.union(with_floor(command.part));
                changes.push((*step, area));
            }
        }
        let last_step = trace.outline.last_step;
        if let Some(left) = trace.standing(last_step).map(with_floor).reduce(Region::union) {
            changes.push((last_step, left));
        }
        Self { changes }
    }

    fn at(&self, playhead: StagePlayhead) -> Rect {
        let [before, now] = [playhead.previous_step(), playhead.step].map(|step| {
            let begun = self.changes.partition_point(|(first_step, _)| *first_step <= step);
            Rect::from(self.changes[begun - 1].1)
        });
        rect_between(before, now, playhead.progress)
    }
}

/// A point of the wall in board coordinates, whose y points down.
pub fn wall_point(x: i32, y: i32) -> Vec2 {
    vec2(x as f32, -(y as f32))
}

/// The rectangle that a standing part takes up, in board coordinates.
pub fn part_area(part: Part) -> Rect {
    const THICKNESS: f32 = 0.19;
    let [x, y] = part.far_end();
    let size =
        if part.kind == PartKind::Pillar { vec2(THICKNESS, 0.97) } else { vec2(0.97, THICKNESS) };
    Rect::from_center_size(wall_point(part.x, part.y).midpoint(wall_point(x, y)), size)
}

pub struct Areas {
    pub view: Rect,
    /// The area of the command list and the checklist.
    pub lists: Option<Rect>,
}

pub fn areas(viewport: &Viewport) -> Areas {
    let mut view = viewport.board.padded(BOARD_PADDING.x, BOARD_PADDING.y);
    /// A side of a comparison that is smaller than this has room only for its wall.
    const MIN_SIZE_FOR_LISTS: Vec2 = vec2(700.0, 380.0);
    let lists;
    if let Some(aside) = viewport.aside {
        lists = Some(aside.padded(BOARD_PADDING.y, BOARD_PADDING.y));
    } else if !viewport.has_lists()
        || viewport.scoreboard.is_some() && view.size().cmplt(MIN_SIZE_FOR_LISTS).any()
    {
        lists = None;
    } else if is_wide(viewport.board) || viewport.scoreboard.is_some() {
        lists = Some(view.take_right((view.width() * 0.28).clamp(300.0, 380.0)));
        view.take_right(12.0);
    } else {
        lists = Some(view.take_bottom((view.height() - view.width()).clamp(190.0, 330.0)));
        view.take_bottom(8.0);
    }
    let has_rulers = !viewport.hidden.has(Element::Rulers);
    Areas { view: if has_rulers { inside_rulers(view) } else { view }, lists }
}

pub fn inside_rulers(mut area: Rect) -> Rect {
    area.take_left(RULER.x - 10.0);
    area.take_bottom(RULER.y - 4.0);
    area
}

/// What the camera frames: the given area of the wall with a margin, or else the whole wall.
pub fn camera_target(size: i32, used_area: Option<Rect>, view: Rect) -> CameraTarget {
    // The camera falls back to the narrower margin if the stage has no room for the wider.
    const PREFERRED_MARGIN_CELLS: f32 = 1.25;
    const MIN_MARGIN_CELLS: f32 = 0.5;
    let wall = Rect::from_corners(wall_point(0, 0), wall_point(size, size));
    let wall = Rect { min: wall.min - vec2(0.5, 0.55), max: wall.max + vec2(0.5, 0.2) };
    let [bounds, content] = [PREFERRED_MARGIN_CELLS, MIN_MARGIN_CELLS]
        .map(|margin| used_area.map_or(wall, |it| it.inflate(margin).intersect(wall)));
    CameraTarget { view, bounds, content }
}

pub fn aim_camera(
    state: Res<PillarsState>,
    rig: CameraRig,
    mut stages: Query<(&Stage, &UsedArea, &Viewport, &StagePlayhead, &mut BoardView)>,
) {
    for (stage, used_area, viewport, playhead, mut board_view) in &mut stages {
        // Only the editor shows the unused parts of the wall, since the user may build there.
        let used_area =
            if rig.is_editing() { None } else { Some(rig.with_marks(used_area.at(*playhead))) };
        let target =
            camera_target(state.trace_on(stage).input.size, used_area, areas(viewport).view);
        *board_view = rig.aim(&stage.run, *playhead, target);
    }
}
