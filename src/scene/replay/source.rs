//! The panel of a student's source, with the current line highlighted and its access or its test framed.

use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;

use super::decisions;
use super::panel::{paint_scrollbar, paint_widen_button};
use crate::locale::text::strip_controls;
use crate::model::Tone;
use crate::puzzles::replay::{ReplayStep, ReplayTrace};
use crate::scene::Settings;
use crate::scene::canvas::{Canvas, ReplayLink, ReplayTarget, TextStyle};
use crate::scene::layout::{Panels, Slice};
use crate::scene::listing::{SourceRow, columns_used, paint_tokens, wrap_lines};
use crate::scene::motion::rect_between;
use crate::scene::stage::{ARRIVAL, Replayed, StagePlayhead};
use crate::scene::theme::{OUTLINE, PANEL_PADDING, Palette, radius, text_size};
use crate::source::HighlightedSource;
use crate::style::ReplayPanel;

const LINE_SPACING: f32 = 1.45;
const GUTTER_COLUMNS: usize = 3;
/// The code starts after the line numbers and a gap.
const CODE_START_COLUMN: usize = GUTTER_COLUMNS + 2;
const RIGHT_MARGIN_COLUMNS: usize = 1;
/// How far through a move the previous access's frame has faded out. The next one's then fades in.
const FRAME_HANDOVER: f32 = 0.3;

/// How many rows the user has scrolled the source from its automatic position. The offset applies
/// only at `step`.
#[derive(Resource, Default)]
pub struct SourceScroll {
    pub step: usize,
    pub rows: f32,
}

/// The source wrapped into rows, cached until the source or the panel's width changes.
pub struct WrappedSource {
    source: Arc<HighlightedSource>,
    columns: usize,
    rows: Vec<SourceRow>,
}

impl WrappedSource {
    fn rows_of(&self, line: usize) -> Range<usize> {
        self.rows.partition_point(|row| row.line < line)
            ..self.rows.partition_point(|row| row.line <= line)
    }

    /// The first row in view at a step. It changes only when the current line nears an edge.
    fn scroll_at(&self, replay: &ReplayTrace, step: usize, visible_rows: usize) -> f32 {
        /// The scroll position is worked out from at most this many steps, to keep a seek quick.
        const MAX_LOOKBACK_STEPS: usize = 256;
        let last = self.rows.len().saturating_sub(visible_rows);
        let margin = visible_rows / 8;
        let first_step = (step - step % MAX_LOOKBACK_STEPS).max(1);
        let mut scroll: Option<usize> = None;
        for line in
            (first_step..=step.max(1)).filter_map(|step| replay.step(step)?.call_context.line)
        {
            let rows = self.rows_of(line);
            if scroll.is_none_or(|top| {
                rows.start < top + margin || rows.end + margin > top + visible_rows
            }) {
                scroll = Some(
                    rows.start
                        .saturating_sub(visible_rows.saturating_sub(rows.len()) / 2)
                        .min(last),
                );
            }
        }
        scroll.unwrap_or(0) as f32
    }
}

