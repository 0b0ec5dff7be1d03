//! An entity for each part that a command names, posed from the playhead.

use std::collections::BTreeMap;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::checks::SupportCheck;
use super::collapse::StageCollapse;
use super::edit;
use super::state::PillarsState;
use super::view::{UsedArea, part_area};
use crate::model::{Puzzle, Trace};
use crate::puzzles::pillars::{Part, PartKind, PillarsAction, Plan};
use crate::scene::board_view::BoardView;
use crate::scene::pose::Pose;
use crate::scene::stage::{NewlySolved, Stage, StagePlayhead};
use crate::scene::state::PuzzleState;
use crate::scene::strokes::InView;

/// A pillar that some command names. [`PillarsState::stands`] says whether it stands now.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Pillar(pub Part);

/// A beam that some command names. [`PillarsState::stands`] says whether it stands now.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Beam(pub Part);

/// A pillar or a beam.
#[derive(QueryData)]
pub(super) struct AnyPart {
    pillar: Option<&'static Pillar>,
    beam: Option<&'static Beam>,
}

impl AnyPartItem<'_, '_> {
    pub fn part(&self) -> Option<Part> {
        self.pillar.map(|pillar| pillar.0).or(self.beam.map(|beam| beam.0))
    }
}

/// Finds a stage's parts by their place.
#[derive(Component)]
pub(super) struct Pieces(BTreeMap<Part, Entity>);

impl Pieces {
    /// The parts whose places are in view, and those that may be falling into it.
    pub fn in_view(
        &self,
        board_view: &BoardView,
        collapse: &StageCollapse,
    ) -> impl Iterator<Item = Entity> {
        let seen = board_view.drawn_cells().inflate(1);
        let column =
            move |x| self.0.range(Part::pillar(x, -seen.max.y)..=Part::beam(x, -seen.min.y));
        let in_place = (seen.min.x..=seen.max.x).flat_map(column).map(|(_, entity)| entity);
        let from_outside = collapse
            .playing()
            .into_iter()
            .flat_map(|collapse| collapse.simulated_parts())
            .filter(move |part| !seen.contains(ivec2(part.x, -part.y)))
            .filter_map(|part| self.0.get(&part));
        in_place.chain(from_outside).copied()
    }
}

pub(super) fn spawn_pieces(mut commands: Commands, stages: Query<(Entity, &Stage), NewlySolved>) {
    for (stage, Stage { run, .. }) in &stages {
        let Some(plan) = run.case.input.typed::<Plan>() else { continue };
        let pillar = Name::new("Pillar");
        let beam = Name::new("Beam");
        let mut parts = BTreeMap::new();
        for part in plan.commands.iter().map(|command| command.part).filter(|it| it.fits(plan.size))
        {
            let piece = (absent_pose(part), ChildOf(stage));

            parts.entry(part).or_insert_with(|| match part.kind {
                PartKind::Pillar => commands.spawn((Pillar(part), pillar.clone(), piece)).id(),
                PartKind::Beam => commands.spawn((Beam(part), beam.clone(), piece)).id(),
            });
        }
        let used_area = UsedArea(plan.content(0).into());
        commands.entity(stage).insert((
            Pieces(parts),
            used_area,
            InView::<SupportCheck>::default(),
            StageCollapse::default(),
            edit::SURFACE,
        ));
    }
}

/// A part that is not on the wall is invisible just above its place, so that it drops in.
fn absent_pose(part: Part) -> Pose {
    Pose { opacity: 0.0, focus: 1.0, ..Pose::at(part_area(part).center() - Vec2::Y * 0.6) }
}

fn resting_pose(trace: &Trace<Plan>, part: Part, step: usize) -> Pose {
    let home = Pose::at(part_area(part).center());
    let moved = |by: Vec2| Pose::at(home.position + by);

    let is_commanded = trace.command_at(step).is_some_and(|command| command.part == part);
    match trace.step(step).map(|step| step.action) {
        Some(PillarsAction::Arrive | PillarsAction::Support { .. }) if is_commanded => {
            Pose { opacity: 0.5, focus: 1.0, ..home }
        }
        Some(PillarsAction::Refuse) if is_commanded => {
            Pose { opacity: 0.0, angle: 0.6, verdict: -1.0, ..moved(vec2(0.1, 0.8)) }
        }
        Some(
            PillarsAction::Lift | PillarsAction::Absent { .. } | PillarsAction::Recheck { .. },
        ) if is_commanded => {
            // A lifted part is very faint, so that it cannot be taken for a support.
            Pose { opacity: 0.14, focus: 1.0, ..home }
        }
        Some(PillarsAction::Remove) if is_commanded => Pose { opacity: 0.0, focus: 1.0, ..home },
        Some(PillarsAction::Recheck { part: checked, held_by: None }) if checked == part => {
            // A beam sags at the end that has lost its neighbour.
            let hinged_left =
                part.kind == PartKind::Pillar || trace.stands(Part::beam(part.x - 1, part.y), step);
            Pose {
                angle: if hinged_left { 0.17 } else { -0.17 },
                verdict: -1.0,
                ..moved(vec2(0.0, 0.09))
            }
        }
        Some(PillarsAction::Recheck { part: checked, .. }) if checked == part => {
            Pose { verdict: 1.0, ..home }
        }
        _ if trace.stands(part, step) => home,
        _ => absent_pose(part),
    }
}

pub(super) fn pose_parts(
    state: Res<PillarsState>,
    stages: Query<(&Stage, &Pieces, &StagePlayhead, &BoardView, &StageCollapse)>,
    mut parts: Query<(AnyPart, &mut Pose)>,
) {
    for (stage, pieces, playhead, board_view, collapse) in &stages {
        let trace = state.trace_on(stage);
        let mut in_view = parts.iter_many_mut(pieces.in_view(board_view, collapse));
        while let Some((piece, mut pose)) = in_view.fetch_next() {
            let Some(part) = piece.part() else { continue };
            pose.set_if_neq(pose_in_move(trace, part, *playhead, collapse));
        }
    }
}

fn pose_in_move(
    trace: &Trace<Plan>,
    part: Part,
    playhead: StagePlayhead,
    collapse: &StageCollapse,
) -> Pose {
    let [before, now] =
        [playhead.previous_step(), playhead.step].map(|step| resting_pose(trace, part, step));
    let before = if before.opacity == 0.0 { absent_pose(part) } else { before };
    if let Some(falling) =
        collapse.playing().and_then(|it| it.pose(part, [before, now], playhead.time))
    {
        return falling;
    }
    // A part is found held, or sags, only once its supports have been looked at.
    let is_rechecked = now.verdict != 0.0 && now.opacity > 0.0;
    let progress = if is_rechecked { playhead.outcome_progress() } else { playhead.progress };
    before.lerp(now, collapse.return_progress(playhead).unwrap_or(progress))
}
