//! Paints routes as they are tried, the breadth-first search, and who blocks whom at the end.

use bevy::prelude::*;

use super::paint::face;
use crate::puzzle::{Cell, Tone, Trace};
use crate::puzzles::shisen::{Board, Route, ShisenStep, margin};
use crate::scene::canvas::Canvas;
use crate::scene::lens::{Lens, centre};
use crate::scene::stage::Moment;

/// The outside ring holds nothing but routes, so it is drawn narrower than a cell.
pub const RING_WIDTH: f32 = 0.5;

/// The middle of a cell on screen, be it on the board or in the ring.
fn spot(lens: &Lens, cell: Cell) -> Vec2 {
    let lane = lens.bounds.inflate(-RING_WIDTH / 2.0);
    lens.to_screen(centre(cell).clamp(lane.min, lane.max))
}

fn line_width(lens: &Lens) -> f32 {
    (lens.cell() * 0.07).clamp(3.0, 10.0)
}

pub fn paint_ring(canvas: &mut Canvas, lens: &Lens, trace: &Trace<Board>) {
    if margin(trace.rule) > 0 {
        let (palette, lane) = (canvas.palette, lens.cell() * RING_WIDTH);
        let ring = lens.area(lens.bounds).inflate(-lane * 0.14);
        canvas.outline(ring, lane * 0.6, lane * 0.72, palette.panel.mix(&palette.cell, 0.5));
        canvas.dashed_outline(ring.inflate(-lane * 0.36), 1.5, palette.line);
    }
}

/// A route on screen, and how far along it something stands.
struct Course {
    points: Vec<Vec2>,
    length: f32,
}

impl Course {
    fn new(lens: &Lens, route: &Route, end: Option<Cell>) -> Self {
        let mut points = vec![spot(lens, route.points()[0])];
        let cells_to_end = end.map_or(route.length(), |end| route.distance_to(end));
        points.extend(
            route
                .corners()
                .iter()
                .filter(|it| route.distance_to(**it) < cells_to_end)
                .map(|it| spot(lens, *it)),
        );
        points.extend(end.or(route.points().last().copied()).map(|end| spot(lens, end)));
        let length = points.windows(2).map(|run| run[0].distance(run[1])).sum();
        Self { points, length }
    }

    /// A little short of its end, where the blocker's edge is.
    fn tip(&self, lens: &Lens) -> Vec2 {
        let last = self.points.len() - 1;
        self.points[last].move_towards(self.points[last - 1], lens.cell() * 0.42)
    }
}

pub fn paint_routes(canvas: &mut Canvas, lens: &Lens, trace: &Trace<Board>, moment: Moment) {
    let (before, now) = (trace.step(moment.previous()), trace.step(moment.step));
    if let Some(&ShisenStep::Match { route, .. }) = now {
        // The route lingers, so that the match can still be read once its tiles have gone.
        return paint_clear(canvas, lens, &route, 1.0, moment.progress);
    }
    canvas.faded(1.0 - moment.between(0.0, 0.5), |canvas| paint_step(canvas, lens, before, 1.0));
    paint_step(canvas, lens, now, moment.progress);
    if matches!(now, Some(ShisenStep::Answer { .. })) {
        for blockage in &trace.index.deadlock {
            let course = Course::new(lens, &blockage.route, Some(blockage.blocker));
            let color = face(blockage.letter).mix(&canvas.palette.text, 0.2);
            let start = course.points[0].move_towards(course.points[1], lens.cell() * 0.3);
            let points = [&[start], &course.points[1..]].concat();
            canvas.path(
                &points,
                (course.length - lens.cell() * 0.72) * moment.progress,
                line_width(lens),
                color,
            );
        }
    }
}

