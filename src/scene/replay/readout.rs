//! The panel of a student's variables, collections and calls, with what has changed highlighted.

use bevy::prelude::*;

use super::collections::paint_swatch;
use super::panel::{paint_scrollbar, paint_widen_button};
use super::readout_rows::{BOX_PADDING, PieceLook, ReadoutRow, RowLayout, style_of};
use crate::locale::msg;
use crate::puzzles::replay::CallContext;
use crate::scene::Settings;
use crate::scene::canvas::{Canvas, ReplayLink, ReplayTarget};
use crate::scene::layout::{Panels, Slice};
use crate::scene::panels::paint_panel_heading;
use crate::scene::stage::{Replayed, StagePlayhead};
use crate::scene::theme::{PANEL_RADIUS, text_size};
use crate::style::ReplayPanel;

pub const PADDING: Vec2 = vec2(20.0, 12.0);
const GROUP_GAP: f32 = 7.0;

/// What the user has done to the panel.
#[derive(Resource, Default)]
pub struct ReadoutView {
    /// How many rows it is scrolled by.
    pub scroll_rows: f32,
    /// The ids of the collections that are shown in full. In a widened panel, all others are.
    pub unfolded: Vec<usize>,
}

pub fn row_height(canvas: &Canvas) -> f32 {
    text_size::HINT.max(canvas.min_text_size) * 1.55
}

pub fn paint_readout(
    mut canvas: ResMut<Canvas>,
    panels: Res<Panels>,
    settings: Res<Settings>,
    mut view: ResMut<ReadoutView>,
    stages: Query<(&Replayed, &StagePlayhead)>,
) {
    let Some(card) = panels.readout else { return };
    let Ok((replay, playhead)) = stages.single() else { return };
    let canvas = &mut *canvas;
    canvas.fill(card, PANEL_RADIUS, canvas.palette.panel);
    let mut area = card.padded(PADDING.x, PADDING.y);
    let mut heading = area.take_top(40.0);
    paint_widen_button(canvas, &mut heading, ReplayPanel::Data, &settings);
    paint_panel_heading(canvas, heading, &msg!("heading-variables"));

    let nothing = CallContext::default();
    let step = playhead.settled_step();
    let contexts = [replay.step_before_calls(step), replay.step(step)]
        .map(|it| it.map_or(&nothing, |it| &it.call_context));
    let is_wide = settings.wide_panel == Some(ReplayPanel::Data);
    let unfolded = &|id| view.unfolded.contains(&id) != is_wide;
    let rows = RowLayout::rows(canvas, area.width(), contexts, unfolded);
    let height = row_height(canvas);
    let mut tops = Vec::new();
    let mut total = 0.0;
    for row in &rows {
        total += if row.starts_group && total > 0.0 { GROUP_GAP } else { 0.0 };
        tops.push(total);
        total += height;
    }
    let last = (total - area.height()).max(0.0);
    view.scroll_rows = view.scroll_rows.clamp(0.0, (last / height).ceil());
    // Unless the user has scrolled, a changed item is brought into view.
    let is_news =
        |row: &ReadoutRow| row.pieces.iter().any(|it| it.is_changed && it.look == PieceLook::Value);
    let news =
        rows.iter().position(is_news).map_or(0.0, |at| tops[at] + 2.0 * height - area.height());
    let scroll =
        if view.scroll_rows > 0.0 { view.scroll_rows * height } else { news }.clamp(0.0, last);

    for (row, top) in rows.iter().zip(tops) {
        let y = area.min.y + top - scroll;
        // A row that would be sliced is left to the scrollbar.
        if y >= area.min.y - 0.5 && y + height <= area.max.y + 0.5 {
            paint_row(canvas, Rect::new(area.min.x, y, area.max.x, y + height), row);
        }
    }
    paint_scrollbar(canvas, area.padded(-4.0, 0.0), scroll, total);
}

fn paint_row(canvas: &mut Canvas, area: Rect, row: &ReadoutRow) {
    let palette = canvas.palette;
    if let Some((style, slot)) = row.swatch {
        let square = Rect::from_center_size(area.left_middle() + Vec2::X * 9.0, Vec2::splat(18.0));
        paint_swatch(canvas, square, style, slot);
    }
    for piece in &row.pieces {
        let mut style = style_of(piece.look, canvas);
        let is_boxed = piece.look == PieceLook::Variable;
        let padding = if is_boxed { BOX_PADDING } else { 3.0 };
        let left = area.min.x + piece.x + if is_boxed { BOX_PADDING } else { 0.0 };
        let right = left + canvas.measure(&piece.text, style);
        let ground = Rect::new(left - padding, area.min.y + 1.5, right + padding, area.max.y - 1.5);
        if piece.is_changed {
            canvas.fill(ground, 6.0, palette.highlight());
            style.color = palette.focus;
        } else if is_boxed {
            canvas.fill(ground, 6.0, palette.cell);
        }
        canvas.text(area.center().with_x(left), &piece.text, style);
    }
    if let Some(id) = row.unfolds {
        canvas.replay_links.push(ReplayLink {
            area: area.padded(-6.0, 0.0),
            target: ReplayTarget::Collection(id),
        });
    }
}
