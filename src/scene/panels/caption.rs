//! The sentence under each stage.

use bevy::prelude::*;

use crate::puzzle::Narration;
use crate::scene::Settings;
use crate::scene::canvas::{Canvas, Type};
use crate::scene::layout::{Panels, Slice};
use crate::scene::stage::{ARRIVAL, Moment, Stage, Viewport};
use crate::scene::theme::PANEL_RADIUS;

pub fn paint(
    mut canvas: ResMut<Canvas>,
    panels: Res<Panels>,
    settings: Res<Settings>,
    stages: Query<(&Stage, &Viewport, &Moment)>,
) {
    let canvas = &mut *canvas;
    let palette = canvas.palette;
    for (Stage { run, .. }, viewport, moment) in &stages {
        let mut area = viewport.caption.padded(26.0, 6.0);
        if !settings.has_subtitles {
            canvas.fill(viewport.caption, PANEL_RADIUS, palette.panel);
        }
        if moment.settled() == run.last_step() && panels.variables.is_none() {
            let row = area.take_top(area.height() * if area.height() > 120.0 { 0.5 } else { 0.42 });
            canvas.paragraph(row, &run.answer_text, Type::mono(32.0, palette.focus).centred());
        }
        if !settings.has_subtitles {
            let size = if viewport.caption.height() > 130.0 { 34.0 } else { 29.0 };
            // The old sentence has nearly gone when the new one starts, or neither could be read.
            let layers = [
                (moment.previous(), 1.0 - moment.between(ARRIVAL - 0.3, ARRIVAL + 0.1)),
                (moment.step, moment.effect()),
            ];
            for (step, opacity) in layers {
                canvas.faded(opacity, |canvas| {
                    paint_sentence(canvas, area, &run.narrate(step), size)
                });
            }
        }
    }
}

fn paint_sentence(canvas: &mut Canvas, mut area: Rect, narration: &Narration, size: f32) {
    canvas.badge(area.take_left(52.0).left_middle() + Vec2::X * 17.0, 17.0, narration.tone);
    canvas.paragraph(area, &canvas.say(&narration.say), Type::bold(size, canvas.palette.text));
}
