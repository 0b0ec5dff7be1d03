//! The legend: a row by the board that pairs its icons with the symbols of the input.

use bevy::prelude::*;

use super::signs::{paint_sign, sign_width};
use crate::model::teach::Teach;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::painter::BoardPainter;
use crate::scene::stage::{Replayed, Stage, Viewport};
use crate::scene::state::PuzzleState;
use crate::scene::theme::text_size;

const ICON_SIDE: f32 = 30.0;
const SIGN_GAP: f32 = 26.0;
const WORD_GAP: f32 = 8.0;

/// Centres as many signs as fit, and leaves out the rest.
pub fn paint_legend<S: PuzzleState<Puzzle: BoardPainter>>(
    mut canvas: ResMut<Canvas>,
    state: Res<S>,
    stages: Query<(&Stage, &Viewport), Without<Replayed>>,
) {
    let canvas = &mut *canvas;
    let style = TextStyle::regular(text_size::SMALL, canvas.palette.dim);
    for (stage, viewport) in &stages {
        let Some(legend) = viewport.legend else { continue };
        let mut row = legend.padded(0.0, (legend.height() - ICON_SIDE) / 2.0);
        let mut fitting = Vec::new();
        let mut spare = row.width() + SIGN_GAP;
        for sign in S::Puzzle::legend(state.trace_on(stage).method) {
            let meaning = canvas.say(&sign.meaning);
            let width = sign_width(canvas, &sign, row.height(), text_size::DETAIL)
                + WORD_GAP
                + canvas.measure(&meaning, style)
                + SIGN_GAP;
            if width > spare {
                break;
            }
            spare -= width;
            fitting.push((sign, meaning));
        }
        row.take_left(spare / 2.0);
        for (sign, meaning) in fitting {
            paint_sign::<S::Puzzle>(canvas, &mut row, &sign, text_size::DETAIL);
            row.take_left(if sign.symbol.is_empty() { 0.0 } else { WORD_GAP });
            let width = canvas.text(row.left_middle(), &meaning, style);
            row.take_left(width + SIGN_GAP);
        }
    }
}