pub fn paint_source(
    mut canvas: ResMut<Canvas>,
    panels: Res<Panels>,
    settings: Res<Settings>,
    mut scrolled: ResMut<SourceScroll>,
    stages: Query<(&Replayed, &StagePlayhead)>,
    mut wrapped: Local<Option<WrappedSource>>,
) {
    let Some(card) = panels.source else { return };
    let Ok((replay, playhead)) = stages.single() else { return };
    let canvas = &mut *canvas;
    let Some(source) = &replay.source else { return };
    let mut area = card.padded(PANEL_PADDING / 2.0, 12.0);
    let mut heading = area.take_top(40.0).padded(PANEL_PADDING / 2.0, 0.0);
    paint_widen_button(canvas, &mut heading, ReplayPanel::Source, &settings);
    paint_heading(canvas, heading, replay, playhead.step);
    decisions::paint_list(canvas, &mut area, replay, playhead.step);

    let style = code_style(canvas, source, area.width());
    let char_width = canvas.measure("0", style);
    let columns = ((area.width() / char_width) as usize)
        .saturating_sub(CODE_START_COLUMN + RIGHT_MARGIN_COLUMNS);
    wrapped.take_if(|it| !Arc::ptr_eq(&it.source, source) || it.columns != columns);
    let wrapped = wrapped.get_or_insert_with(|| WrappedSource {
        source: Arc::clone(source),
        columns,
        rows: wrap_lines(&source.text, columns, 0),
    });

    let visible_rows = (area.height() / (style.size * LINE_SPACING)).floor().max(1.0);
    let [before, now] = [playhead.previous_step(), playhead.step]
        .map(|step| wrapped.scroll_at(replay, step, visible_rows as usize));
    let auto_scroll = before.lerp(now, playhead.progress);
    let last = (wrapped.rows.len() as f32 - visible_rows).max(0.0);
    let user_scroll = if scrolled.step == playhead.step {
        scrolled.rows.clamp(-auto_scroll, last - auto_scroll)
    } else {
        0.0
    };
    *scrolled = SourceScroll { step: playhead.step, rows: user_scroll };
    let panel = SourcePanel {
        area,
        wrapped,
        style,
        char_width,
        row_height: area.height() / visible_rows,
        scroll: auto_scroll + user_scroll,
        visible_rows,
    };
    canvas.clipped(area, |canvas| {
        panel.paint_line_highlight(canvas, replay, *playhead);
        panel.paint_rows(canvas, replay, *playhead);
    });
    let [scroll, total] = [panel.scroll, last + visible_rows].map(|rows| rows * panel.row_height);
    paint_scrollbar(canvas, area, scroll, total);
}

/// The file's name, and the innermost call with its arguments.
fn paint_heading(canvas: &mut Canvas, mut row: Rect, replay: &ReplayTrace, step: usize) {
    let dim = canvas.palette.dim;
    let name = replay.source.as_ref().map_or("", |source| &source.name);
    let width = canvas.label(
        Rect { max: row.max.with_x(row.center().x), ..row },
        name,
        TextStyle::bold(text_size::DETAIL, dim),
    );
    row.take_left(width + 24.0);
    if let Some(call) = replay.step(step).and_then(|step| step.call_context.calls.last()) {
        let style = TextStyle::mono(text_size::HINT, dim).right();
        let whole = format!("{}({})", call.function, call.arguments);
        // The panel of variables has room for arguments that do not fit here.
        let fits = canvas.measure(&whole, style) <= row.width();
        canvas.label(row, if fits { &whole } else { &call.function }, style);
    }
}

/// The largest size at which the longest line fits, within what can still be read.
fn code_style(canvas: &mut Canvas, source: &HighlightedSource, width: f32) -> TextStyle {
    let columns = columns_used(source.text.lines()).end + CODE_START_COLUMN + RIGHT_MARGIN_COLUMNS;
    let largest = TextStyle::mono(text_size::DETAIL, canvas.palette.text);
    let fitting = largest.size * width / (canvas.measure("0", largest) * columns as f32);
    TextStyle::mono(
        fitting.floor().clamp(text_size::SMALL, largest.size).max(canvas.min_text_size),
        largest.color,
    )
}

/// The wrapped source as it is laid out on screen.
struct SourcePanel<'p> {
    area: Rect,
    wrapped: &'p WrappedSource,
    style: TextStyle,
    char_width: f32,
    row_height: f32,
    /// The first row in view, with a fraction while it scrolls.
    scroll: f32,
    /// How many rows fit in the area.
    visible_rows: f32,
}

