//! Paints an author's code as large as it fits, with some lines lit and the rest dimmed.

use std::ops::Range;

use bevy::prelude::*;

use crate::film::{Film, Frame, ShownCode};
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::listing::{SourceRow, columns_used, paint_tokens, wrap_lines};
use crate::scene::motion::{rect_between, share_between};
use crate::scene::theme::{PANEL_RADIUS, radius};

/// Code that does not fit at the smallest size is wrapped, and scrolls.
const SMALLEST_SIZE: f32 = 22.0;
const LARGEST_SIZE: f32 = 44.0;
const LINE_SPACING: f32 = 1.4;
/// The rows are spread out as far as this, if the panel has room.
const WIDEST_LINE_SPACING: f32 = 1.75;
const PADDING: Vec2 = vec2(12.0, 14.0);
/// The columns before the line numbers, and between them and the code.
const GUTTER_GAP: f32 = 1.0;
const DIMMED_OPACITY: f32 = 0.55;
/// When the first lines of a listing light up, in seconds of their scene.
const LIGHTING_SECS: Range<f32> = 0.35..0.85;

/// A listing's rows as they lie in its panel.
struct CodePanel {
    area: Rect,
    rows: Vec<SourceRow>,
    style: TextStyle,
    char_width: f32,
    row_height: f32,
    number_columns: f32,
}

pub fn paint_listing(canvas: &mut Canvas, card: Rect, film: &Film, frame: Frame) {
    let scene = &film.scenes()[frame.scene];
    let Some(now) = &scene.listing else { return };
    canvas.fill(card, PANEL_RADIUS, canvas.palette.panel);
    let panel = CodePanel::new(canvas, card.padded(PADDING.x, PADDING.y), now);

    // Where the picture goes on, the light moves over from the scene before. Otherwise it comes on.
    let unlit = ShownCode { lit: None, ..now.clone() };
    let scroll = panel.scroll(now, (frame.secs / scene.secs) as f32);
    let continued = film.scene_continued_by(frame.scene).and_then(|it| it.listing.as_ref());
    let (before, scroll_before, progress) = match continued {
        Some(before) => (before, panel.scroll(before, 1.0), frame.handover),
        None if frame.is_still => (&unlit, scroll, 1.0),
        None => {
            let progress = share_between(frame.secs as f32, LIGHTING_SECS.start, LIGHTING_SECS.end);
            (&unlit, scroll, progress)
        }
    };
    let progress = EaseFunction::SmoothStep.sample_clamped(progress);
    let scroll = scroll_before.lerp(scroll, progress);
    canvas.clipped(panel.area, |canvas| {
        let [old_bar, bar] = [before, now].map(|it| panel.lit_area(it, scroll));
        paint_bar(canvas, old_bar, bar, progress);
        for (index, row) in panel.rows.iter().enumerate() {
            let area = panel.area_of(index..index + 1, scroll);
            if !area.intersect(panel.area).is_empty() {
                let opacity = opacity_of(before, row).lerp(opacity_of(now, row), progress);
                canvas.faded(opacity, |canvas| panel.paint_row(canvas, area, now, row));
            }
        }
    });
}

fn opacity_of(listing: &ShownCode, row: &SourceRow) -> f32 {
    let is_dimmed = listing.lit.as_ref().is_some_and(|lit| !lit.contains(&row.line));
    if is_dimmed { DIMMED_OPACITY } else { 1.0 }
}

/// The bar behind the lit lines. It slides to new lines, and with none before it grows from the left.
fn paint_bar(canvas: &mut Canvas, before: Option<Rect>, now: Option<Rect>, progress: f32) {
    let closed = |mut bar: Rect| bar.take_left(0.0);
    let (Some(before), Some(now)) = (before.or(now.map(closed)), now.or(before.map(closed))) else {
        return;
    };
    let mut bar = rect_between(before, now, progress);
    if bar.width() >= 1.0 {
        canvas.fill(bar, radius::TAG, canvas.palette.highlight());
        canvas.fill(bar.take_left(6.0), 3.0, canvas.palette.focus);
    }
}

