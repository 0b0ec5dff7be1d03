//! Paints the breadth-first search as it spreads.

use bevy::prelude::*;

use super::view::{RING_WIDTH_CELLS, lane_centre_on_screen};
use crate::model::{Region, Trace};
use crate::puzzles::shisen::{Board, ShisenStep};
use crate::scene::board_view::{BoardView, centre};
use crate::scene::canvas::Canvas;
use crate::scene::motion::share_between;
use crate::scene::stage::StagePlayhead;
use crate::scene::theme::{CELL_RADIUS, CELL_SQUARE};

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
    paint_wave(canvas, board_view, trace, playhead);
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

/// Lights each cell as the search reaches it, and lets the light fade behind the front.
fn paint_wave(
    canvas: &mut Canvas,
    board_view: &BoardView,
    trace: &Trace<Board>,
    playhead: StagePlayhead,
) {
    /// How many cells behind the front the light has faded to its faintest.
    const WAVE_CELLS: f32 = 2.5;
    const FAINTEST: f32 = 0.12;
    let is_searching = matches!(
        trace.step(playhead.step),
        Some(ShisenStep::Spread { .. } | ShisenStep::Reach { .. })
    );
    let (attempt, opacity) = if is_searching {
        (trace.attempt(playhead.step), 1.0)
    } else {
        (trace.attempt(playhead.previous_step()), 1.0 - playhead.time_between(0.0, 0.5))
    };
    if opacity == 0.0 || matches!(attempt.last(), Some(ShisenStep::Match { .. })) {
        return;
    }
    // The attempt's first step only picks the letter.
    let front = attempt.len() as f32 - 2.0 + if is_searching { playhead.time } else { 1.0 };
    let light_at = |behind: f32| {
        share_between(behind, -0.8, 0.0) * (1.0 - share_between(behind, 0.0, WAVE_CELLS)).powi(2)
    };
    // While a sentence is read, the wave goes out again.
    let echo = playhead.hold.cycle(1.3) * (front + WAVE_CELLS);
    let palette = canvas.palette;
    // A search that has nowhere left to go turns red.
    let is_exhausted =
        matches!(attempt.last(), Some(ShisenStep::Spread { frontier, .. }) if frontier.is_empty());
    let failed =
        if is_searching { playhead.outcome_progress() } else { 1.0 } * f32::from(is_exhausted);
    let tint = palette.probe.mix(&palette.bad, failed);
    let cell = board_view.cell_size();
    let board = Region::of_extent(trace.input.grid().extent());
    for step in attempt {
        let ShisenStep::Spread { frontier, distance, .. } = step else { continue };
        let behind = front - *distance as f32;
        let crest = light_at(behind) + 0.7 * light_at(echo - *distance as f32);
        let light = FAINTEST * share_between(behind, -0.8, 0.0) + 0.3 * crest + 0.1 * failed;
        let color = palette.cell.mix(&tint, light).with_alpha(opacity);
        for visit in frontier.iter().filter(|_| light > 0.0) {
            let is_on_board = Rect::from(board).contains(centre(visit.at));
            let side = cell * if is_on_board { CELL_SQUARE } else { RING_WIDTH_CELLS * 0.72 };
            let middle = lane_centre_on_screen(board_view, visit.at);
            canvas.fill(
                Rect::from_center_size(middle, Vec2::splat(side)),
                cell * CELL_RADIUS,
                color,
            );
        }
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
    let visited_color = palette.probe.mix(&palette.cell, 0.4);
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
