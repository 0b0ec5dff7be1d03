//! Paints rings and arrows as a pen would draw them.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::geometry::{MarkedBoard, ShownMark};
use crate::model::place::Place;
use crate::playback::Hold;
use crate::scene::canvas::{Canvas, Flow};
use crate::scene::motion::{overshoot, share_between};

/// The rim of the ground's colour on each side of a stroke, which sets it off from the pieces.
const RIM: f32 = 2.5;

fn corner_radius(place: Place, area: Rect) -> f32 {
    area.size().min_element() * if matches!(place, Place::Cell(_)) { 0.17 } else { 0.5 }
}

pub fn paint_rings(canvas: &mut Canvas, board: &MarkedBoard, shown: &ShownMark) {
    /// The share of the drawing time by which the last of several rings has begun.
    const STAGGER: f32 = 0.4;
    let color = shown.color(&canvas.palette);
    let width = board.stroke_width();
    for (index, (place, area)) in shown.mark.places.iter().zip(&shown.areas).enumerate() {
        let start = STAGGER * index as f32 / shown.areas.len() as f32;
        let drawn = share_between(shown.drawn, start, start + 1.0 - STAGGER);
        let radius = corner_radius(*place, *area);
        for (rim, color) in [(RIM, board.ground), (0.0, color)] {
            let stroke = width + 2.0 * rim;
            if drawn >= 1.0 {
                canvas.outline(area.inflate(rim), radius + rim, stroke, color);
            } else {
                let points = round_outline(area.inflate(-width / 2.0), radius - width / 2.0);
                let eased = EaseFunction::SmoothStep.sample_clamped(drawn);
                canvas.path(&points, length_of(&points) * eased, stroke, color);
            }
        }
    }
}

/// Points along a rounded box's edge, clockwise from its top left corner and back to it.
fn round_outline(area: Rect, radius: f32) -> Vec<Vec2> {
    const STEPS_A_CORNER: usize = 6;
    let inner = area.inflate(-radius);
    let corners =
        [inner.min, inner.min.with_x(inner.max.x), inner.max, inner.min.with_y(inner.max.y)];
    let mut points = Vec::new();
    for (quarter, corner) in (2..).zip(corners) {
        for step in 0..=STEPS_A_CORNER {
            let angle = (quarter as f32 + step as f32 / STEPS_A_CORNER as f32) * FRAC_PI_2;
            points.push(corner + Vec2::from_angle(angle) * radius);
        }
    }
    points.push(points[0]);
    points
}

fn length_of(points: &[Vec2]) -> f32 {
    points.windows(2).map(|run| run[0].distance(run[1])).sum()
}

/// The arrow's head leads the line as it is drawn.
pub fn paint_arrow(canvas: &mut Canvas, board: &MarkedBoard, shown: &ShownMark, flow: Hold) {
    let color = shown.color(&canvas.palette);
    let width = board.stroke_width() * 1.3;
    let length = length_of(&shown.line) * EaseFunction::SmoothStep.sample_clamped(shown.drawn);
    let mut left = length;
    let mut head = Vec::new();
    for run in shown.line.windows(2) {
        if left > 0.0 {
            let tip = run[0].move_towards(run[1], left);
            let back =
                (run[0] - run[1]).normalize_or_zero() * width * 2.4 * overshoot(shown.drawn * 3.0);
            let [one, other] = [-0.7, 0.7].map(|angle| tip + Vec2::from_angle(angle).rotate(back));
            head = vec![one, tip, other];
        }
        left -= run[0].distance(run[1]);
    }
    for (rim, color) in [(RIM, board.ground), (0.0, color)] {
        canvas.path(&shown.line, length, width + 2.0 * rim, color);
        canvas.path(&head, f32::INFINITY, width + 2.0 * rim, color);
    }
    canvas.flow(&shown.line, Flow::new(flow, board.view.cell_size(), color));
}
