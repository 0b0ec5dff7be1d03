//! The row under a replay's board that says what its marks mean.

use bevy::prelude::*;

use super::collections;
use super::marks::{overlay_color, suspect_at};
use crate::locale::msg;
use crate::puzzles::replay::DrawingStyle;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::layout::Slice;
use crate::scene::painter::BoardPainter;
use crate::scene::stage::{Replayed, Stage, StagePlayhead, Viewport};
use crate::scene::theme::{OUTLINE, text_size};

const ICON_SIDE: f32 = 30.0;
const WORD_GAP: f32 = 7.0;
const ENTRY_GAP: f32 = 20.0;

enum LegendIcon<Icon> {
    Overlay(usize),
    Collection(DrawingStyle, usize),
    Trail,
    Read,
    Write,
    Suspect,
    Puzzle(Icon),
}

/// Paints as many entries as fit, and leaves out the rest.
pub fn paint_legend<P: BoardPainter>(
    mut canvas: ResMut<Canvas>,
    stages: Query<(&Stage, &Replayed, &Viewport, &StagePlayhead)>,
) {
    let canvas = &mut *canvas;
    let style = TextStyle::regular(text_size::SMALL, canvas.palette.dim);
    for (Stage { run, .. }, replay, viewport, playhead) in &stages {
        let Some(legend) = viewport.legend else { continue };
        if run.case.input.typed::<P>().is_none() {
            continue;
        }
        let picture = replay.picture(playhead.step);
        let mut entries = Vec::new();
        for drawn in replay.step(playhead.step).map_or(&[][..], |it| &it.call_context.drawn) {
            let Some(drawing) = &drawn.contents.drawing else { continue };
            let name = match drawing.left_out {
                0 => drawn.name.to_string(),
                count => canvas.say(&msg!("legend-left-out", name = &*drawn.name, count = count)),
            };
            entries.push((LegendIcon::Collection(drawing.style, drawing.slot), name));
        }
        entries.extend(
            picture.overlays.iter().map(|it| (LegendIcon::Overlay(it.slot), it.name.clone())),
        );
        if suspect_at(replay, picture).is_some() {
            entries.push((LegendIcon::Suspect, canvas.say(&msg!("legend-suspect"))));
        }
        if replay.has_trail() {
            entries.push((LegendIcon::Read, canvas.say(&msg!("legend-read"))));
            entries.push((LegendIcon::Trail, canvas.say(&msg!("legend-trail"))));
        }
        if replay.has_accesses() {
            entries.push((LegendIcon::Write, canvas.say(&msg!("legend-written"))));
        }
        for sign in P::backdrop_legend() {
            if let Some(icon) = sign.icon {
                entries.push((LegendIcon::Puzzle(icon), canvas.say(&sign.meaning)));
            }
        }

        let row_height = legend.height() / (legend.height() / ICON_SIDE).floor().max(1.0);
        let mut rest = legend;
        let mut row = Rect::default();
        for (legend_icon, text) in entries {
            let style = if let LegendIcon::Overlay(_) | LegendIcon::Collection(..) = legend_icon {
                TextStyle::mono(text_size::SMALL, canvas.palette.text)
            } else {
                style
            };
            let needed = ICON_SIDE + WORD_GAP + canvas.measure(&text, style);
            if needed > row.width() && rest.height() >= ICON_SIDE {
                row = rest.take_top(row_height).padded(0.0, (row_height - ICON_SIDE) / 2.0);
            }
            if needed > row.width() {
                break;
            }
            paint_icon::<P>(canvas, row.take_left(ICON_SIDE), legend_icon);
            row.take_left(WORD_GAP);
            let width = canvas.text(row.left_middle(), &text, style);
            row.take_left(width + ENTRY_GAP);
        }
    }
}

fn paint_icon<P: BoardPainter>(canvas: &mut Canvas, area: Rect, legend_icon: LegendIcon<P::Icon>) {
    let palette = canvas.palette;
    let square = area.inflate(-5.0);
    match legend_icon {
        LegendIcon::Overlay(slot) => canvas.disc(area.center(), 6.0, overlay_color(slot, &palette)),
        LegendIcon::Collection(style, slot) => {
            collections::paint_swatch(canvas, square, style, slot)
        }
        LegendIcon::Trail => canvas.outline(square, 5.0, OUTLINE, collections::trail_color(canvas)),
        LegendIcon::Read => canvas.outline(square, 5.0, 2.5, palette.focus),
        LegendIcon::Write => {
            canvas.fill(square, 5.0, palette.focus.with_alpha(0.4));
            canvas.outline(square, 5.0, 2.5, palette.focus);
        }
        LegendIcon::Suspect => canvas.dashed_outline(square, OUTLINE, palette.bad),
        LegendIcon::Puzzle(icon) => P::paint_icon(canvas, area, icon),
    }
}
