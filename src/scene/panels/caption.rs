//! The sentence under each stage.

use bevy::prelude::*;

use crate::puzzle::Narration;
use crate::puzzles::Lineup;
use crate::scene::Settings;
use crate::scene::canvas::{Canvas, Type};
use crate::scene::layout::{Panels, Slice};
use crate::scene::loader::Loader;
use crate::scene::stage::{ARRIVAL, Moment, Stage, Viewport};
use crate::scene::theme::{OUTLINE, PANEL_RADIUS, text_size};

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

/// A race ends on one sentence for both sides.
pub fn paint_finding(
    mut canvas: ResMut<Canvas>,
    settings: Res<Settings>,
    loader: Res<Loader>,
    stages: Query<(&Stage, &Viewport, &Moment)>,
) {
    let shown = stages
        .iter()
        .map(|(stage, _, moment)| moment.since(stage.run.last_step()))
        .fold(1.0, f32::min);
    if shown == 0.0 || settings.has_subtitles {
        return;
    }
    let Some(finding) = loader.lineup().and_then(Lineup::finding) else { return };
    let captions = || stages.iter().map(|(_, viewport, _)| viewport.caption);
    let bottom = captions().map(|caption| caption.max.y).fold(0.0, f32::max);
    let area = captions()
        .filter(|caption| caption.max.y == bottom)
        .fold(Rect::EMPTY, |all, caption| all.union(caption));
    canvas.faded(shown, |canvas| {
        let palette = canvas.palette;
        canvas.cover(area, PANEL_RADIUS, palette.highlight());
        canvas.outline(area, PANEL_RADIUS, OUTLINE, palette.focus);
        canvas.paragraph(
            area.padded(26.0, 6.0),
            &canvas.say(&finding),
            Type::bold(text_size::FIGURE, palette.text).centred(),
        );
    });
}