fn paint_step(canvas: &mut Canvas, lens: &Lens, step: Option<&ShisenStep>, progress: f32) {
    match step {
        Some(ShisenStep::Route { route, blocker: Some(blocker), .. }) => {
            paint_blocked(canvas, lens, route, *blocker, progress)
        }
        Some(ShisenStep::Route { route, .. } | ShisenStep::Reach { route, .. }) => {
            paint_clear(canvas, lens, route, progress, 0.0)
        }
        Some(ShisenStep::Match { route, .. }) => paint_clear(canvas, lens, route, 1.0, 1.0),
        _ => {}
    }
}

fn arrival(progress: f32) -> f32 {
    (progress * 4.0 - 3.0).max(0.0)
}

fn paint_blocked(canvas: &mut Canvas, lens: &Lens, route: &Route, blocker: Cell, progress: f32) {
    let (palette, width) = (canvas.palette, line_width(lens));
    let color = palette.probe.mix(&palette.bad, arrival(progress));
    let whole = Course::new(lens, route, None);
    canvas.faded((progress * 3.0).min(0.9), |canvas| {
        for run in whole.points.windows(2) {
            // The dots cross tiles as well as empty cells, so each has a rim.
            canvas.dashed(
                [run[0], run[1]],
                width * 0.95,
                [0.0, width * 2.2],
                palette.panel.with_alpha(0.7),
            );
            canvas.dashed([run[0], run[1]], width * 0.6, [0.0, width * 2.2], color);
        }
    });
    let travelled = Course::new(lens, route, Some(blocker));
    let length = (travelled.length - lens.cell() * 0.33) * progress;
    canvas.path(&travelled.points, length, width, color);
    paint_turns(canvas, lens, &travelled, length, color);
}

/// `spent` runs from 0 to 1 as the pair leaves.
fn paint_clear(canvas: &mut Canvas, lens: &Lens, route: &Route, progress: f32, spent: f32) {
    let (palette, width, course) =
        (canvas.palette, line_width(lens), Course::new(lens, route, None));
    let color = palette.probe.mix(&palette.good, arrival(progress));
    let length = course.length * progress;
    canvas.path(
        &course.points,
        length,
        width * 2.6 * arrival(progress) * (1.0 - spent),
        palette.good.with_alpha(0.2),
    );
    canvas.path(&course.points, length, width * (1.15 - 0.45 * spent), color);
    paint_turns(canvas, lens, &course, length, color);
    for end in [course.points[0], course.points[course.points.len() - 1]] {
        canvas.badge(end, (lens.cell() * 0.17).max(11.0) * spent, Tone::Good);
    }
}

/// Numbers the corners that the line has passed.
fn paint_turns(canvas: &mut Canvas, lens: &Lens, course: &Course, length: f32, color: Srgba) {
    let (radius, mut along) = ((lens.cell() * 0.17).clamp(11.0, 24.0), 0.0);
    for turn in 1..course.points.len() - 1 {
        along += course.points[turn - 1].distance(course.points[turn]);
        canvas.counter(
            course.points[turn],
            radius * ((length - along) / radius + 1.0).clamp(0.0, 1.0),
            turn,
            color,
        );
    }
}

/// The crosses, which go on top of every tile.
pub fn paint_blockers(canvas: &mut Canvas, lens: &Lens, trace: &Trace<Board>, moment: Moment) {
    let radius = (lens.cell() * 0.14).clamp(10.0, 20.0);
    for (step, size) in [
        (moment.previous(), 1.0 - moment.between(0.0, 0.5)),
        (moment.step, arrival(moment.progress)),
    ] {
        match trace.step(step) {
            Some(ShisenStep::Route { route, blocker: Some(blocker), .. }) => {
                canvas.badge(
                    Course::new(lens, route, Some(*blocker)).tip(lens),
                    radius * size,
                    Tone::Bad,
                );
            }
            Some(ShisenStep::Answer { .. }) => {
                for blockage in &trace.index.deadlock {
                    let tip = Course::new(lens, &blockage.route, Some(blockage.blocker)).tip(lens);
                    canvas.badge(tip, radius * size, Tone::Bad);
                }
            }
            _ => {}
        }
    }
}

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
