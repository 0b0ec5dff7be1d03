//! The panel of what a student's program has printed. Long lines wrap, and earlier ones scroll.

use bevy::prelude::*;

use super::panel::paint_scrollbar;
use super::readout::{PADDING, row_height};
use crate::locale::msg;
use crate::locale::text::strip_controls;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::{Panels, Slice};
use crate::scene::listing::wrap_lines;
use crate::scene::panels::paint_panel_heading;
use crate::scene::stage::{Replayed, StagePlayhead};
use crate::scene::theme::{PANEL_RADIUS, text_size};

/// How many of the last lines can be scrolled through. Earlier ones show at their own steps.
const MOST_LINES: usize = 200;

/// How many rows the user has scrolled back from the latest print.
#[derive(Resource, Default)]
pub struct PrintsScroll(pub f32);

pub fn paint_prints(
    mut canvas: ResMut<Canvas>,
    panels: Res<Panels>,
    mut scrolled: ResMut<PrintsScroll>,
    stages: Query<(&Replayed, &StagePlayhead)>,
) {
    let Some(card) = panels.prints else { return };
    let Ok((replay, playhead)) = stages.single() else { return };
    let canvas = &mut *canvas;
    let palette = canvas.palette;
    canvas.fill(card, PANEL_RADIUS, palette.panel);
    let mut area = card.padded(PADDING.x, PADDING.y);
    paint_panel_heading(canvas, area.take_top(34.0), &msg!("heading-printed"));

    let lines = replay.printed_by(playhead.settled_step(), MOST_LINES);
    let text = lines.iter().map(|line| strip_controls(line)).collect::<Vec<_>>().join("\n");
    let style = TextStyle::mono(text_size::HINT, palette.dim);
    let character_width = canvas.measure("0", style);
    let rows = wrap_lines(&text, (area.width() / character_width) as usize, 0);
    let visible = ((area.height() / row_height(canvas)) as usize).max(1);
    let height = area.height() / visible as f32;
    let hidden = rows.len().saturating_sub(visible);
    scrolled.0 = scrolled.0.clamp(0.0, hidden as f32);
    let first = hidden - scrolled.0.round() as usize;
    paint_scrollbar(
        canvas,
        area.padded(-4.0, 0.0),
        first as f32 * height,
        rows.len() as f32 * height,
    );
    for row in rows.iter().skip(first).take(visible) {
        let color = if row.line == lines.len() { palette.text } else { palette.dim };
        let at =
            area.take_top(height).left_middle() + Vec2::X * row.indent as f32 * character_width;
        canvas.text(at, &text[row.span.clone()], style.in_color(color));
    }
}
