//! The scoreboard over each side of a comparison: its name, its work so far and its line of code.

use bevy::prelude::*;

use crate::locale::msg;
use crate::locale::text::grouped;
use crate::scene::canvas::{Canvas, Type};
use crate::scene::layout::Slice;
use crate::scene::loader::Loader;
use crate::scene::playing::PlaybackState;
use crate::scene::stage::{Moment, Stage, Viewport};
use crate::scene::theme::{PANEL_PADDING, text_size};

pub fn paint(
    mut canvas: ResMut<Canvas>,
    loader: Res<Loader>,
    playback: Res<PlaybackState>,
    stages: Query<(&Stage, &Viewport, &Moment)>,
) {
    let canvas = &mut *canvas;
    let palette = canvas.palette;
    let Some(lineup) = loader.lineup() else { return };
    let runs = || stages.iter().map(|(stage, ..)| &stage.run);
    let most_work = runs().map(|run| run.work_by(run.last_step())).max().unwrap_or(0).max(1);
    for (Stage { run, slot }, viewport, moment) in &stages {
        let Some(area) = viewport.scoreboard else { continue };
        let mut area = area.padded(PANEL_PADDING, 0.0);
        area.take_top(12.0);
        let color = if *slot == 0 { palette.probe } else { palette.focus };
        let same_rule = runs().all(|other| other.variant.rule == run.variant.rule);
        let name = if same_rule { run.strategy_title() } else { run.variant.rule.turns.title() };
        let (work, total) = (run.work_by(moment.step), run.work_by(run.last_step()));

        let mut row = area.take_top(48.0);
        let width = canvas.label(row, &grouped(work), Type::mono(text_size::FIGURE, color).right());
        row.take_right(width + 14.0);
        let width =
            canvas.label(row, &canvas.say(&name), Type::bold(text_size::TITLE, palette.text));
        row.take_left(width + 14.0);
        canvas.label(
            row,
            &canvas.say(&run.work_unit()),
            Type::regular(text_size::DETAIL, palette.dim).right(),
        );

        // Both bars share a scale. Neither shows its end, which would give the result away.
        let track = area.take_top(20.0).padded(0.0, 4.0);
        let share = |work: f32| Rect {
            max: track.max.with_x(track.min.x + (track.width() * work / most_work as f32).max(4.0)),
            ..track
        };
        canvas.fill(track, 6.0, palette.cell);
        canvas.fill(
            share((run.work_by(moment.previous()) as f32).lerp(work as f32, moment.progress)),
            6.0,
            color,
        );

        let mut row = area.take_top(36.0);
        let step_of = |step| lineup.step_of(*slot, step);
        let status = if moment.settled() == run.last_step() {
            Some(msg!(
                "comparison-total",
                work = grouped(total),
                steps = grouped(run.last_step() as u64)
            ))
        } else {
            let is_waiting = moment.step > 0
                && step_of(playback.step()) == step_of(playback.step().saturating_sub(1));
            is_waiting.then(|| msg!("race-waiting"))
        };
        if let Some(status) = status {
            let width = canvas.label(
                row,
                &canvas.say(&status),
                Type::bold(text_size::DETAIL, color).right(),
            );
            row.take_right(width + 14.0);
        }
        canvas.label(
            row,
            &run.shown_line(moment.step),
            Type::mono(text_size::DETAIL, palette.text),
        );
    }
}
