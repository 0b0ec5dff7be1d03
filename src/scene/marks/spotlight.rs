//! Dims a board, other than the places that are in a spotlight.

use bevy::prelude::*;

use super::geometry::{MarkedBoard, ShownMark};
use crate::film::MarkShape;
use crate::model::place::Place;
use crate::scene::canvas::Canvas;

const VEIL_ALPHA: f32 = 0.72;

struct Opening {
    area: Rect,
    /// How much of the veil it takes away, from 0 to 1.
    strength: f32,
}

pub fn paint(canvas: &mut Canvas, board: &MarkedBoard, marks: &[ShownMark]) {
    let mut openings = Vec::new();
    for shown in marks.iter().filter(|it| it.mark.shape == MarkShape::Spot && it.opacity > 0.0) {
        let strength = EaseFunction::SmoothStep.sample_clamped(shown.drawn) * shown.opacity;
        for (place, area) in shown.mark.places.iter().zip(&shown.areas) {
            // A part is lit to both its ends.
            let margin = if matches!(place, Place::Edge { .. }) { 0.16 } else { 0.01 };
            let along = Rect::from(place.area()).size().max(Vec2::splat(0.05));
            let half_size = area.half_size() + along * margin * board.view.cell_size();
            openings.push(Opening {
                area: Rect::from_center_half_size(area.center(), half_size),
                strength,
            });
        }
    }
    let Some(veil) = openings.iter().map(|it| it.strength).reduce(f32::max) else { return };
    let lifted_pieces = board.view.cell_size() * 0.15;
    let whole = board.view.area(board.view.bounds).inflate(lifted_pieces).intersect(board.clip());

    // The veil is cut into rows at the openings' edges, and each row into boxes.
    let rows = cuts(
        whole.min.y,
        whole.max.y,
        openings.iter().flat_map(|it| [it.area.min.y, it.area.max.y]),
    );
    for row in rows.windows(2) {
        let y = row[0].midpoint(row[1]);
        let in_row: Vec<_> =
            openings.iter().filter(|it| (it.area.min.y..it.area.max.y).contains(&y)).collect();
        let edges = in_row.iter().flat_map(|it| [it.area.min.x, it.area.max.x]);
        for column in cuts(whole.min.x, whole.max.x, edges).windows(2) {
            let area = Rect::new(column[0], row[0], column[1], row[1]);
            let lit = in_row.iter().filter(|it| it.area.contains(area.center()));
            let alpha = VEIL_ALPHA * (veil - lit.map(|it| it.strength).fold(0.0, f32::max));
            canvas.fill_unless_thin(area, board.ground.with_alpha(alpha));
        }
    }
}

/// The two ends and the edges between them, in order.
fn cuts(start: f32, end: f32, edges: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut cuts: Vec<_> =
        edges.filter(|edge| (start..end).contains(edge)).chain([start, end]).collect();
    cuts.sort_by(f32::total_cmp);
    cuts.dedup();
    cuts
}
