//! Pillars & Beams in Bevy: an entity for each part that a command names, posed from the playhead.

mod checklist;
mod commands;
mod edit;
mod marks;
mod paint;

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

pub(super) use self::paint::paint;
use super::grid::RULER;
use super::layout::{Slice, is_wide};
use super::lens::{Lens, Subject, Zoom};
use super::stage::{Moment, Viewport};
use super::state::{PuzzleState, Snapshot, expose};
use super::{Pose, SceneSystems, Stage};
use crate::puzzle::Trace;
use crate::puzzles::pillars::{Action, Part, PartKind, Plan};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_pieces.in_set(SceneSystems::Spawn));
    app.add_systems(Update, expose::<PillarsState>.in_set(SceneSystems::Expose));
    app.add_systems(Update, aim_lens.in_set(SceneSystems::Aim));
    app.add_systems(Update, pose_parts.in_set(SceneSystems::Pose));
}

/// A pillar that some command names. [`PillarsState::stands`] says whether it stands now.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pillar(pub Part);

/// A beam that some command names. [`PillarsState::stands`] says whether it stands now.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beam(pub Part);

/// The Pillars & Beams solver at the playhead. It exists only while that puzzle is shown.
#[derive(Resource)]
pub struct PillarsState(Snapshot<Plan>);

impl PillarsState {
    /// The index in `build_frame` of the command being carried out.
    pub fn command(&self) -> Option<usize> {
        let Snapshot { trace, step } = &self.0;
        trace.command_at(*step).and(trace.step(*step)).map(|step| step.command as usize)
    }

    /// Whether a part stands. One that is lifted out for a removal's checks does not.
    pub fn stands(&self, part: Part) -> bool {
        self.0.trace.stands(part, self.0.step)
    }

    /// The parts that stand, in the order of the answer.
    pub fn standing(&self) -> impl Iterator<Item = Part> + '_ {
        self.0.trace.standing(self.0.step)
    }
}

impl PuzzleState for PillarsState {
    type Puzzle = Plan;

    fn new(snapshot: Snapshot<Plan>) -> Self {
        Self(snapshot)
    }

    fn snapshot(&self) -> &Snapshot<Plan> {
        &self.0
    }
}

/// A stage's trace, and the entity of each part.
#[derive(Component)]
pub(super) struct Site {
    trace: Arc<Trace<Plan>>,
    parts: BTreeMap<Part, Entity>,
    /// The stretch of the wall that anything happens on.
    extent: Rect,
}

impl Site {
    fn parts_in_view(&self, lens: &Lens) -> impl Iterator<Item = (Part, Entity)> {
        let seen = lens.in_view().inflate(1);
        let column =
            move |x| self.parts.range(Part::pillar(x, -seen.max.y)..=Part::beam(x, -seen.min.y));
        (seen.min.x..=seen.max.x).flat_map(column).map(|(part, entity)| (*part, *entity))
    }
}

/// A point of the wall in board coordinates, whose y points down.
pub(crate) fn point(x: i32, y: i32) -> Vec2 {
    vec2(x as f32, -(y as f32))
}

/// The place that a part takes up, in board coordinates.
pub(crate) fn slot(part: Part) -> Rect {
    const THICKNESS: f32 = 0.19;
    let [x, y] = part.far_end();
    let size =
        if part.kind == PartKind::Pillar { vec2(THICKNESS, 0.97) } else { vec2(0.97, THICKNESS) };
    Rect::from_center_size(point(part.x, part.y).midpoint(point(x, y)), size)
}

struct Areas {
    view: Rect,
    commands: Rect,
    checklist: Rect,
}

fn areas(viewport: &Viewport) -> Areas {
    let mut view = viewport.board.padded(20.0, 16.0);
    let (commands, checklist);
    if is_wide(viewport.board) || viewport.scoreboard.is_some() {
        let mut column = view.take_right((view.width() * 0.36).clamp(290.0, 420.0));
        checklist = column.take_bottom((column.height() * 0.42).min(250.0));
        column.take_bottom(10.0);
        commands = column;
        view.take_right(12.0);
    } else {
        let mut row = view.take_bottom((view.height() - view.width()).clamp(190.0, 330.0));
        checklist = row.take_right(row.width() / 2.0 - 8.0);
        row.take_right(16.0);
        commands = row;
        view.take_bottom(8.0);
    }
    view.take_left(RULER.x - 10.0);
    view.take_bottom(RULER.y - 4.0);
    Areas { view, commands, checklist }
}

