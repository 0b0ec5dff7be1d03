//! The pseudo-code, with the current line highlighted. While a function runs, the other lines
//! fold away to make room for it.

use bevy::prelude::*;

use super::{HEADING_HEIGHT, paint_panel_heading};
use crate::locale::msg;
use crate::model::{CodeListing, Narration};
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::{Panels, Slice};
use crate::scene::stage::{ARRIVAL, Stage, StagePlayhead};
use crate::scene::theme::{PANEL_PADDING, radius, text_size};

/// The room for line numbers.
const GUTTER: f32 = 40.0;
/// The width of the stripe at the left end of the current line's highlight.
const STRIPE_WIDTH: f32 = 5.0;

struct CodeRow {
    text: String,
    /// The share of its full height that the row has: 0 when it is folded away.
    height_share: f32,
}

pub fn paint_code(
    mut canvas: ResMut<Canvas>,
    panels: Res<Panels>,
    stages: Query<(&Stage, &StagePlayhead)>,
) {
    let Some(card) = panels.code else { return };
    let Ok((Stage { run, .. }, playhead)) = stages.single() else { return };
    let canvas = &mut *canvas;
    let listing = run.listing();
    let palette = canvas.palette;
    let mut area = card.padded(PANEL_PADDING, 12.0);
    paint_panel_heading(canvas, area.take_top(HEADING_HEIGHT), &msg!("heading-algorithm"));

    let before = run.narrate(playhead.previous_step());
    let now = run.narrate(playhead.step);
    let progress = playhead.progress_between(0.0, ARRIVAL);
    let rows = rows(canvas, &listing, [&before, &now], progress);
    let spacing = (area.height() / listing.lines.len() as f32).min(40.0);
    let middle_of = |number: usize| {
        let above: f32 = rows[..number - 1].iter().map(|row| row.height_share).sum();
        area.min.y + spacing * (above + rows[number - 1].height_share / 2.0)
    };
    let highlighted = |narration: &Narration| {
        narration.inner_line.map_or(narration.line, |inner| listing.lines.len() + inner)
    };

    if now.line > 0 {
        let (from, opacity) = if before.line == 0 { (&now, progress) } else { (&before, 1.0) };
        let y = middle_of(highlighted(from)).lerp(middle_of(highlighted(&now)), progress);
        let mut bar =
            Rect::from_center_size(vec2(card.center().x, y), vec2(card.width() - 24.0, spacing));
        canvas.faded(opacity, |canvas| {
            canvas.fill(bar, radius::TAG, palette.highlight());
            canvas.fill(bar.take_left(STRIPE_WIDTH), STRIPE_WIDTH / 2.0, palette.focus);
        });
    }

    let largest = TextStyle::mono(text_size::LABEL, palette.text);
    let widest = rows.iter().map(|row| canvas.measure(&row.text, largest)).fold(0.0, f32::max);
    let size = (spacing * 0.68)
        .min(largest.size)
        .min(largest.size * (area.width() - GUTTER + 8.0) / widest);
    for (number, row) in (1..).zip(&rows) {
        let y = middle_of(number);
        let is_highlighted = number == now.line || number == highlighted(&now);
        let color = if is_highlighted { palette.text } else { palette.dim.mix(&palette.text, 0.4) };
        // A folding row has faded out by half its height, before it would overlap its neighbours.
        canvas.faded(row.height_share * 2.0 - 1.0, |canvas| {
            let style = TextStyle::mono(size * 0.85, palette.dim).right();
            canvas.text(vec2(area.min.x + 24.0, y), &number.to_string(), style);
            canvas.text(vec2(area.min.x + GUTTER, y), &row.text, TextStyle::mono(size, color));
        });
    }
}

fn rows(
    canvas: &Canvas,
    listing: &CodeListing,
    steps: [&Narration; 2],
    progress: f32,
) -> Vec<CodeRow> {
    let own = listing.lines.iter().map(|line| canvas.say(line));
    let texts = own.chain(listing.function.iter().map(|line| (*line).to_owned()));
    let row = |(number, text)| {
        let is_in_function = number > listing.lines.len();
        let [before, now] = steps.map(|step| {
            f32::from(step.inner_line.is_some() == is_in_function || step.line == number)
        });
        CodeRow { text, height_share: before.lerp(now, progress) }
    };
    (1..).zip(texts).map(row).collect()
}
