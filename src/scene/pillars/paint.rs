//! Paints the wall: its grid and its parts.

use bevy::prelude::*;

use super::checks::SupportCheck;
use super::collapse::StageCollapse;
use super::light::{Light, paint_landing, paint_places_in_turn};
use super::marks::MarkPainter;
use super::parts::{paint_bolts, paint_cable, paint_part};
use super::pieces::{AnyPart, Pieces};
use super::poses::LANDING;
use super::state::PillarsState;
use super::view::{FLOOR_BOTTOM, FLOOR_TOP, HANGING_OFFSET, areas, part_area, wall_point};
use super::{checklist, commands};
use crate::model::Trace;
use crate::puzzles::pillars::{Dispute, Part, PillarsAction, Plan};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::grid::{paint_aside_card, ruler_style};
use crate::scene::layout::Slice;
use crate::scene::pose::Pose;
use crate::scene::settings::Mode;
use crate::scene::stage::{Stage, StagePlayhead, Viewport};
use crate::scene::state::PuzzleState;
use crate::scene::strokes::{InView, Stroke};

type PaintedStage<'a> = (
    &'a Stage,
    &'a Pieces,
    &'a InView<SupportCheck>,
    &'a Viewport,
    &'a StagePlayhead,
    &'a BoardView,
    &'a StageCollapse,
);

pub fn paint_wall(
    mut canvas: ResMut<Canvas>,
    state: Res<PillarsState>,
    mode: Res<State<Mode>>,
    stages: Query<PaintedStage>,
    parts: Query<(AnyPart, &Pose)>,
    checks: Query<(&SupportCheck, &Stroke)>,
) {
    for (stage, pieces, checks_in_view, viewport, playhead, board_view, collapse) in &stages {
        let trace = state.trace_on(stage);
        let areas = areas(viewport);
        paint_aside_card(&mut canvas, viewport);
        if let Some(lists) = areas.lists {
            paint_lists(&mut canvas, lists, trace, *playhead, **mode);
        }
        paint_grid(&mut canvas, board_view, trace.input.size);
        let visible = parts
            .iter_many(pieces.in_view(board_view, collapse))
            .filter(|(_, pose)| pose.opacity > 0.0);
        let mut posed: Vec<_> = visible.filter_map(|(it, pose)| Some((it.part()?, pose))).collect();
        posed.sort_by_key(|(part, pose)| (pose.focus > 0.0, part.kind));
        canvas.clipped(board_view.rect, |canvas| {
            collapse.paint_empty_places(canvas, board_view, playhead.time);
            paint_structure(canvas, board_view, trace, *playhead, &posed);
            MarkPainter { canvas, board_view }.paint(
                trace,
                collapse.playhead_for_marks(*playhead),
                checks.iter_many(&checks_in_view.entities),
            );
            if let Some(Dispute::Part { part, .. }) = trace.dispute
                && trace.command_at(playhead.step).is_none_or(|command| command.part != part)
            {
                canvas.faded(viewport.dispute_opacity, |canvas| {
                    MarkPainter { canvas, board_view }.paint_dispute(part)
                });
            }
        });
        collapse.paint_count(&mut canvas, board_view, playhead.time);
    }
}

/// Paints the parts, with the cable behind them and the step's light on them.
fn paint_structure(
    canvas: &mut Canvas,
    board_view: &BoardView,
    trace: &Trace<Plan>,
    playhead: StagePlayhead,
    posed: &[(Part, &Pose)],
) {
    let commanded = trace.command_at(playhead.step).map(|command| command.part);
    if let Some((part, pose)) = posed.iter().find(|(part, _)| Some(*part) == commanded)
        && let Some(cable) = cable_pose(trace, *part, pose, playhead)
    {
        paint_cable(canvas, board_view, *part, &cable);
    }
    let light = Light::at(trace, playhead.step);
    // While a load is shown, the parts that do not carry it step back.
    let is_aside = |part| {
        light.as_ref().is_some_and(|light| light.is_load() && !light.path.parts.contains(part))
    };
    for (part, pose) in posed {
        let opacity = if is_aside(part) { 1.0 - 0.45 * playhead.hold.strength() } else { 1.0 };
        canvas.faded(opacity, |canvas| paint_part(canvas, board_view, *part, pose));
    }
    for (part, pose) in posed {
        paint_bolts(canvas, board_view, *part, pose);
    }
    paint_places_in_turn(canvas, board_view, trace, playhead);
    paint_landing(canvas, board_view, trace, playhead);
    if let Some(light) = light {
        light.paint(canvas, board_view, playhead);
    }
}

