//! Simulates a collapse once, so that it can then be looked up by time, forwards or backwards.

use bevy::prelude::{FloatExt, Vec2, vec2};
use rapier2d::prelude::{
    ColliderBuilder, PhysicsWorld, RigidBodyBuilder, RigidBodyHandle, RigidBodyType, Vector,
};

use super::view::{FLOOR_TOP, part_area};
use crate::model::Cancellation;
use crate::puzzles::pillars::Part;
use crate::scene::motion::jitter;

const SECS: f32 = 2.4;
const FRAMES: usize = 144;
/// A simulation ends early once its parts are this slow, but never before so many frames.
const RESTING_SPEED: f32 = 0.05;
const FEWEST_FRAMES: usize = 50;
/// The last wave breaks loose by this share of the time.
const RELEASES_END: f32 = 0.36;
/// The usual share of the time between two waves.
const WAVE_GAP: f32 = 0.06;

/// Where a falling part is, in board coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub position: Vec2,
    pub angle: f32,
}

/// A part that falls.
#[derive(Clone, Copy)]
pub struct Faller {
    pub part: Part,
    /// Where its middle is until it breaks loose.
    pub start: Vec2,
    /// The share of the collapse's time at which it breaks loose.
    pub release: f32,
}

impl Faller {
    pub fn all_in(waves: &[Vec<Part>]) -> Vec<Self> {
        let gap = WAVE_GAP.min(RELEASES_END / waves.len() as f32);
        let in_wave = |(number, wave): (usize, &Vec<Part>)| {
            let release = number as f32 * gap;
            let faller =
                |part: &Part| Self { part: *part, start: part_area(*part).center(), release };
            wave.iter().map(faller).collect::<Vec<_>>()
        };
        waves.iter().enumerate().flat_map(in_wave).collect()
    }

    fn jitter(self, salt: i32) -> f32 {
        jitter([self.part.x, self.part.y, self.part.kind as i32, salt])
    }

    /// The impact of a part that is `dropped`.
    pub fn landing(self) -> Impact {
        const SPEED: f32 = 8.0;
        Impact { time: self.release + 1.0 - RELEASES_END, speed: SPEED }
    }

    /// Drops straight to the floor, through whatever is there. It needs no simulation.
    pub fn dropped(self, time: f32) -> Placement {
        let home = self.start;
        let fallen = ((time - self.release) / (1.0 - RELEASES_END)).clamp(0.0, 1.0);
        let position = vec2(home.x + self.jitter(0) * fallen, home.y.lerp(-0.1, fallen * fallen));
        Placement { position, angle: self.jitter(1) * 2.0 * fallen }
    }
}

/// A moment at which falling parts hit the floor, each other or what stands.
#[derive(Clone, Copy, PartialEq)]
pub struct Impact {
    /// From 0 to 1.
    pub time: f32,
    /// The greatest change that it makes to a part's speed, in cells a second.
    pub speed: f32,
}

#[derive(PartialEq)]
pub struct Simulation {
    /// For each frame, where each faller is.
    frames: Vec<Vec<Placement>>,
    /// For each frame, the greatest change of speed that gravity does not account for.
    jolts: Vec<f32>,
}

impl Simulation {
    /// Lets the fallers tumble onto the floor and onto the parts that stay.
    pub fn run(
        fallers: &[Faller],
        staying: impl Iterator<Item = Part>,
        cancellation: &Cancellation,
    ) -> Self {
        let mut world = world_for(fallers);
        for part in staying {
            insert_part(&mut world, part, part_area(part).center());
        }
        let bodies: Vec<_> =
            fallers.iter().map(|it| insert_part(&mut world, it.part, it.start)).collect();
        let mut frames: Vec<Vec<Placement>> = Vec::with_capacity(FRAMES + 1);
        let mut jolts = vec![0.0];
        for frame in 0..=FRAMES {
            let mut placements = Vec::with_capacity(fallers.len());
            for (index, (faller, handle)) in fallers.iter().zip(&bodies).enumerate() {
                let body = &mut world.bodies[*handle];
                if body.is_fixed() && faller.release <= frame as f32 / FRAMES as f32 {
                    body.set_body_type(RigidBodyType::Dynamic, true);
                    body.set_linvel(Vector::new(faller.jitter(0) * 0.7, 0.0), true);
                    body.set_angvel(faller.jitter(1) * 3.0, true);
                }
                let before = frames.last().map_or(0.0, |last| last[index].angle);
                let position = vec2(body.translation().x, body.translation().y);
                placements
                    .push(Placement { position, angle: unwound(body.rotation().angle(), before) });
            }
            frames.push(placements);
            let is_at_rest = |handle: &RigidBodyHandle| {
                let body = &world.bodies[*handle];
                body.is_dynamic() && body.linvel().length() + body.angvel().abs() < RESTING_SPEED
            };
            let has_settled = frame >= FEWEST_FRAMES && bodies.iter().all(is_at_rest);
            if has_settled || cancellation.is_requested() {
                break;
            }
            jolts.push(step_world(&mut world, &bodies));
        }
        jolts.truncate(frames.len());
        Self { frames, jolts }
    }