impl SourcePanel<'_> {
    fn area_of(&self, rows: Range<usize>) -> Rect {
        let [top, bottom] = [rows.start, rows.end]
            .map(|row| self.area.min.y + (row as f32 - self.scroll) * self.row_height);
        Rect::new(self.area.min.x, top, self.area.max.x, bottom)
    }

    /// The screen x of a byte of the source, which must lie in `row`.
    fn x_of(&self, canvas: &mut Canvas, row: &SourceRow, byte: usize) -> f32 {
        let before = strip_controls(&self.wrapped.source.text[row.span.start..byte]);
        self.area.min.x
            + (CODE_START_COLUMN + row.indent) as f32 * self.char_width
            + canvas.measure(&before, self.style)
    }

    /// Paints the highlight behind the current line, which slides there from the previous line.
    fn paint_line_highlight(
        &self,
        canvas: &mut Canvas,
        replay: &ReplayTrace,
        playhead: StagePlayhead,
    ) {
        let line_area =
            |step| Some(self.area_of(self.wrapped.rows_of(replay.step(step)?.call_context.line?)));
        let Some(now) = line_area(playhead.step) else { return };
        let before = line_area(playhead.previous_step()).unwrap_or(now);
        let progress = playhead.progress_between(0.0, ARRIVAL);
        let mut bar = rect_between(before, now, progress);
        let has_failed =
            replay.step(playhead.step).is_some_and(|step| matches!(step.kind(), "crash" | "hang"));
        let palette = canvas.palette;
        canvas.fill(
            bar,
            radius::TAG,
            if has_failed { palette.panel.mix(&palette.bad, 0.14) } else { palette.highlight() },
        );
        canvas.fill(bar.take_left(5.0), 2.5, if has_failed { palette.bad } else { palette.focus });
    }

    /// Paints the rows in view, with a frame round what the step is about.
    fn paint_rows(&self, canvas: &mut Canvas, replay: &ReplayTrace, playhead: StagePlayhead) {
        let rows = &self.wrapped.rows;
        let current_line = replay.step(playhead.step).and_then(|it| it.call_context.line);
        let frames = [
            (playhead.previous_step(), 1.0 - playhead.progress_between(0.0, FRAME_HANDOVER)),
            (playhead.step, playhead.progress_between(FRAME_HANDOVER, ARRIVAL)),
        ];
        let end = (self.scroll + self.visible_rows).ceil() as usize;
        for (row_index, row) in rows.iter().enumerate().take(end).skip(self.scroll as usize) {
            let is_current = current_line == Some(row.line);
            self.paint_row(canvas, row_index, is_current);
            for (step, opacity) in frames {
                if let Some(step) = replay.step(step) {
                    canvas.faded(opacity, |canvas| self.paint_frames(canvas, row_index, step));
                }
            }
        }
    }

    fn paint_row(&self, canvas: &mut Canvas, row_index: usize, is_current: bool) {
        let row = &self.wrapped.rows[row_index];
        let source = &self.wrapped.source;
        let area = self.area_of(row_index..row_index + 1);
        canvas.replay_links.push(ReplayLink {
            area: area.intersect(self.area),
            target: ReplayTarget::Line(row.line),
        });
        if row.is_first {
            let style = TextStyle::mono(text_size::SMALL, canvas.palette.dim).right();
            let right =
                area.left_middle() + Vec2::X * (GUTTER_COLUMNS as f32 + 0.8) * self.char_width;
            canvas.text(right, &row.line.to_string(), style);
        }
        let Palette { text, dim, .. } = canvas.palette;
        let color = if is_current { text } else { dim.mix(&text, 0.6) };
        let start = area.center().with_x(self.x_of(canvas, row, row.span.start));
        paint_tokens(canvas, start, source, row, self.style.in_color(color));
    }

    /// Frames an access. Of a condition's tests, it frames the one that settled it, and underlines
    /// those before.
    fn paint_frames(&self, canvas: &mut Canvas, row_index: usize, step: &ReplayStep) {
        if let Some(frame) = step.access().and_then(|it| self.frame_of(canvas, row_index, &it.span))
        {
            canvas.outline(frame, 6.0, OUTLINE, canvas.palette.focus);
        }
        let Some(condition) = step.condition() else { return };
        for test in &condition.passed {
            if let Some(mut frame) = self.frame_of(canvas, row_index, &test.span) {
                canvas.fill(
                    frame.take_bottom(OUTLINE),
                    1.0,
                    canvas.palette.tone(Tone::of(test.result)),
                );
            }
        }
        if let Some(frame) = self.frame_of(canvas, row_index, &condition.settling.span) {
            let color = canvas.palette.tone(Tone::of(condition.settling.result));
            canvas.fill(frame, 6.0, color.with_alpha(0.12));
            canvas.outline(frame, 6.0, OUTLINE, color);
        }
    }

    /// The box round as much of a span of the source as lies in one row.
    fn frame_of(&self, canvas: &mut Canvas, row_index: usize, span: &Range<usize>) -> Option<Rect> {
        let row = &self.wrapped.rows[row_index];
        let area = self.area_of(row_index..row_index + 1);
        let start = span.start.max(row.span.start);
        let end = span.end.min(row.span.end);
        (start < end).then(|| {
            let [left, right] = [start, end].map(|byte| self.x_of(canvas, row, byte));
            Rect::new(left - 3.0, area.min.y + 1.0, right + 3.0, area.max.y - 1.0)
        })
    }
}
