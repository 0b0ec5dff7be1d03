//! An entity for each part that a command names.

use std::collections::BTreeMap;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::checks::SupportCheck;
use super::collapse::StageCollapse;
use super::edit;
use super::view::{UsedArea, part_area};
use crate::puzzles::pillars::{Part, PartKind, Plan};
use crate::scene::board_view::BoardView;
use crate::scene::pose::Pose;
use crate::scene::stage::{NewlySolved, Stage};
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
        let Some(trace) = run.typed::<Plan>() else { continue };
        let plan = &trace.input;
        let pillar = Name::new("Pillar");
        let beam = Name::new("Beam");
        let mut parts = BTreeMap::new();
        for part in plan.commands.iter().map(|command| command.part).filter(|it| it.fits(plan.size))
        {
            let piece =
                (Pose { opacity: 0.0, ..Pose::at(part_area(part).center()) }, ChildOf(stage));
            parts.entry(part).or_insert_with(|| match part.kind {
                PartKind::Pillar => commands.spawn((Pillar(part), pillar.clone(), piece)).id(),
                PartKind::Beam => commands.spawn((Beam(part), beam.clone(), piece)).id(),
            });
        }
        commands.entity(stage).insert((
            Pieces(parts),
            UsedArea::of(&trace),
            InView::<SupportCheck>::default(),
            StageCollapse::default(),
            edit::SURFACE,
        ));
    }
}
