//! Paints a tile, its removal number, and the tags that compare it with a student's answer.

use bevy::prelude::*;

use super::faces::TileFace;
use super::pieces::Tile;
use crate::locale::msg;
use crate::model::Tone;
use crate::puzzles::shisen::Dispute;
use crate::scene::board_view::BoardView;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::pose::Pose;
use crate::scene::theme::{HIGHLIGHT_FACE, TILE_INK, radius, text_size};

// These four lengths are shares of a tile's side.
const CORNER: f32 = 0.16;
const RIM_CORNER: f32 = 0.19;
/// How far a tile's top is drawn above its position, and its base below.
const THICKNESS: f32 = 0.05;
/// How far a tile in focus rises.
const LIFT: f32 = 0.07;

fn tile_side(board_view: &BoardView, focus: f32) -> f32 {
    (board_view.cell_size() * 0.72).max(17.0 + 11.0 * focus)
}

/// The size, the colour and the centre of a tile's top.
struct TileTop {
    side: f32,
    color: Srgba,
    centre: Vec2,
}

impl TileTop {
    fn of(board_view: &BoardView, face: TileFace, pose: &Pose) -> Self {
        let side = tile_side(board_view, pose.focus) * pose.scale;
        let centre =
            board_view.to_screen(pose.position) - Vec2::Y * side * (THICKNESS + LIFT * pose.focus);
        Self { side, color: face.color.mix(&HIGHLIGHT_FACE, pose.focus), centre }
    }
}

pub fn paint_tile(canvas: &mut Canvas, board_view: &BoardView, face: TileFace, pose: &Pose) {
    let TileTop { side, color, centre } = TileTop::of(board_view, face, pose);
    let base = board_view.to_screen(pose.position) + Vec2::Y * side * THICKNESS;
    canvas.faded(pose.opacity, |canvas| {
        canvas.block(base, Vec2::splat(side), 0.0, side * CORNER, color.mix(&TILE_INK, 0.45));
        let rim = canvas.palette.text.with_alpha(pose.focus);
        canvas.block(
            centre,
            Vec2::splat(side * (1.0 + 0.08 * pose.focus)),
            0.0,
            side * RIM_CORNER,
            rim,
        );
        canvas.block(centre, Vec2::splat(side), 0.0, side * CORNER, color);
        paint_letter(canvas, board_view, face, pose);
    });
}

pub fn paint_letter(canvas: &mut Canvas, board_view: &BoardView, face: TileFace, pose: &Pose) {
    let TileTop { side, color, centre } = TileTop::of(board_view, face, pose);
    let size = (side * 0.55).max((side * 0.8).min(20.0)).max(canvas.min_text_size * pose.scale);
    canvas.block(centre, Vec2::splat(size * 1.1), 0.0, size * 0.2, color);
    canvas.symbol(centre, &face.letter.to_string(), TextStyle::bold(size, TILE_INK));
}

/// Paints a tile's place in the order of removal, or a cross if it is never removed.
pub fn paint_removal_order(
    canvas: &mut Canvas,
    board_view: &BoardView,
    tile: &Tile,
    place: Option<usize>,
) {
    let side = tile_side(board_view, 0.0);
    let corner = board_view.centre_of(tile.cell) + vec2(0.44, -0.46) * side;
    let radius = (side * 0.21).max(9.0);
    match place {
        Some(place) => canvas.counter(corner, radius, 1.0, place + 1, canvas.palette.probe),
        None => canvas.badge(corner, radius, Tone::Bad),
    }
}

/// Tags the tiles that should go next, and those that the student's answer takes instead.
pub fn paint_dispute(
    canvas: &mut Canvas,
    board_view: &BoardView,
    tile: &Tile,
    dispute: Option<&Dispute>,
) {
    let (text, color) = match dispute {
        Some(Dispute::Letter { right, .. }) if *right == Some(tile.letter) => {
            (msg!("label-answer"), canvas.palette.good)
        }
        Some(Dispute::Letter { yours, .. }) if *yours == Some(tile.letter) => {
            (msg!("tag-yours"), canvas.palette.bad)
        }
        _ => return,
    };
    let side = tile_side(board_view, 0.0);
    let centre = board_view.centre_of(tile.cell);
    canvas.dashed_outline(
        Rect::from_center_size(centre - Vec2::Y * side * 0.03, vec2(1.22, 1.34) * side),
        3.0,
        color,
    );
    if side >= 56.0 {
        let text = canvas.say(&text);
        let style = TextStyle::bold(text_size::SMALL, canvas.palette.on_accent).centred();
        let tag = Rect::from_center_size(
            centre + Vec2::Y * side * 0.56,
            vec2(canvas.measure(&text, style) + 16.0, 26.0),
        );
        canvas.fill(tag, radius::TAG, color);
        canvas.text(tag.center(), &text, style);
    }
}
