//! The scoreboard over each side of a comparison: its name, its work so far and its line of code.

use bevy::prelude::*;

use crate::locale::text::format_count;
use crate::locale::{Msg, msg};
use crate::puzzles::Run;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::loader::Loader;
use crate::scene::playing::PlaybackState;
use crate::scene::stage::{Stage, StagePlayhead, Viewport};
use crate::scene::theme::{PANEL_PADDING, text_size};

/// The space between the labels of a row.
const LABEL_GAP: f32 = 14.0;
const BAR_RADIUS: f32 = 6.0;

pub fn paint_scoreboards(
    mut canvas: ResMut<Canvas>,
    loader: Res<Loader>,
    playback: Res<PlaybackState>,
    stages: Query<(&Stage, &Viewport, &StagePlayhead)>,
) {
    let canvas = &mut *canvas;
    let palette = canvas.palette;
    let Some(lineup) = loader.lineup() else { return };
    let runs = || stages.iter().map(|(stage, ..)| &stage.run);
    let most_work = runs().map(|run| run.work_by(run.last_step())).max().unwrap_or(0).max(1);
    for (Stage { run, slot }, viewport, playhead) in &stages {
        let Some(area) = viewport.scoreboard else { continue };
        let mut area = area.padded(PANEL_PADDING, 0.0);
        area.take_top(12.0);
        let color = if *slot == 0 { palette.probe } else { palette.focus };
        let name = run.name_among(runs());
        paint_name_row(canvas, area.take_top(48.0), run, playhead.step, &name, color);

        let work_before = run.work_by(playhead.previous_step()) as f32;
        let work = work_before.lerp(run.work_by(playhead.step) as f32, playhead.progress);
        paint_work_bar(canvas, area.take_top(20.0), work, most_work as f32, color);

        let step_of = |step| lineup.step_of(*slot, step);
        let is_waiting = playhead.step > 0
            && step_of(playback.step()) == step_of(playback.step().saturating_sub(1));
        let status = if playhead.settled_step() == run.last_step() {
            Some(totals(run))
        } else if is_waiting {
            Some(msg!("race-waiting"))
        } else {
            None
        };
        paint_status_row(
            canvas,
            area.take_top(36.0),
            &run.shown_line(playhead.step),
            status,
            color,
        );
    }
}

/// Paints a side's name, and how much work it has done by `step`.
fn paint_name_row(
    canvas: &mut Canvas,
    mut row: Rect,
    run: &Run,
    step: usize,
    name: &Msg,
    color: Srgba,
) {
    let palette = canvas.palette;
    let work = format_count(run.work_by(step));
    let width = canvas.label(row, &work, TextStyle::mono(text_size::FIGURE, color).right());
    row.take_right(width + LABEL_GAP);
    let width =
        canvas.label(row, &canvas.say(name), TextStyle::bold(text_size::TITLE, palette.text));
    row.take_left(width + LABEL_GAP);
    let unit = canvas.say(&run.work_unit());
    canvas.label(row, &unit, TextStyle::regular(text_size::DETAIL, palette.dim).right());
}

/// Both sides' bars share a scale. Neither shows where it will end, which would tell the result.
fn paint_work_bar(canvas: &mut Canvas, row: Rect, work: f32, most_work: f32, color: Srgba) {
    let track = row.padded(0.0, 4.0);
    let width = (track.width() * work / most_work).max(4.0);
    let bar = Rect { max: track.max.with_x(track.min.x + width), ..track };
    canvas.fill(track, BAR_RADIUS, canvas.palette.cell);
    canvas.fill(bar, BAR_RADIUS, color);
}

/// Paints a side's line of code, and its status if it has finished or is waiting.
fn paint_status_row(
    canvas: &mut Canvas,
    mut row: Rect,
    code: &str,
    status: Option<Msg>,
    color: Srgba,
) {
    if let Some(status) = status {
        let style = TextStyle::bold(text_size::DETAIL, color).right();
        let width = canvas.label(row, &canvas.say(&status), style);
        row.take_right(width + LABEL_GAP);
    }
    canvas.label(row, code, TextStyle::mono(text_size::DETAIL, canvas.palette.text));
}

fn totals(run: &Run) -> Msg {
    let work = format_count(run.work_by(run.last_step()));
    let steps = format_count(run.last_step() as u64);
    msg!("comparison-total", work = work, steps = steps)
}
