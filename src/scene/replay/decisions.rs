//! The list of marked steps under a student's source, after what the program never looked at.

use bevy::prelude::*;

use crate::locale::{Msg, msg};
use crate::model::Tone;
use crate::puzzles::replay::ReplayTrace;
use crate::scene::canvas::{Canvas, ReplayLink, ReplayTarget, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::theme::{OUTLINE, radius, text_size};

const ICON_WIDTH: f32 = 34.0;

/// Takes its height off the bottom of `area`, as does each of the replay's notes.
pub fn paint_list(canvas: &mut Canvas, area: &mut Rect, replay: &ReplayTrace, step: usize) {
    // A short panel keeps its room for the code, and has each row only at the step that it is about.
    let is_short = area.height() < 400.0;
    for note in replay.notes.iter().rev() {
        let row = paint_row(canvas, area, note, false);
        canvas.badge(icon_centre(row), 11.0, Tone::Neutral);
    }
    for (index, decision) in replay.decisions.iter().enumerate().rev() {
        if is_short && decision.step != step {
            continue;
        }
        let line =
            replay.step(decision.step).and_then(|it| it.call_context.line).unwrap_or_default();
        let text = msg!("replay-decision", line = line, why = decision.why.clone());
        let row = paint_row(canvas, area, &text, decision.step == step);
        canvas.decision_mark(icon_centre(row), index + 1);
        canvas
            .replay_links
            .push(ReplayLink { area: row, target: ReplayTarget::Step(decision.step) });
    }
    let has_ended = replay.step(step + 1).is_none();
    for omission in replay.omissions.iter().rev().filter(|_| !is_short || has_ended) {
        let row = paint_row(canvas, area, omission, false);
        canvas.ring(icon_centre(row), 9.0, OUTLINE, canvas.palette.bad);
    }
}

fn icon_centre(row: Rect) -> Vec2 {
    row.left_middle() + Vec2::X * 22.0
}

fn paint_row(canvas: &mut Canvas, area: &mut Rect, message: &Msg, is_current: bool) -> Rect {
    let palette = canvas.palette;
    let style = TextStyle::regular(text_size::HINT.max(canvas.min_text_size), palette.text);
    let text = canvas.say(message);
    let height = canvas.paragraph_height(&text, style, area.width() - ICON_WIDTH - 20.0) + 10.0;
    let row = area.take_bottom(height);
    area.take_bottom(4.0);
    canvas.fill(row, radius::ROW, if is_current { palette.highlight() } else { palette.cell });
    let mut inside = row.padded(10.0, 4.0);
    inside.take_left(ICON_WIDTH);
    canvas.paragraph(inside, &text, style);
    row
}
