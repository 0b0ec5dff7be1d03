//! A student's answer beside the right one.

use bevy::prelude::*;

use crate::locale::{Msg, msg};
use crate::model::Tone;
use crate::puzzles::Run;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::stage::{Stage, Viewport};
use crate::scene::theme::{ROW_PADDING, radius, text_size};

const ROW_HEIGHT: f32 = 30.0;
/// The two rows of answers, and a little space below them.
const ROWS_HEIGHT: f32 = 2.0 * ROW_HEIGHT + 2.0;
const BADGE_RADIUS: f32 = 11.0;

pub fn paint_disputes(mut canvas: ResMut<Canvas>, stages: Query<(&Stage, &Viewport)>) {
    for (Stage { run, .. }, viewport) in &stages {
        let Some(area) = viewport.dispute else { continue };
        // The board has made most of its way for the banner by the time that it shows.
        canvas
            .faded(2.0 * viewport.dispute_opacity - 1.0, |canvas| paint_dispute(canvas, area, run));
    }
}

fn paint_dispute(canvas: &mut Canvas, area: Rect, run: &Run) {
    let palette = canvas.palette;
    let Some(dispute) = &run.dispute else { return };
    let Some(got) = &run.case.got else { return };
    let mut area = area.padded(ROW_PADDING, 0.0);
    area.take_top(14.0);
    canvas.fill(area, radius::BOX, palette.cell);
    let mut area = area.padded(18.0, 6.0);
    let sentence = canvas.say(dispute);
    let below_rows = area.take_bottom(area.height() - ROWS_HEIGHT);
    canvas.paragraph(below_rows, &sentence, TextStyle::bold(text_size::BODY, palette.text));
    let rows: [(Msg, Tone, &str); 2] = [
        (msg!("label-answer"), Tone::Good, &run.answer_text),
        (msg!("label-yours"), Tone::Bad, &canvas.say(&got.brief())),
    ];
    for (name, tone, answer) in rows {
        let mut row = area.take_top(ROW_HEIGHT);
        let centre = row.take_left(32.0).left_middle() + Vec2::X * BADGE_RADIUS;
        canvas.badge(centre, BADGE_RADIUS, tone);
        canvas.label(
            row.take_left(180.0),
            &canvas.say(&name),
            TextStyle::regular(text_size::DETAIL, palette.dim),
        );
        canvas.label(row, answer, TextStyle::mono(text_size::BODY, palette.tone(tone)));
    }
}
