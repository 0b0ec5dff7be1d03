//! Paints the collections that are proved to hold places, and the trail of places that were read.

use bevy::prelude::*;

use super::marks::{paint_label, paint_tag_in};
use super::places::{box_of, corner_radius};
use crate::model::place::Place;
use crate::puzzles::replay::{
    CellLabel, Drawing, DrawingStyle, DrawnItem, MOST_DRAWN, ReplayTrace,
};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::motion::overshoot;
use crate::scene::stage::StagePlayhead;
use crate::scene::theme::OUTLINE;

/// How much further inside its cell each colour's box lies, so that none hides another.
const INSET_CELLS: f32 = 0.045;

/// The drawing that has a colour at a step.
fn drawing_at(replay: &ReplayTrace, step: usize, slot: usize) -> Option<&Drawing> {
    let drawn = replay.step(step)?.call_context.drawn.iter();
    drawn.filter_map(|it| it.contents.drawing.as_ref()).find(|it| it.slot == slot)
}

/// An item that is there, coming or going.
struct ItemPose<'d> {
    item: &'d DrawnItem,
    style: DrawingStyle,
    /// From 0, when it is not there, to 1.
    presence: f32,
}

fn poses(replay: &ReplayTrace, playhead: StagePlayhead, slot: usize) -> Vec<ItemPose<'_>> {
    let [before, now] =
        [playhead.previous_step(), playhead.step].map(|step| drawing_at(replay, step, slot));
    let is_other_board = replay.picture(playhead.previous_step()).piece_state.board
        != replay.picture(playhead.step).piece_state.board;
    let progress = if is_other_board { 1.0 } else { playhead.progress };
    let has = |drawing: Option<&Drawing>, item: &DrawnItem| {
        drawing.is_some_and(|it| it.items.iter().any(|other| other.place == item.place))
    };
    let mut poses = Vec::new();
    if let Some(drawing) = before {
        let gone = drawing.items.iter().filter(|item| !has(now, item));
        poses.extend(gone.map(|item| ItemPose {
            item,
            style: drawing.style,
            presence: 1.0 - progress,
        }));
    }
    if let Some(drawing) = now {
        let presence = |item| if has(before, item) { 1.0 } else { progress };
        poses.extend(drawing.items.iter().map(|item| ItemPose {
            item,
            style: drawing.style,
            presence: presence(item),
        }));
    }
    poses.retain(|pose| pose.presence > 0.0);
    poses
}

fn box_at(board_view: &BoardView, pose: &ItemPose, slot: usize) -> Rect {
    let whole = box_of(board_view, pose.item.place, INSET_CELLS * slot as f32);
    Rect::from_center_size(whole.center(), whole.size() * (0.4 + 0.6 * overshoot(pose.presence)))
}

/// What goes beneath the pieces.
pub fn paint_grounds(
    canvas: &mut Canvas,
    board_view: &BoardView,
    replay: &ReplayTrace,
    playhead: StagePlayhead,
) {
    for slot in 0..MOST_DRAWN {
        let color = canvas.palette.collections[slot];
        let mut poses = poses(replay, playhead, slot);
        poses.retain(|pose| pose.style == DrawingStyle::Shading || pose.item.label.is_empty());
        for pose in poses {
            let tint = color.with_alpha(0.26 * pose.presence);
            canvas.fill(box_at(board_view, &pose, slot), corner_radius(board_view), tint);
        }
    }
}

/// A thin frame stays on each place that has been read, since its chapter began.
pub fn paint_trail(
    canvas: &mut Canvas,
    board_view: &BoardView,
    replay: &ReplayTrace,
    playhead: StagePlayhead,
) {
    let color = trail_color(canvas);
    let is_new_chapter = replay.starts_chapter(playhead.step);
    for place in replay.trail(if is_new_chapter { playhead.step } else { playhead.settled_step() })
    {
        canvas.outline(box_of(board_view, place, -0.02), corner_radius(board_view), OUTLINE, color);
    }
}

