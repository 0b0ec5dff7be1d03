//! Paints the breadth-first search as it spreads.

use bevy::prelude::*;

use super::view::spot;
use crate::puzzle::Trace;
use crate::puzzles::shisen::{Board, ShisenStep};
use crate::scene::canvas::Canvas;
use crate::scene::lens::Lens;
use crate::scene::stage::Moment;

/// Every move of the search so far, with the frontier numbered by the turns that it has used.
pub fn paint_search(canvas: &mut Canvas, lens: &Lens, trace: &Trace<Board>, moment: Moment) {
    let attempt = trace.attempt(moment.step);
    match attempt {
        [_] => canvas.faded(1.0 - moment.progress, |canvas| {
            paint_waves(canvas, lens, trace.attempt(moment.previous()), 1.0)
        }),
        [.., ShisenStep::Match { .. }] => {
            canvas.faded(1.0 - moment.progress, |canvas| {
                paint_waves(canvas, lens, &attempt[..attempt.len() - 1], 1.0)
            });
        }
        _ => paint_waves(canvas, lens, attempt, moment.progress),
    }
}

fn paint_waves(canvas: &mut Canvas, lens: &Lens, attempt: &[ShisenStep], progress: f32) {
    if matches!(attempt.last(), Some(ShisenStep::Match { .. })) {
        return;
    }
    let (palette, width) = (canvas.palette, (lens.cell() * 0.045).max(1.5));
    let (seen, trodden) = (lens.view.inflate(lens.cell()), palette.probe.mix(&palette.cell, 0.55));
    for (index, step) in attempt.iter().enumerate() {
        let ShisenStep::Spread { frontier, .. } = step else { continue };
        let is_newest = index + 1 == attempt.len();
        // Backwards, so that where two states share a cell, the one with fewer turns is on top.
        for visit in frontier.iter().rev().filter(|visit| seen.contains(lens.centre_of(visit.at))) {
            let from = spot(lens, visit.at.next(visit.heading.opposite()));
            let tip = from.lerp(spot(lens, visit.at), if is_newest { progress } else { 1.0 });
            canvas.line(from, tip, width, if is_newest { palette.probe } else { trodden });
            if is_newest && lens.cell() >= 40.0 {
                canvas.counter(
                    tip,
                    (lens.cell() * 0.15).clamp(10.0, 22.0),
                    visit.turns,
                    palette.probe,
                );
            } else if is_newest {
                canvas.disc(tip, (lens.cell() * 0.22).max(2.0), palette.probe);
            }
        }
    }
}
