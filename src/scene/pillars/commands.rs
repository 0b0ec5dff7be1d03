//! The list of commands, which scrolls along with the playhead.

use bevy::prelude::*;

use crate::locale::msg;
use crate::model::Trace;
use crate::puzzles::pillars::Plan;
use crate::scene::canvas::{Canvas, ChapterLink, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::settings::Mode;
use crate::scene::stage::StagePlayhead;
use crate::scene::theme::{OUTLINE, ROW_PADDING, radius, text_size};

const ROW_HEIGHT: f32 = 38.0;

/// `covered_heights` is how much of `area` the checklist covers, at the previous step and this one.
pub fn paint(
    canvas: &mut Canvas,
    mut area: Rect,
    covered_heights: [f32; 2],
    trace: &Trace<Plan>,
    playhead: StagePlayhead,
    mode: Mode,
) {
    let count = trace.input.commands.len();
    let started =
        if playhead.step == 0 { 0 } else { count.min(command_index(trace, playhead.step) + 1) };
    paint_title(canvas, area.take_top(36.0).padded(ROW_PADDING, 0.0), started, count);

    let [rows_before, rows_now] =
        covered_heights.map(|covered| ((area.height() - covered) / ROW_HEIGHT).floor().max(1.0));
    let first_row = |step, rows: f32| {
        let centred = command_index(trace, step) as f32 - (rows / 2.0).floor();
        centred.min(count as f32 - rows).max(0.0)
    };
    let scroll = first_row(playhead.previous_step(), rows_before)
        .lerp(first_row(playhead.step, rows_now), playhead.progress);
    let rows = rows_before.lerp(rows_now, playhead.progress);
    let area = area.take_top(rows * ROW_HEIGHT);
    let list = CommandList { trace, playhead, area, scroll, rows, started };
    canvas.clipped(area, |canvas| {
        list.paint_cursor(canvas);
        list.paint_rows(canvas, mode);
    });
}

/// The command that a step belongs to: the first at step 0, and the last at the answer.
fn command_index(trace: &Trace<Plan>, step: usize) -> usize {
    let last = trace.input.commands.len().saturating_sub(1);
    trace.step(step).map_or(0, |step| step.command as usize).min(last)
}

fn paint_title(canvas: &mut Canvas, row: Rect, started: usize, count: usize) {
    let dim = canvas.palette.dim;
    canvas.label(row, "build_frame", TextStyle::mono(text_size::DETAIL, dim));
    canvas.label(
        row,
        &format!("{started}/{count}"),
        TextStyle::mono(text_size::SMALL, dim).right(),
    );
}

/// The list as it is laid out on screen.
struct CommandList<'t> {
    trace: &'t Trace<Plan>,
    playhead: StagePlayhead,
    area: Rect,
    /// The first row in view, with a fraction while it scrolls.
    scroll: f32,
    /// How many rows are in view.
    rows: f32,
    /// How many commands have begun, the current one included.
    started: usize,
}

impl CommandList<'_> {
    fn row_area(&self, index: f32) -> Rect {
        let top = self.area.min.y + (index - self.scroll) * ROW_HEIGHT;
        Rect::new(self.area.min.x, top + 1.0, self.area.max.x, top + ROW_HEIGHT - 1.0)
    }

    /// Highlights the current command. The highlight slides there from the previous step's.
    fn paint_cursor(&self, canvas: &mut Canvas) {
        let palette = canvas.palette;
        let steps = [self.playhead.previous_step(), self.playhead.step];
        let [was_active, is_active] =
            steps.map(|step| f32::from(self.trace.command_at(step).is_some()));
        let [before, now] = steps.map(|step| command_index(self.trace, step) as f32);
        let row = self.row_area(before.lerp(now, self.playhead.progress));
        canvas.faded(was_active.lerp(is_active, self.playhead.progress), |canvas| {
            canvas.fill(row, radius::ROW, palette.cell);
            canvas.outline(row, radius::ROW, OUTLINE, palette.focus);
        });
    }

    fn paint_rows(&self, canvas: &mut Canvas, mode: Mode) {
        const BADGE_RADIUS: f32 = 12.0;
        let palette = canvas.palette;
        let commands = &self.trace.input.commands;
        let shown =
            self.scroll as usize..commands.len().min((self.scroll + self.rows).ceil() as usize);
        let widest =
            commands[shown.clone()].iter().map(|it| it.to_string().len()).max().unwrap_or(0);
        let size = if self.area.width() < 360.0 { 17.0 } else { 19.0 };
        for index in shown {
            let command = commands[index];
            let mut row = self.row_area(index as f32);
            canvas.links.push(ChapterLink {
                area: row.intersect(self.area),
                chapter: index,
                tip: command.described(index + 1),
            });
            row = row.padded(ROW_PADDING, 0.0);

            let verdict = self.trace.outline.events[index];
            let badge = row.take_right(30.0).right_middle() - Vec2::X * BADGE_RADIUS;
            let grown =
                if mode == Mode::Editing { 1.0 } else { self.playhead.outcome_of(verdict.step) };
            canvas.badge(badge, BADGE_RADIUS * grown, verdict.tone);

            let color = if index < self.started { palette.text } else { palette.dim };
            let numbers =
                row.take_left((widest as f32 * size * 0.6 + 16.0).min(row.width() * 0.62));
            canvas.label(numbers, &command.to_string(), TextStyle::mono(size, color));

            let summary = msg!(
                "command-summary",
                installs = u8::from(command.installs),
                kind = command.part.kind as u8
            );
            let color = if index + 1 == self.started { palette.text } else { palette.dim };
            canvas.label(row, &canvas.say(&summary), TextStyle::regular(size + 1.0, color));
        }
    }
}
