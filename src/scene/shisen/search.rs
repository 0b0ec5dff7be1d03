//! Paints the breadth-first search as it spreads.

use bevy::prelude::*;

use super::view::lane_centre_on_screen;
use crate::model::Trace;
use crate::puzzles::shisen::{Board, ShisenStep};
use crate::scene::board_view::BoardView;
use crate::scene::canvas::Canvas;
use crate::scene::stage::StagePlayhead;

/// In a larger frontier, states that share a cell are not drawn apart: finding them is quadratic.
const MAX_SEPARATED_FRONTIER: usize = 400;

/// Paints every move of the search so far, and on each frontier state the turns that it has used.
pub fn paint_search(
    canvas: &mut Canvas,
    board_view: &BoardView,
    trace: &Trace<Board>,
    playhead: StagePlayhead,
) {
    let attempt = trace.attempt(playhead.step);
    match attempt {
        [_] => canvas.faded(1.0 - playhead.progress, |canvas| {
            paint_frontiers(canvas, board_view, trace.attempt(playhead.previous_step()), 1.0)
        }),
        [.., ShisenStep::Match { .. }] => {
            canvas.faded(1.0 - playhead.progress, |canvas| {
                paint_frontiers(canvas, board_view, &attempt[..attempt.len() - 1], 1.0)
            });
        }
        _ => paint_frontiers(canvas, board_view, attempt, playhead.progress),
    }
}

fn paint_frontiers(
    canvas: &mut Canvas,
    board_view: &BoardView,
    attempt: &[ShisenStep],
    progress: f32,
) {
    if matches!(attempt.last(), Some(ShisenStep::Match { .. })) {
        return;
    }
    let palette = canvas.palette;
    let width = (board_view.cell_size() * 0.045).max(1.5);
    let visible = board_view.rect.inflate(board_view.cell_size());
    let visited_color = palette.probe.mix(&palette.cell, 0.55);
    for (index, step) in attempt.iter().enumerate() {
        let ShisenStep::Spread { frontier, .. } = step else { continue };
        let is_newest = index + 1 == attempt.len();
        for visit in
            frontier.iter().filter(|visit| visible.contains(board_view.centre_of(visit.at)))
        {
            let from = lane_centre_on_screen(board_view, visit.at.next(visit.heading.opposite()));
            let to = lane_centre_on_screen(board_view, visit.at);
            if !is_newest {
                canvas.line(from, to, width, visited_color);
                continue;
            }
            // States that share a cell came from different sides, so stopping short parts them.
            let is_shared = frontier.len() <= MAX_SEPARATED_FRONTIER
                && frontier.iter().any(|other| other.at == visit.at && other != visit);
            let end =
                to.move_towards(from, if is_shared { board_view.cell_size() * 0.25 } else { 0.0 });
            let tip = from.lerp(end, progress);
            canvas.line(from, tip, width, palette.probe);
            if board_view.cell_size() >= 40.0 {
                canvas.counter(
                    tip,
                    (board_view.cell_size() * 0.15).clamp(8.0, 22.0),
                    1.0,
                    visit.turns,
                    palette.probe,
                );
            } else {
                canvas.disc(tip, (board_view.cell_size() * 0.16).max(2.0), palette.probe);
            }
        }
    }
}
