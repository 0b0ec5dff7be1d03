//! Paints the panels around the board, which are the same for every puzzle.

pub mod answer;
pub mod caption;
mod code;
mod dispute;
mod scoreboard;
pub mod timeline;
mod variables;

use bevy::prelude::*;

use super::canvas::{Canvas, TextStyle};
use super::layout::{Panels, Slice};
use super::stage::{Stage, Viewport};
use super::theme::{PANEL_RADIUS, text_size};
use super::{Cases, Mode, SceneSystems, Settings};
use crate::locale::Msg;

/// The height of the row at the top of a side panel that holds its heading.
const HEADING_HEIGHT: f32 = 40.0;

pub fn plugin(app: &mut App) {
    let panels = (
        paint_clip_header,
        code::paint_code,
        variables::paint_variables,
        answer::paint_answers,
        caption::paint_captions,
        caption::paint_race_result,
        dispute::paint_disputes,
        scoreboard::paint_scoreboards,
        // The editor's tools take the timeline's place.
        timeline::paint_timeline.run_if(in_state(Mode::Watching)),
    );
    app.add_systems(Update, panels.chain().in_set(SceneSystems::PaintPanels));
}

pub fn paint_cards(mut canvas: ResMut<Canvas>, panels: Res<Panels>, stages: Query<&Viewport>) {
    let color = canvas.palette.panel;
    for card in stages
        .iter()
        .filter(|viewport| !viewport.is_bare)
        .map(|viewport| viewport.card)
        .chain(panels.code)
        .chain(panels.variables)
        .chain(panels.source)
    {
        canvas.fill(card, PANEL_RADIUS, color);
    }
}

pub fn paint_panel_heading(canvas: &mut Canvas, area: Rect, text: &Msg) -> f32 {
    let text = canvas.say(text);
    canvas.label(area, &text, TextStyle::bold(text_size::SMALL, canvas.palette.dim))
}

/// Names the puzzle, the case and the options, where a window has its tabs and chips.
fn paint_clip_header(
    mut canvas: ResMut<Canvas>,
    panels: Res<Panels>,
    settings: Res<Settings>,
    cases: Res<Cases>,
    stages: Query<&Stage>,
) {
    let Some(mut area) = panels.header else { return };
    let Some(entry) = cases.entry() else { return };
    if settings.is_interactive {
        return;
    }
    let canvas = &mut *canvas;
    let puzzle = entry.case().puzzle();
    let palette = canvas.palette;
    if let Ok(Stage { run, .. }) = stages.single() {
        let mut options = vec![run.strategy_title()];
        if puzzle.has_turns() {
            options.push(run.variant.rule.turns.title());
        }
        for option in options {
            let chip = canvas.chip(area.right_middle(), &canvas.say(&option), palette.text);
            area.take_right(chip.width() + 10.0);
        }
    }
    area.take_left(6.0);
    let width = canvas.label(
        area,
        &canvas.say(&puzzle.title()),
        TextStyle::bold(text_size::TITLE, palette.text),
    );
    area.take_left(width + 22.0);
    canvas.label(
        area,
        &canvas.say(&entry.name()),
        TextStyle::regular(text_size::MESSAGE, palette.dim),
    );
}