impl CodePanel {
    fn new(canvas: &mut Canvas, area: Rect, listing: &ShownCode) -> Self {
        let text = &listing.source.text;
        let color = canvas.palette.text;
        let aspect = canvas.measure("0", TextStyle::mono(LARGEST_SIZE, color)) / LARGEST_SIZE;
        let number_columns = listing.shown.end().to_string().len() as f32;
        let margin_columns = number_columns + 2.5 * GUTTER_GAP;
        let used =
            columns_used(text.lines().take(*listing.shown.end()).skip(listing.shown.start() - 1));
        // One column to spare, since glyphs are set at whole pixel sizes.
        let fitting_width = area.width() / (margin_columns + used.len() as f32 + 1.0) / aspect;
        let fitting_height = area.height() / (listing.line_count() as f32 * LINE_SPACING);
        let size = fitting_width.min(fitting_height).clamp(SMALLEST_SIZE, LARGEST_SIZE);
        let style = TextStyle::mono(size.max(canvas.min_text_size), color);
        let char_width = canvas.measure("0", style);
        let columns = (area.width() / char_width - margin_columns) as usize;
        let mut rows = wrap_lines(text, columns, used.start);
        rows.retain(|row| listing.shown.contains(&row.line));
        // A whole number of rows fills the panel, so that none is sliced at its edge.
        let visible = (area.height() / (style.size * LINE_SPACING) + 0.01).floor().max(1.0);
        let row_height =
            (area.height() / visible.min(rows.len() as f32)).min(style.size * WIDEST_LINE_SPACING);
        Self { area, rows, style, char_width, row_height, number_columns }
    }

    fn lit_rows(&self, listing: &ShownCode) -> Option<Range<usize>> {
        let lit = listing.lit.as_ref()?;
        let first = self.rows.partition_point(|row| row.line < *lit.start());
        Some(first..self.rows.partition_point(|row| row.line <= *lit.end()))
    }

    fn lit_area(&self, listing: &ShownCode, scroll: f32) -> Option<Rect> {
        self.lit_rows(listing).map(|rows| self.area_of(rows, scroll))
    }

    /// The row at the panel's top. The lit lines are centred, or if they are too many, scroll by as
    /// the scene's `progress` goes from 0 to 1.
    fn scroll(&self, listing: &ShownCode, progress: f32) -> f32 {
        let visible = self.area.height() / self.row_height;
        let last = self.rows.len() as f32 - visible;
        if last <= 0.0 {
            return last / 2.0;
        }
        let wanted = self.lit_rows(listing).unwrap_or(0..self.rows.len());
        let excess = wanted.len() as f32 - visible;
        let passed = EaseFunction::SmoothStep.sample_clamped(share_between(progress, 0.15, 0.85));
        let offset = if excess > 0.0 { excess * passed } else { (excess / 2.0 + 0.1).round() };
        (wanted.start as f32 + offset).clamp(0.0, last)
    }

    fn area_of(&self, rows: Range<usize>, scroll: f32) -> Rect {
        let [top, bottom] = [rows.start, rows.end]
            .map(|row| self.area.min.y + (row as f32 - scroll) * self.row_height);
        Rect::new(self.area.min.x, top, self.area.max.x, bottom)
    }

    fn paint_row(&self, canvas: &mut Canvas, area: Rect, listing: &ShownCode, row: &SourceRow) {
        let at_column = |column: f32| area.left_middle() + Vec2::X * column * self.char_width;
        let numbers_end = GUTTER_GAP + self.number_columns;
        if row.is_first {
            let size = (self.style.size * 0.8).max(canvas.min_text_size);
            let style = TextStyle::mono(size, canvas.palette.dim).right();
            canvas.text(at_column(numbers_end), &row.line.to_string(), style);
        }
        let start = at_column(numbers_end + GUTTER_GAP + row.indent as f32);
        paint_tokens(canvas, start, &listing.source, row, self.style);
    }
}
