//! The pseudo-code, with the current line lit.

use bevy::prelude::*;

use super::heading;
use crate::locale::msg;
use crate::scene::canvas::{Canvas, Type};
use crate::scene::layout::{Panels, Slice};
use crate::scene::stage::{Moment, Stage};
use crate::scene::theme::{PANEL_PADDING, radius, text_size};

pub fn paint(mut canvas: ResMut<Canvas>, panels: Res<Panels>, stages: Query<(&Stage, &Moment)>) {
    let (Some(card), Ok((Stage { run, .. }, moment))) = (panels.code, stages.single()) else {
        return;
    };
    let (canvas, code) = (&mut *canvas, run.code());
    let palette = canvas.palette;
    let mut area = card.padded(PANEL_PADDING, 12.0);
    heading(canvas, area.take_top(40.0), &msg!("heading-algorithm"));
    let spacing = (area.height() / code.len() as f32).min(40.0);
    let middle_of = |line: f32| area.min.y + spacing * (line - 0.5);

    let [before, now] = [moment.previous(), moment.step].map(|step| run.narrate(step).line);
    let (from, opacity) = if before == 0 { (now, moment.progress) } else { (before, 1.0) };
    canvas.faded(if now == 0 { 0.0 } else { opacity }, |canvas| {
        let y = middle_of((from as f32).lerp(now as f32, moment.between(0.0, 0.7)));
        let mut bar =
            Rect::from_center_size(vec2(card.center().x, y), vec2(card.width() - 24.0, spacing));
        canvas.fill(bar, radius::TAG, palette.highlight());
        canvas.fill(bar.take_left(5.0), 2.5, palette.focus);
    });

    const GUTTER: f32 = 40.0;
    let widest = code
        .iter()
        .map(|line| canvas.measure(line, Type::mono(text_size::LABEL, palette.text)))
        .fold(0.0, f32::max);
    let size = (spacing * 0.68).min(20.0).min(20.0 * (area.width() - GUTTER + 8.0) / widest);
    for (number, line) in (1..).zip(&code) {
        let y = middle_of(number as f32);
        let color = if number == now { palette.text } else { palette.dim.mix(&palette.text, 0.4) };
        canvas.text(
            vec2(area.min.x + 24.0, y),
            &number.to_string(),
            Type::mono(size * 0.85, palette.dim).right(),
        );
        canvas.text(vec2(area.min.x + GUTTER, y), line, Type::mono(size, color));
    }
}
