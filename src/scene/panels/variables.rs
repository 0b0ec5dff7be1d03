//! The panel with the solver's variables and its answer so far, or at the last step the answer.

use bevy::prelude::*;

use super::{HEADING_HEIGHT, paint_panel_heading};
use crate::locale::{Msg, msg};
use crate::model::{Readout, SolverVariable, Tone};
use crate::puzzles::Run;
use crate::scene::Mode;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::{Panels, Slice};
use crate::scene::stage::{Stage, StagePlayhead};
use crate::scene::theme::{PANEL_PADDING, text_size};

/// The panel keeps room for this many variables.
const ROWS: f32 = 5.0;
const BADGE_RADIUS: f32 = 14.0;

pub fn paint_variables(
    mut canvas: ResMut<Canvas>,
    panels: Res<Panels>,
    mode: Res<State<Mode>>,
    stages: Query<(&Stage, &StagePlayhead)>,
) {
    let Some(card) = panels.variables else { return };
    let Ok((Stage { run, .. }, playhead)) = stages.single() else { return };
    let area = card.padded(PANEL_PADDING, 12.0);
    if playhead.settled_step() == run.last_step() || **mode == Mode::Editing {
        paint_answer(&mut canvas, area, run);
    } else {
        paint_readout(&mut canvas, area, &run.readout(playhead.settled_step()));
    }
}

fn paint_divider(canvas: &mut Canvas, area: &mut Rect) {
    canvas.fill(area.take_bottom(1.5), 0.0, canvas.palette.line);
    area.take_bottom(6.0);
}

fn paint_readout(canvas: &mut Canvas, mut area: Rect, readout: &Readout) {
    let palette = canvas.palette;
    let roomy = area.height() > 300.0;
    paint_panel_heading(canvas, area.take_top(HEADING_HEIGHT), &msg!("heading-state"));
    let value = canvas.say(&readout.progress.value);
    let size = if roomy { 31.0 } else { 27.0 };
    canvas.label(area.take_bottom(size * 1.4), &value, TextStyle::mono(size, palette.focus));
    paint_panel_heading(
        canvas,
        area.take_bottom(if roomy { 42.0 } else { 34.0 }).padded(0.0, 4.0),
        &readout.progress.name,
    );
    paint_divider(canvas, &mut area);

    let spacing = (area.height() / ROWS).min(38.0);
    let size = (spacing * 0.7).min(20.0);
    for SolverVariable { name, value } in &readout.variables {
        let mut row = area.take_top(spacing);
        let width = canvas.label(row, &canvas.say(name), TextStyle::mono(size, palette.dim));
        row.take_left(width + 16.0);
        canvas.label(row, &canvas.say(value), TextStyle::mono(size, palette.text).right());
    }
}

fn paint_answer(canvas: &mut Canvas, mut area: Rect, run: &Run) {
    let palette = canvas.palette;
    paint_panel_heading(canvas, area.take_top(HEADING_HEIGHT), &msg!("heading-answer"));
    if let Some(missing) = run.case.input.missing() {
        canvas.paragraph(area, &canvas.say(&missing), TextStyle::bold(26.0, palette.bad).centred());
        return;
    }
    let verdicts = verdicts(run);
    for (tone, verdict) in &verdicts {
        let mut row = area.take_bottom(if *tone == Tone::Good { 54.0 } else { 72.0 });
        let centre = row.take_left(40.0).left_middle() + Vec2::X * BADGE_RADIUS;
        canvas.badge(centre, BADGE_RADIUS, *tone);
        canvas.paragraph(
            row,
            &canvas.say(verdict),
            TextStyle::bold(text_size::BODY, palette.tone(*tone)),
        );
    }
    if !verdicts.is_empty() {
        paint_divider(canvas, &mut area);
    }
    let size = match run.answer_text.len() {
        ..=20 => 44.0,
        21..=60 => 30.0,
        _ => 26.0,
    };
    canvas.paragraph(area, &run.answer_text, TextStyle::mono(size, palette.focus).centred());
}

/// How the answer compares with the expected one and the student's, the bottom row first.
fn verdicts(run: &Run) -> Vec<(Tone, Msg)> {
    let mut verdicts = Vec::new();
    match (&run.case.expected, run.as_expected) {
        (Some(expected), Some(false)) => {
            verdicts.push((Tone::Bad, msg!("expected-instead", expected = expected.brief())))
        }
        // Beside a student's result, a tick here would be taken for theirs.
        (_, Some(true)) if run.case.got.is_none() => {
            verdicts.push((Tone::Good, msg!("matches-expected")))
        }
        _ => {}
    }
    match &run.case.got {
        Some(got) if run.dispute.is_some() => {
            verdicts.push((Tone::Bad, msg!("yours-instead", got = got.brief())))
        }
        Some(_) => verdicts.push((Tone::Good, msg!("yours-is-right"))),
        None => {
            if let Some(why) = &run.no_answer_reason {
                verdicts.push((Tone::Bad, why.clone()));
            }
        }
    }
    verdicts
}
