//! The list of commands, which scrolls along with the playhead.

use bevy::prelude::*;

use crate::locale::msg;
use crate::puzzle::Trace;
use crate::puzzles::pillars::Plan;
use crate::scene::canvas::{Canvas, Link, Type};
use crate::scene::layout::Slice;
use crate::scene::settings::Mode;
use crate::scene::stage::Moment;
use crate::scene::theme::{OUTLINE, ROW_PADDING, radius, text_size};

const PITCH: f32 = 38.0;

/// The checklist covers the bottom of `area`. Its heights are for the previous step and this one.
pub fn paint(
    canvas: &mut Canvas,
    mut area: Rect,
    taken: [f32; 2],
    trace: &Trace<Plan>,
    moment: Moment,
    mode: Mode,
) {
    let palette = canvas.palette;
    let commands = &trace.input.commands;
    let index = |step| {
        trace
            .step(step)
            .map_or(0, |step| step.command as usize)
            .min(commands.len().saturating_sub(1))
    };
    let title = area.take_top(36.0).padded(ROW_PADDING, 0.0);
    canvas.label(title, "build_frame", Type::mono(text_size::DETAIL, palette.dim));
    let done = if moment.step == 0 { 0 } else { commands.len().min(index(moment.step) + 1) };
    canvas.label(
        title,
        &format!("{done}/{}", commands.len()),
        Type::mono(text_size::SMALL, palette.dim).right(),
    );

    let [rows_before, rows_now] =
        taken.map(|taken| ((area.height() - taken) / PITCH).floor().max(1.0));
    let first_row = |step, rows: f32| {
        (index(step) as f32 - (rows / 2.0).floor()).min(commands.len() as f32 - rows).max(0.0)
    };
    let scroll = first_row(moment.previous(), rows_before)
        .lerp(first_row(moment.step, rows_now), moment.progress);
    let rows = rows_before.lerp(rows_now, moment.progress);
    let area = area.take_top(rows * PITCH);
    let row_at = |index: f32| {
        let top = area.min.y + (index - scroll) * PITCH;
        Rect::new(area.min.x, top + 1.0, area.max.x, top + PITCH - 1.0)
    };
    let is_active = |step| f32::from(trace.command_at(step).is_some());
    canvas.clipped(area, |canvas| {
        canvas.faded(
            is_active(moment.previous()).lerp(is_active(moment.step), moment.progress),
            |canvas| {
                let row = row_at(
                    (index(moment.previous()) as f32)
                        .lerp(index(moment.step) as f32, moment.progress),
                );
                canvas.fill(row, radius::ROW, palette.cell);
                canvas.outline(row, radius::ROW, OUTLINE, palette.focus);
            },
        );
        let shown = scroll as usize..commands.len().min((scroll + rows).ceil() as usize);
        let widest =
            commands[shown.clone()].iter().map(|it| it.to_string().len()).max().unwrap_or(0);
        let size = if area.width() < 360.0 { 17.0 } else { 19.0 };
        for number in shown {
            let command = commands[number];
            let mut row = row_at(number as f32);
            canvas.links.push(Link {
                area: row.intersect(area),
                chapter: number,
                tip: command.described(number + 1),
            });
            row = row.padded(ROW_PADDING, 0.0);
            let verdict = trace.outline.events[number];
            let badge = row.take_right(30.0).right_middle() - Vec2::X * 12.0;
            canvas.badge(
                badge,
                12.0 * if mode == Mode::Editing { 1.0 } else { moment.since(verdict.step) },
                verdict.tone,
            );
            let ink = if number < done { palette.text } else { palette.dim };
            let numbers =
                row.take_left((widest as f32 * size * 0.6 + 16.0).min(row.width() * 0.62));
            canvas.label(numbers, &command.to_string(), Type::mono(size, ink));
            let what = msg!(
                "command-summary",
                installs = u8::from(command.installs),
                kind = command.part.kind as u8
            );
            let ink = if number + 1 == done { palette.text } else { palette.dim };
            canvas.label(row, &canvas.say(&what), Type::regular(size + 1.0, ink));
        }
    });
}
