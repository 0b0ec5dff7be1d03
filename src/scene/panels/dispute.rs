//! A student's answer beside the right one.

use bevy::prelude::*;

use crate::locale::{Msg, msg};
use crate::puzzle::Tone;
use crate::scene::canvas::{Canvas, Type};
use crate::scene::layout::Slice;
use crate::scene::stage::{Stage, Viewport};
use crate::scene::theme::{ROW_PADDING, radius, text_size};

pub fn paint(mut canvas: ResMut<Canvas>, stages: Query<(&Stage, &Viewport)>) {
    let canvas = &mut *canvas;
    let palette = canvas.palette;
    for (Stage { run, .. }, viewport) in &stages {
        let (Some(area), Some(dispute), Some(got)) =
            (viewport.dispute, &run.dispute, &run.case.got)
        else {
            continue;
        };
        let mut area = area.padded(ROW_PADDING, 0.0);
        area.take_top(14.0);
        canvas.fill(area, radius::BOX, palette.cell);
        let mut area = area.padded(18.0, 6.0);
        let sentence = canvas.say(dispute);
        let below_rows = area.take_bottom(area.height() - 62.0);
        canvas.paragraph(below_rows, &sentence, Type::bold(text_size::BODY, palette.text));
        let rows: [(Msg, Tone, &str); 2] = [
            (msg!("label-answer"), Tone::Good, &run.answer_text),
            (msg!("label-yours"), Tone::Bad, &canvas.say(&got.brief())),
        ];
        for (name, tone, answer) in rows {
            let mut row = area.take_top(30.0);
            canvas.badge(row.take_left(32.0).left_middle() + Vec2::X * 11.0, 11.0, tone);
            canvas.label(
                row.take_left(180.0),
                &canvas.say(&name),
                Type::regular(text_size::DETAIL, palette.dim),
            );
            canvas.label(row, answer, Type::mono(text_size::BODY, palette.tone(tone)));
        }
    }
}
