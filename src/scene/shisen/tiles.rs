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
use crate::scene::theme::{TILE_INK, radius, text_size};

// These three lengths are shares of a tile's side.
const CORNER: f32 = 0.16;
/// How far a tile's top is drawn above its position, and its base below.
const THICKNESS: f32 = 0.05;
/// How far a tile in focus rises.
const LIFT: f32 = 0.07;

/// A tile's side, on cells that are not tiny.
pub const TILE_SIDE_CELLS: f32 = 0.72;

pub fn tile_side(board_view: &BoardView, focus: f32) -> f32 {
    (board_view.cell_size() * TILE_SIDE_CELLS).max(17.0 + 11.0 * focus)
}

/// A tile as it is drawn, on the board or off it.
pub struct DrawnTile {
    pub face: TileFace,
    /// Its position on screen, which lies between its top and its base.
    pub centre: Vec2,
    pub side: f32,
    pub pose: Pose,
}

impl DrawnTile {
    pub fn on_board(board_view: &BoardView, face: TileFace, pose: &Pose) -> Self {
        let side = tile_side(board_view, pose.focus) * pose.scale;
        Self { face, centre: board_view.to_screen(pose.position), side, pose: *pose }
    }

    pub fn at(centre: Vec2, side: f32, face: TileFace) -> Self {
        Self { face, centre, side, pose: Pose::at(Vec2::ZERO) }
    }

    fn top(&self) -> Vec2 {
        self.centre - Vec2::Y * self.side * (THICKNESS + LIFT * self.pose.focus)
    }

    fn color(&self) -> Srgba {
        self.face.color.mix(&Srgba::WHITE, self.pose.flash * 0.7)
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        let Self { side, pose, .. } = *self;
        let size = pose.stretch * side;
        let radius = side * CORNER;
        let color = self.color();
        let base = self.centre + Vec2::Y * side * (THICKNESS - LIFT * pose.focus);
        canvas.faded(pose.opacity, |canvas| {
            canvas.shadow(base, size * 0.96, 0.0, side * (0.035 + LIFT * pose.focus));
            let rim = side * 0.05 * pose.focus;
            if rim > 0.0 {
                let whole = size + Vec2::Y * (base.y - self.top().y) + 2.0 * rim;
                canvas.block(
                    base.midpoint(self.top()),
                    whole,
                    0.0,
                    radius + rim,
                    canvas.palette.text,
                );
            }
            canvas.block(base, size, 0.0, radius, color.mix(&TILE_INK, 0.4));
            canvas.block(self.top(), size, 0.0, radius, color.mix(&Srgba::WHITE, 0.55));
            let edge = Vec2::Y * side * 0.03;
            canvas.block(self.top() + edge / 2.0, size - edge, 0.0, radius, color);
            self.paint_letter(canvas);
        });
    }

    fn letter_size(&self, canvas: &Canvas) -> f32 {
        let least = (self.side * 0.8).min(20.0).max(canvas.min_text_size * self.pose.scale);
        (self.side * 0.55).max(least)
    }

    fn paint_letter(&self, canvas: &mut Canvas) {
        let style = TextStyle::bold(self.letter_size(canvas), TILE_INK);
        canvas.symbol(self.top(), &self.face.letter.to_string(), style);
    }

    /// Paints the letter again, over whatever has been drawn across the tile.
    pub fn uncover_letter(&self, canvas: &mut Canvas) {
        let size = self.letter_size(canvas);
        canvas.block(self.top(), Vec2::splat(size * 1.1), 0.0, size * 0.2, self.color());
        self.paint_letter(canvas);
    }
}

pub fn paint_tile(canvas: &mut Canvas, board_view: &BoardView, face: TileFace, pose: &Pose) {
    DrawnTile::on_board(board_view, face, pose).paint(canvas);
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
