//! Finds each mark's label a place that covers no other label and nothing that is marked.

use bevy::prelude::*;

use super::geometry::{MarkedBoard, ShownMark};
use crate::model::Tone;
use crate::scene::canvas::{Canvas, TextStyle};
use crate::scene::grid::RULER;
use crate::scene::layout::Slice;
use crate::scene::motion::{overshoot, share_between};

/// The sizes of text to try. The labels shrink if that gives the worst placed one a better place.
const TEXT_SIZES: [f32; 5] = [32.0, 28.0, 24.0, 20.0, 16.0];
/// How far from its mark a label may stand. Beyond the first, a line leads to it.
const GAPS: [f32; 7] = [8.0, 36.0, 70.0, 120.0, 190.0, 280.0, 400.0];
/// The clear space between a label and what it must not cover.
const CLEARANCE: f32 = 4.0;
/// What it is worth, in units of distance, not to lie wholly over a piece or a ruler.
const PIECE_COST: f32 = 400.0;
/// The cost of smaller text, for the square of the difference in size.
const SHRINKING_COST: f32 = 1.5;
/// The cost of a leader that runs over a piece, or over something that is marked.
const CROSSING_COST: f32 = 70.0;

struct MarkLabel<'m> {
    shown: &'m ShownMark<'m>,
    lines: Vec<String>,
    style: TextStyle,
    area: Rect,
    /// How bad its place is, in units of distance.
    cost: f32,
}

pub fn paint(canvas: &mut Canvas, board: &MarkedBoard, marks: &[ShownMark]) {
    let mut labels = Vec::new();
    let mut least_cost = f32::INFINITY;
    for size in TEXT_SIZES {
        let shrinking_cost = (TEXT_SIZES[0] - size).powi(2) * SHRINKING_COST;
        if shrinking_cost >= least_cost {
            break;
        }
        let style = TextStyle::bold(size.max(canvas.min_text_size), canvas.palette.text);
        let placed = lay_out(canvas, board, marks, style);
        let cost = shrinking_cost + placed.iter().map(|label| label.cost).fold(0.0, f32::max);
        if cost < least_cost {
            least_cost = cost;
            labels = placed;
        }
    }
    for label in &labels {
        let arrived = share_between(label.shown.drawn, 0.55, 1.0);
        canvas.faded(label.shown.opacity * arrived, |canvas| label.paint_leader(canvas));
    }
    for label in &labels {
        let arrived = share_between(label.shown.drawn, 0.55, 1.0);
        canvas.faded(label.shown.opacity * arrived, |canvas| label.paint(canvas, arrived));
    }
}

/// Places the labels one by one. Those still to come are placed too, so that none moves when they do.
fn lay_out<'m>(
    canvas: &mut Canvas,
    board: &MarkedBoard,
    marks: &'m [ShownMark],
    style: TextStyle,
) -> Vec<MarkLabel<'m>> {
    let scenery = scenery(board);
    let mut labels: Vec<MarkLabel> = Vec::new();
    // A verdict is never colour alone, so a mark with one gets a badge even without words.
    for shown in marks.iter().filter(|it| it.mark.label.is_some() || it.mark.tone != Tone::Neutral)
    {
        let is_shown_with = |other: &ShownMark| other.mark.is_ever_shown_with(shown.mark);
        let subjects =
            marks.iter().filter(|it| is_shown_with(it)).flat_map(|it| it.subjects(board));
        let earlier = labels.iter().filter(|it| is_shown_with(it.shown)).map(|it| it.area);
        let taken: Vec<_> = subjects.chain(earlier).map(|area| area.inflate(CLEARANCE)).collect();

        let mut label = MarkLabel::new(canvas, shown, style, board.view.room.width());
        let cost = |area: Rect| {
            let distance = gap_between(area, shown.anchor);
            let off_centre = (area.center() - shown.anchor.center()).abs().min_element();
            let outwards = area.center().distance(board.view.rect.center());
            let [from, to] = leader_of(area, shown.anchor);
            let is_crossed = |other: &&Rect| {
                !other.contains(shown.anchor.center())
                    && [0.3, 0.5, 0.7, 0.9].iter().any(|it| other.contains(from.lerp(to, *it)))
            };
            let crossings = taken.iter().chain(&scenery).filter(is_crossed);
            share_covering(area, &taken) * 1e6
                + share_covering(area, &scenery).sqrt() * PIECE_COST
                + crossings.count() as f32 * CROSSING_COST
                + distance
                + off_centre * 0.3
                - outwards * 0.1
        };
        let places = places_around(shown.anchor, label.area.size(), board.view.room);
        // Whole numbers, so that rounding cannot decide between two places that are as good.
        label.area = places.min_by_key(|area| cost(*area).round() as i64).unwrap_or(label.area);
        label.cost = cost(label.area);
        labels.push(label);
    }
    labels
}

