//! The answer, written large under the board at the last step.

use bevy::prelude::*;

use crate::locale::msg;
use crate::locale::text::shorten;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::stage::{Stage, StagePlayhead, Viewport};
use crate::scene::theme::{OUTLINE, radius, text_size};

const LARGEST_TEXT: f32 = 88.0;
const SMALLEST_TEXT: f32 = 26.0;
const LINE_HEIGHT: f32 = 1.25;

/// How much of the answer has been written out during the last step's move, from 0 to 1.
pub fn written_share(playhead: StagePlayhead) -> f32 {
    playhead.time_between(0.35, 0.95)
}

pub fn paint_answers(
    mut canvas: ResMut<Canvas>,
    stages: Query<(&Stage, &Viewport, &StagePlayhead)>,
) {
    for (Stage { run, .. }, viewport, playhead) in &stages {
        if let Some(area) = viewport.answer {
            canvas.faded(playhead.time_between(0.2, 0.4), |canvas| {
                paint_answer(canvas, area, &run.answer_text, written_share(*playhead));
            });
        }
    }
}

/// Paints a labelled box with the first share of `text` in it, as large as the whole will fit.
pub fn paint_answer(canvas: &mut Canvas, area: Rect, text: &str, written: f32) {
    let palette = canvas.palette;
    canvas.fill(area, radius::BOX, palette.inset());
    canvas.outline(area, radius::BOX, OUTLINE, palette.focus);
    let mut inside = area.padded(22.0, 8.0);
    let label = canvas.say(&msg!("label-answer"));
    let style = TextStyle::bold(text_size::TITLE, palette.dim);
    if area.width() < area.height() * 3.0 {
        canvas.text(inside.take_top(56.0).center(), &label, style.centred());
    } else {
        inside.take_left(canvas.text(inside.left_middle(), &label, style) + 22.0);
    }

    let (style, lines) = fit(canvas, inside, text);
    let characters: usize = lines.iter().map(|line| line.chars().count()).sum();
    let mut left = (characters as f32 * written).round() as usize;
    let spacing = style.size * LINE_HEIGHT;
    let top = inside.center().y - spacing * (lines.len() as f32 - 1.0) / 2.0;
    for (index, line) in lines.iter().enumerate() {
        let x = inside.center().x - canvas.measure(line, style) / 2.0;
        let shown: String = line.chars().take(left).collect();
        canvas.text(vec2(x, top + spacing * index as f32), &shown, style);
        left -= shown.chars().count();
    }
}

/// The largest style in which `text` fits, and its lines. If none does, the text is cut short.
fn fit(canvas: &mut Canvas, area: Rect, text: &str) -> (TextStyle, Vec<String>) {
    const SHRINK: f32 = 0.92;
    let mut style = TextStyle::mono(LARGEST_TEXT, canvas.palette.focus);
    let longest_word = text.split(' ').max_by_key(|word| word.len()).unwrap_or_default();
    loop {
        let most_lines = (area.height() / (style.size * LINE_HEIGHT)) as usize;
        let is_smallest = style.size <= SMALLEST_TEXT;
        // Wrapping is slow, so a size that plainly cannot fit is passed over.
        let may_fit = canvas.measure(text, style) <= area.width() * (most_lines as f32 + 0.5)
            && canvas.measure(longest_word, style) <= area.width();
        if may_fit || is_smallest {
            let mut lines = canvas.wrap(text, style, area.width());
            if lines.len() <= most_lines {
                return (style, lines);
            }
            if is_smallest {
                let rest = lines.split_off(most_lines.max(1) - 1);
                lines.push(shorten(&rest.join(" "), rest[0].chars().count()));
                return (style, lines);
            }
        }
        style.size = (style.size * SHRINK).max(SMALLEST_TEXT);
    }
}
