//! The row under a replay's board that says what its marks mean.

use bevy::prelude::*;

use super::marks::{overlay_color, suspect_at};
use crate::locale::msg;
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
        if replay.has_accesses() {
            entries.push((LegendIcon::Read, canvas.say(&msg!("legend-read"))));
            entries.push((LegendIcon::Write, canvas.say(&msg!("legend-written"))));
        }
        entries.extend(
            picture.overlays.iter().map(|it| (LegendIcon::Overlay(it.slot), it.name.clone())),
        );
        if suspect_at(replay, picture).is_some() {
            entries.push((LegendIcon::Suspect, canvas.say(&msg!("legend-suspect"))));
        }
        for sign in P::backdrop_legend() {
            if let Some(icon) = sign.icon {
                entries.push((LegendIcon::Puzzle(icon), canvas.say(&sign.meaning)));
            }
        }

        let mut row = legend.padded(0.0, (legend.height() - ICON_SIDE) / 2.0);
        for (legend_icon, text) in entries {
            let style = if let LegendIcon::Overlay(_) = legend_icon {
                TextStyle::mono(text_size::SMALL, canvas.palette.text)
            } else {
                style
            };
            if ICON_SIDE + WORD_GAP + canvas.measure(&text, style) > row.width() {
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
        LegendIcon::Read => canvas.outline(square, 5.0, 2.5, palette.focus),
        LegendIcon::Write => {
            canvas.fill(square, 5.0, palette.focus.with_alpha(0.4));
            canvas.outline(square, 5.0, 2.5, palette.focus);
        }
        LegendIcon::Suspect => canvas.dashed_outline(square, OUTLINE, palette.bad),
        LegendIcon::Puzzle(icon) => P::paint_icon(canvas, area, icon),
    }
}
