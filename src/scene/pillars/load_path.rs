//! The lines that light takes across the wall: from a part to its supports, and on to the floor.

use std::collections::{BTreeSet, VecDeque};

use bevy::prelude::*;

use super::view::{part_area, wall_point};
use crate::model::Trace;
use crate::puzzles::pillars::{Part, Plan, Support};

/// A straight piece of a path, in board coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub from: Vec2,
    pub to: Vec2,
    /// How far along the path it starts.
    pub before: f32,
}

impl Leg {
    pub fn end_distance(self) -> f32 {
        self.before + self.from.distance(self.to)
    }
}

/// A path that starts in the middle of one or more parts, and may branch.
#[derive(Default)]
pub struct LoadPath {
    pub legs: Vec<Leg>,
    /// The parts that it starts in or passes.
    pub parts: BTreeSet<Part>,
}

impl LoadPath {
    /// Follows what holds the `loads` at a step, and what holds that, down to the floor.
    pub fn to_floor(trace: &Trace<Plan>, loads: &[Part], step: usize) -> Self {
        /// Bounds the cost of a frame. By then the path has long left the view.
        const MOST_PARTS: usize = 200;
        let mut path = Self { legs: Vec::new(), parts: loads.iter().copied().collect() };
        let mut waiting: VecDeque<_> =
            loads.iter().map(|part| (*part, part_area(*part).center(), 0.0)).collect();
        while let Some((part, entry, before)) = waiting.pop_front() {
            let Some(support) = part.held_by(|needed| trace.stands(needed, step)) else { continue };
            if support == Support::Floor {
                path.legs.push(Leg { from: entry, to: wall_point(part.x, 0), before });
            }
            for needed in support.parts(part) {
                let leg = Leg { from: entry, to: joint_between(part, needed), before };
                let is_new = path.parts.len() < MOST_PARTS && path.parts.insert(needed);
                // Loads merge, but none goes back along the beam that it came by.
                if is_new || support != Support::BeamsAtBothEnds {
                    path.legs.push(leg);
                }
                if is_new {
                    waiting.push_back((needed, leg.to, leg.end_distance()));
                }
            }
        }
        path
    }

    /// Goes from `part` through a joint to the middle of each of these neighbours.
    pub fn to_neighbours(part: Part, neighbours: impl IntoIterator<Item = Part>) -> Self {
        let mut path = Self::default();
        for neighbour in neighbours {
            let joint = joint_between(part, neighbour);
            let first = Leg { from: part_area(part).center(), to: joint, before: 0.0 };
            if !path.legs.contains(&first) {
                path.legs.push(first);
            }
            let to = part_area(neighbour).center();
            path.legs.push(Leg { from: joint, to, before: first.end_distance() });
        }
        path
    }

    /// The length of its longest branch.
    pub fn length(&self) -> f32 {
        self.legs.iter().map(|leg| leg.end_distance()).fold(0.0, f32::max)
    }
}

/// The end of `part` that `neighbour` touches.
fn joint_between(part: Part, neighbour: Part) -> Vec2 {
    let start = [part.x, part.y];
    let is_at_start = start == [neighbour.x, neighbour.y] || start == neighbour.far_end();
    let [x, y] = if is_at_start { start } else { part.far_end() };
    wall_point(x, y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_load_of_a_beam_between_beams_reaches_the_floor_on_both_sides() {
        let case = crate::input::examples::find("pillars-2").unwrap().case();
        let trace = case.trace(default()).unwrap().typed::<Plan>().unwrap();
        let path = LoadPath::to_floor(&trace, &[Part::beam(1, 1)], 28);
        let feet: Vec<_> =
            path.legs.iter().filter(|leg| leg.to.y == 0.0).map(|leg| leg.to.x).collect();
        assert_eq!(feet, [0.0, 4.0]);
        assert_eq!(path.length(), 3.5);
    }
}