    pub fn impacts(&self) -> Vec<Impact> {
        /// A smaller jolt is a part that only settles, or rests on another.
        const LEAST_SPEED: f32 = 1.2;
        let last = (self.frames.len() - 1).max(1) as f32;
        let impact =
            |(frame, speed): (usize, &f32)| Impact { time: frame as f32 / last, speed: *speed };
        self.jolts.iter().enumerate().map(impact).filter(|it| it.speed >= LEAST_SPEED).collect()
    }

    /// The share of the longest possible time that passed before all was at rest.
    pub fn share_used(&self) -> f32 {
        (self.frames.len() - 1) as f32 / FRAMES as f32
    }

    /// `time` runs from 0 to 1, and `faller` is an index into those that were simulated.
    pub fn at(&self, time: f32, faller: usize) -> Placement {
        let last = self.frames.len() - 1;
        let frame = time.clamp(0.0, 1.0) * last as f32;
        let before = self.frames[frame as usize][faller];
        let after = self.frames[(frame as usize + 1).min(last)][faller];
        Placement {
            position: before.position.lerp(after.position, frame.fract()),
            angle: before.angle.lerp(after.angle, frame.fract()),
        }
    }
}

/// Moves the world on by a frame, and returns the greatest jolt that a falling body got in it.
fn step_world(world: &mut PhysicsWorld, bodies: &[RigidBodyHandle]) -> f32 {
    let pull = world.gravity * world.integration_parameters.dt;
    let falling = bodies.iter().filter(|handle| world.bodies[**handle].is_dynamic());
    let unhindered: Vec<_> = falling.map(|it| (*it, world.bodies[*it].linvel() + pull)).collect();
    world.step();
    let jolts =
        unhindered.iter().map(|(it, velocity)| world.bodies[*it].linvel().distance(*velocity));
    // What rests on something is held back by just the pull.
    jolts.fold(0.0, f32::max) - pull.length()
}

/// `angle`, give or take whole turns, as near as can be to `before`, so that the two can be blended.
fn unwound(angle: f32, before: f32) -> f32 {
    use std::f32::consts::TAU;
    angle + ((before - angle) / TAU).round() * TAU
}

/// A floor, and enough gravity for the highest part to have landed in time.
fn world_for(fallers: &[Faller]) -> PhysicsWorld {
    const LEAST_GRAVITY: f32 = 12.0;
    const LONGEST_DROP_SECS: f32 = 0.9;
    const FLOOR_HALF_SIZE: Vec2 = vec2(1_000.0, 10.0);
    let height = fallers.iter().map(|it| it.part.y + 1).max().unwrap_or(0) as f32;
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::new(0.0, LEAST_GRAVITY.max(2.0 * height / LONGEST_DROP_SECS.powi(2)));
    world.integration_parameters.dt = SECS / FRAMES as f32;
    let x = fallers.first().map_or(0, |it| it.part.x) as f32;
    world.insert(
        RigidBodyBuilder::fixed().translation(Vector::new(x, FLOOR_TOP + FLOOR_HALF_SIZE.y)),
        ColliderBuilder::cuboid(FLOOR_HALF_SIZE.x, FLOOR_HALF_SIZE.y).friction(1.0),
    );
    world
}

/// Adds a part that stands still with its middle at `position`.
fn insert_part(world: &mut PhysicsWorld, part: Part, position: Vec2) -> RigidBodyHandle {
    /// Parts overlap at their joints, and would jump apart if they collided at full length.
    const HALF_LENGTH: f32 = 0.4;
    let half_size = part_area(part).half_size().min(Vec2::splat(HALF_LENGTH));
    let body = RigidBodyBuilder::fixed().translation(Vector::new(position.x, position.y));
    let collider = ColliderBuilder::cuboid(half_size.x, half_size.y).friction(0.6).restitution(0.2);
    world.insert(body.angular_damping(0.3), collider).0
}