/// What a label had better not cover: the pieces and the rulers.
fn scenery(board: &MarkedBoard) -> Vec<Rect> {
    let view = &board.view;
    let mut areas: Vec<_> = board.pieces.iter().map(|piece| view.area(*piece)).collect();
    if !view.hides_rulers {
        let inside = view.area(view.bounds).intersect(view.rect);
        let mut around = Rect { min: inside.min - RULER, max: inside.max + Vec2::Y * RULER.y };
        areas.extend([
            around.take_left(RULER.x),
            around.take_top(RULER.y),
            around.take_bottom(RULER.y),
        ]);
    }
    areas
}

/// Areas of this size on all sides of `anchor`, moved as far as they must be to lie within `room`.
fn places_around(anchor: Rect, size: Vec2, room: Rect) -> impl Iterator<Item = Rect> {
    const SIDES: [[f32; 2]; 8] =
        [[0., -1.], [0., 1.], [1., 0.], [-1., 0.], [1., -1.], [-1., -1.], [1., 1.], [-1., 1.]];
    let centres = room.padded(size.x / 2.0, size.y / 2.0);
    GAPS.into_iter().flat_map(move |gap| {
        SIDES.map(|side| {
            let offset = Vec2::from(side) * (anchor.half_size() + size / 2.0 + gap);
            Rect::from_center_size((anchor.center() + offset).clamp(centres.min, centres.max), size)
        })
    })
}

fn share_covering(area: Rect, others: &[Rect]) -> f32 {
    let covered: f32 = others.iter().map(|it| it.intersect(area).size().element_product()).sum();
    covered / area.size().element_product()
}

/// The shortest line from a label to its mark.
fn leader_of(label: Rect, anchor: Rect) -> [Vec2; 2] {
    let straight = label.padded(label.height() / 2.0, 0.0);
    let from = anchor.center().clamp(straight.min, straight.max);
    [from, from.clamp(anchor.min, anchor.max)]
}

fn gap_between(a: Rect, b: Rect) -> f32 {
    ((a.center() - b.center()).abs() - a.half_size() - b.half_size()).max(Vec2::ZERO).length()
}

impl<'m> MarkLabel<'m> {
    /// The label at its size, and not yet in its place.
    fn new(canvas: &mut Canvas, shown: &'m ShownMark, style: TextStyle, room_width: f32) -> Self {
        let text = shown.mark.label.as_deref().unwrap_or_default();
        let lines = canvas.wrap(text, style, (style.size * 14.0).min(room_width * 0.7));
        let width = lines.iter().map(|line| canvas.measure(line, style)).fold(0.0, f32::max);
        let badge = if shown.mark.tone == Tone::Neutral { 0.0 } else { 1.25 };
        let size = if lines.is_empty() {
            Vec2::splat(style.size * 1.5)
        } else {
            vec2(width, 0.0) + vec2(1.1 + badge, 0.4 + 1.25 * lines.len() as f32) * style.size
        };
        let area = Rect::from_center_size(shown.anchor.center(), size);
        Self { shown, lines, style, area, cost: 0.0 }
    }

    fn paint_leader(&self, canvas: &mut Canvas) {
        let [from, to] = leader_of(self.area, self.shown.anchor);
        canvas.line(from, to, 3.0, self.shown.color(&canvas.palette));
    }

    /// The label springs out from its mark as it arrives.
    fn paint(&self, canvas: &mut Canvas, arrived: f32) {
        let size = self.style.size;
        let tone = self.shown.mark.tone;
        let towards_mark = (self.shown.anchor.center() - self.area.center()).normalize_or_zero();
        let centre = self.area.center() + towards_mark * size * 0.5 * (1.0 - overshoot(arrived));
        if self.lines.is_empty() {
            return canvas.badge(centre, self.area.width() / 2.0, tone);
        }
        let area = Rect::from_center_size(centre, self.area.size());
        let radius = size * 0.8;
        canvas.fill(area, radius, canvas.palette.background);
        canvas.outline(area, radius, 3.0, self.shown.color(&canvas.palette));
        let mut inside = area.padded(size * 0.55, size * 0.2);
        if tone != Tone::Neutral {
            let badge = inside.take_left(size * 1.25).left_middle() + Vec2::X * size * 0.35;
            canvas.badge(badge, size * 0.55, tone);
        }
        for line in &self.lines {
            canvas.text(inside.take_top(size * 1.25).center(), line, self.style.centred());
        }
    }
}
