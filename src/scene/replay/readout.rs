//! The panels of a student's variables, with changed ones highlighted, and of printed output.

use bevy::prelude::*;

use crate::locale::text::strip_controls;
use crate::locale::{Msg, msg};
use crate::puzzles::replay::ReplayTrace;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::{Panels, Slice};
use crate::scene::panels::paint_panel_heading;
use crate::scene::stage::{Replayed, StagePlayhead};
use crate::scene::theme::{PANEL_PADDING, PANEL_RADIUS, text_size};

const GAP: f32 = 20.0;
const COLUMN_GAP: f32 = GAP * 1.5;
const ROW_HEIGHT: f32 = 29.0;

pub fn paint_readout(
    mut canvas: ResMut<Canvas>,
    panels: Res<Panels>,
    stages: Query<(&Replayed, &StagePlayhead)>,
) {
    let Some(mut area) = panels.readout else { return };
    let Ok((replay, playhead)) = stages.single() else { return };
    if replay.has_prints() {
        paint_prints(
            &mut canvas,
            area.take_right(area.width() * 0.37),
            replay,
            playhead.settled_step(),
        );
        area.take_right(GAP);
    }
    paint_variables(&mut canvas, area, replay, playhead.settled_step());
}

/// Returns the area that is left below the heading.
fn paint_card(canvas: &mut Canvas, card: Rect, title: &Msg) -> Rect {
    canvas.fill(card, PANEL_RADIUS, canvas.palette.panel);
    let mut area = card.padded(PANEL_PADDING, 10.0);
    paint_panel_heading(canvas, area.take_top(36.0), title);
    area
}

fn rows_in(area: Rect) -> usize {
    ((area.height() / ROW_HEIGHT) as usize).max(1)
}

fn paint_variables(canvas: &mut Canvas, card: Rect, replay: &ReplayTrace, step: usize) {
    const NARROWEST_COLUMN: f32 = 130.0;
    const WIDEST_COLUMN: f32 = 300.0;
    let mut area = paint_card(canvas, card, &msg!("heading-variables"));
    let rows = rows_in(area);
    let variables_at = |step| replay.step(step).map_or(&[][..], |it| &it.call_context.variables);
    let before = variables_at(step.saturating_sub(1));
    let now = variables_at(step);
    let most_columns = (((area.width() + GAP) / (NARROWEST_COLUMN + GAP)) as usize).max(1);
    let columns = now.len().div_ceil(rows).max(2).min(most_columns);
    let palette = canvas.palette;
    let width = ((area.width() + COLUMN_GAP) / columns as f32 - COLUMN_GAP).min(WIDEST_COLUMN);
    // If not all variables fit, show the last declared, which are the likeliest to be in use.
    for variables in now[now.len().saturating_sub(rows * columns)..].chunks(rows) {
        let mut column = area.take_left(width);
        area.take_left(COLUMN_GAP);
        for variable in variables {
            let mut row = column.take_top(ROW_HEIGHT);
            let is_changed = !before.contains(variable);
            if is_changed {
                canvas.fill(row.padded(-7.0, 1.0), 6.0, palette.highlight());
            }
            let name_room = Rect { max: row.max.with_x(row.min.x + row.width() * 0.66), ..row };
            let used = canvas.label(
                name_room,
                &variable.name,
                TextStyle::mono(text_size::DETAIL, palette.dim),
            );
            row.take_left(used + 10.0);
            let color = if is_changed { palette.focus } else { palette.text };
            canvas.label(
                row,
                &variable.value.text,
                TextStyle::mono(text_size::DETAIL, color).right(),
            );
        }
    }
}

fn paint_prints(canvas: &mut Canvas, card: Rect, replay: &ReplayTrace, step: usize) {
    let mut area = paint_card(canvas, card, &msg!("heading-printed"));
    let lines = replay.printed_by(step, rows_in(area));
    let palette = canvas.palette;
    for (number, line) in (1..).zip(&lines) {
        let color = if number == lines.len() { palette.text } else { palette.dim };
        canvas.label(
            area.take_top(ROW_HEIGHT),
            &strip_controls(line),
            TextStyle::mono(text_size::DETAIL, color),
        );
    }
}