pub fn trail_color(canvas: &Canvas) -> Srgba {
    canvas.palette.focus.with_alpha(0.3)
}

/// What goes over the pieces.
pub fn paint(
    canvas: &mut Canvas,
    board_view: &BoardView,
    replay: &ReplayTrace,
    playhead: StagePlayhead,
) {
    for slot in 0..MOST_DRAWN {
        let color = canvas.palette.collections[slot];
        let poses = poses(replay, playhead, slot);
        paint_line(canvas, board_view, &poses, color);
        for (index, pose) in poses.iter().enumerate() {
            let is_same_place = |other: &&ItemPose| other.item.place == pose.item.place;
            if pose.style == DrawingStyle::Line
                || poses[..index].iter().any(|it| is_same_place(&it))
            {
                continue;
            }
            let labels: Vec<_> =
                poses.iter().filter(is_same_place).map(|it| it.item.label.as_str()).collect();
            canvas.faded(pose.presence, |canvas| {
                let area = box_at(board_view, pose, slot);
                canvas.outline(area, corner_radius(board_view), OUTLINE, color);
                if !pose.item.label.is_empty() {
                    paint_tag(canvas, board_view, pose.item.place, &labels, slot);
                }
            });
        }
    }
}

fn paint_tag(
    canvas: &mut Canvas,
    board_view: &BoardView,
    place: Place,
    labels: &[&str],
    slot: usize,
) {
    let text = match labels {
        [first, _, _, ..] => format!("{first},…"),
        _ => labels.join(","),
    };
    let color = canvas.palette.collections[slot];
    match place {
        // The top corners belong to the program's arrays.
        Place::Cell(cell) => {
            let corner = vec2([-1.0, 1.0, 0.0][slot], 1.0);
            paint_label(canvas, board_view, &CellLabel { cell, text }, corner, color);
        }
        _ => paint_tag_in(canvas, box_of(board_view, place, 0.0), Vec2::ZERO, &text, color),
    }
}

/// Joins the items of a path. Its newest leg grows, and one that is taken back shrinks.
fn paint_line(canvas: &mut Canvas, board_view: &BoardView, poses: &[ItemPose], color: Srgba) {
    let width = (board_view.cell_size() * 0.09).max(3.0);
    let mut on_line: Vec<_> =
        poses.iter().filter(|pose| pose.style == DrawingStyle::Line).collect();
    on_line.sort_by_key(|pose| pose.item.label.parse::<usize>().ok());
    let centre = |pose: &ItemPose| box_of(board_view, pose.item.place, 0.0).center();
    for leg in on_line.windows(2) {
        let [from, to] = [centre(leg[0]), centre(leg[1])];
        if from.distance(to) < board_view.cell_size() * 1.1 {
            canvas.line(from, from.lerp(to, leg[1].presence.min(leg[0].presence)), width, color);
        }
    }
    for pose in on_line {
        canvas.disc(centre(pose), width * pose.presence, color);
    }
}

/// A small picture of how a collection is drawn, for the legend and the list of variables.
pub fn paint_swatch(canvas: &mut Canvas, square: Rect, style: DrawingStyle, slot: usize) {
    let color = canvas.palette.collections[slot];
    match style {
        DrawingStyle::Line => {
            let Rect { min, max } = square.inflate(-3.0);
            canvas.line(min, min.with_y(max.y), 4.0, color);
            canvas.line(min.with_y(max.y), max, 4.0, color);
        }
        DrawingStyle::Shading => {
            canvas.fill(square, 5.0, color.with_alpha(0.26));
            canvas.outline(square, 5.0, OUTLINE, color);
        }
        DrawingStyle::Labels => {
            canvas.outline(square, 5.0, OUTLINE, color);
            canvas.fill(
                Rect::from_corners(square.center(), square.min.with_y(square.max.y)),
                3.0,
                color,
            );
        }
    }
}