fn spawn_pieces(mut commands: Commands, stages: Query<(Entity, &Stage), Added<Stage>>) {
    for (stage, trace) in
        stages.iter().filter_map(|(entity, stage)| Some((entity, stage.run.typed::<Plan>()?)))
    {
        let (mut parts, mut extent) = (BTreeMap::new(), Rect::EMPTY);
        for part in trace
            .input
            .commands
            .iter()
            .map(|command| command.part)
            .filter(|it| it.fits(trace.input.size))
        {
            let piece = (absent(part), ChildOf(stage));
            extent = extent.union(slot(part));
            parts.entry(part).or_insert_with(|| match part.kind {
                PartKind::Pillar => commands.spawn((Pillar(part), piece)).id(),
                PartKind::Beam => commands.spawn((Beam(part), piece)).id(),
            });
        }
        let extent = if parts.is_empty() { slot(Part::pillar(0, 0)) } else { extent };
        commands.entity(stage).insert((Site { trace, parts, extent }, edit::SURFACE));
    }
}

fn aim_lens(zoom: Res<Zoom>, mut stages: Query<(&Site, &Viewport, &Moment, &mut Lens)>) {
    for (Site { trace, extent, .. }, viewport, moment, mut lens) in &mut stages {
        let size = trace.input.size;
        let wall = Rect::from_corners(point(0, 0), point(size, size));
        let bounds = Rect { min: wall.min - vec2(0.35, 0.55), max: wall.max + vec2(0.45, 0.2) };
        let action = |step| {
            let part = match trace.step(step).map(|step| step.action) {
                Some(Action::Recheck { part, .. }) => Some(part),
                _ => trace
                    .command_at(step)
                    .map(|command| command.part)
                    .filter(|part| part.fits(size)),
            };
            part.map_or(*extent, |part| {
                Rect::from_center_size(point(part.x, part.y), Vec2::splat(4.0))
            })
        };
        let subject = Subject { view: areas(viewport).view, bounds, close_up_cell: 64.0 };
        *lens = subject.lens(
            [moment.previous(), moment.step].map(action),
            moment.between(0.0, 0.7),
            *zoom,
        );
    }
}

/// Out of sight just above its place, from where it arrives.
fn absent(part: Part) -> Pose {
    Pose { opacity: 0.0, focus: 1.0, ..Pose::at(slot(part).center() - Vec2::Y * 0.6) }
}

fn resting(trace: &Trace<Plan>, part: Part, step: usize) -> Pose {
    let home = Pose::at(slot(part).center());
    let moved = |by: Vec2| Pose::at(home.position + by);
    let lift = if part.kind == PartKind::Beam { vec2(0.0, -0.46) } else { vec2(0.34, -0.12) };
    let is_commanded = trace.command_at(step).is_some_and(|command| command.part == part);
    match trace.step(step).map(|step| step.action) {
        Some(Action::Arrive | Action::Support { .. }) if is_commanded => {
            Pose { opacity: 0.5, focus: 1.0, ..home }
        }
        Some(Action::Refuse) if is_commanded => {
            Pose { opacity: 0.0, angle: 0.6, verdict: -1.0, ..moved(vec2(0.1, 0.8)) }
        }
        Some(Action::Lift | Action::Absent { .. } | Action::Recheck { .. }) if is_commanded => {
            Pose { opacity: 0.85, focus: 1.0, ..moved(lift) }
        }
        Some(Action::Remove) if is_commanded => {
            Pose { opacity: 0.0, focus: 1.0, ..moved(lift * 2.5) }
        }
        Some(Action::Recheck { part: checked, held_by: None }) if checked == part => {
            // A beam sags at the end that has lost its neighbour.
            let hinged_left =
                part.kind == PartKind::Pillar || trace.stands(Part::beam(part.x - 1, part.y), step);
            Pose {
                angle: if hinged_left { 0.17 } else { -0.17 },
                verdict: -1.0,
                ..moved(vec2(0.0, 0.09))
            }
        }
        Some(Action::Recheck { part: checked, .. }) if checked == part => {
            Pose { verdict: 1.0, ..home }
        }
        _ if trace.stands(part, step) => home,
        _ => absent(part),
    }
}

fn pose_parts(stages: Query<(&Site, &Moment, &Lens)>, mut poses: Query<&mut Pose>) {
    for (site, moment, lens) in &stages {
        for (part, entity) in site.parts_in_view(lens) {
            let [before, now] =
                [moment.previous(), moment.step].map(|step| resting(&site.trace, part, step));
            let before = if before.opacity == 0.0 { absent(part) } else { before };
            if let Ok(mut pose) = poses.get_mut(entity) {
                pose.set_if_neq(before.towards(now, moment.progress));
            }
        }
    }
}