/// The pose of what a new part's cable holds. Once the cable lets go, it is pulled up empty.
fn cable_pose(
    trace: &Trace<Plan>,
    part: Part,
    pose: &Pose,
    playhead: StagePlayhead,
) -> Option<Pose> {
    let pulled_up = |from: Vec2, start: f32| {
        let pulled = playhead.time_between(start, start + 0.35);
        Pose { opacity: 1.0 - pulled, ..Pose::at(from - Vec2::Y * 1.2 * pulled * pulled) }
    };
    match trace.step(playhead.step)?.action {
        PillarsAction::Arrive | PillarsAction::Support { .. } => Some(*pose),
        PillarsAction::Place { .. } => Some(pulled_up(pose.position, LANDING)),
        PillarsAction::Refuse => Some(pulled_up(part_area(part).center() + HANGING_OFFSET, 0.0)),
        _ => None,
    }
}

/// Paints the command list and the checklist, side by side if `area` is wide. Otherwise the
/// checklist goes below, and takes only the height that it needs.
fn paint_lists(
    canvas: &mut Canvas,
    mut area: Rect,
    trace: &Trace<Plan>,
    playhead: StagePlayhead,
    mode: Mode,
) {
    const GAP: f32 = 10.0;
    let heights = [playhead.previous_step(), playhead.step]
        .map(|step| checklist::height(trace, step).min(area.height()));
    let height = heights[0].lerp(heights[1], playhead.progress);
    let (checklist, covered_heights) = if area.width() > area.height() * 1.8 {
        let mut half = area.take_right(area.width() / 2.0);
        half.take_left(GAP);
        (half.take_top(height), [0.0; 2])
    } else {
        let mut column = area;
        (column.take_bottom(height), heights.map(|height| height + GAP))
    };
    commands::paint(canvas, area, covered_heights, trace, playhead, mode);
    canvas.clipped(checklist, |canvas| checklist::paint(canvas, checklist, trace, playhead));
}

pub fn paint_grid(canvas: &mut Canvas, board_view: &BoardView, size: i32) {
    let palette = canvas.palette;
    let style = ruler_style(canvas);
    let seen = board_view.visible_cells();
    let wall = board_view
        .area(
            Rect::from_corners(wall_point(0, 0), wall_point(size, size))
                .intersect(board_view.bounds),
        )
        .intersect(board_view.rect);
    let frame = board_view.area(board_view.bounds).intersect(board_view.rect);
    let line_stride = board_view.label_stride(16.0);
    let width = canvas.hairline() * (1.5 / canvas.hairline()).round().max(1.0);
    let color = palette.line.mix(&palette.panel, 0.3);
    let label_stride = board_view.label_stride(16.0 + 12.0 * size.to_string().len() as f32);
    for x in seen.min.x.max(0)..=seen.max.x.min(size) {
        let at = board_view.to_screen(wall_point(x, 0)).x;
        let is_seen = (frame.min.x..=frame.max.x).contains(&at);
        if is_seen && (x % line_stride == 0 || x == size) {
            canvas.fill(
                Rect::new(at - width / 2.0, wall.min.y, at + width / 2.0, wall.max.y),
                0.0,
                color,
            );
        }
        if is_seen && x % label_stride == 0 && !board_view.hides_rulers {
            canvas.text(vec2(at, frame.max.y + 17.0), &x.to_string(), style.centred());
        }
    }
    for y in (-seen.max.y).max(0)..=(-seen.min.y).min(size) {
        let at = board_view.to_screen(wall_point(0, y)).y;
        let is_seen = (frame.min.y..=frame.max.y).contains(&at);
        if is_seen && (y % line_stride == 0 || y == size) {
            canvas.fill(
                Rect::new(wall.min.x, at - width / 2.0, wall.max.x, at + width / 2.0),
                0.0,
                color,
            );
        }
        if is_seen && y % label_stride == 0 && !board_view.hides_rulers {
            canvas.text(vec2(frame.min.x - 8.0, at), &y.to_string(), style.right());
        }
    }
    paint_floor(canvas, board_view, size);
}

fn paint_floor(canvas: &mut Canvas, board_view: &BoardView, length: i32) {
    let floor =
        Rect::new(-0.3, FLOOR_TOP, length as f32 + 0.3, FLOOR_BOTTOM).intersect(board_view.bounds);
    canvas.clipped(board_view.rect, |canvas| {
        canvas.fill(board_view.area(floor), 5.0, canvas.palette.solid)
    });
}
