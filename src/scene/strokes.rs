//! Entities that exist only for the step in view: probes, routes and support checks.

use std::marker::PhantomData;

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::stage::ARRIVAL;

/// How a [`Probe`](super::Probe), a [`Route`](super::Route) or a
/// [`SupportCheck`](super::SupportCheck) looks at the playhead.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Stroke {
    /// How much of it has been drawn, from 0 to 1.
    pub drawn: f32,
    /// 0 once it has given way to a later step's.
    pub opacity: f32,
    /// 1 while the step is about it, and 0 while it only lingers.
    pub emphasis: f32,
}

impl Stroke {
    pub(super) const WHOLE: Self = Self { drawn: 1.0, opacity: 1.0, emphasis: 1.0 };

    /// How far the stroke's tip has got, from 0 to 1.
    pub(super) fn tip_progress(&self) -> f32 {
        (self.drawn / ARRIVAL).min(1.0)
    }

    /// How far the stroke's outcome has appeared since its tip arrived, from 0 to 1.
    pub(super) fn outcome_progress(&self) -> f32 {
        ((self.drawn - ARRIVAL) / (1.0 - ARRIVAL)).max(0.0)
    }
}

/// A component whose entity lasts for as long as an equal one is wanted.
pub(super) trait Transient: Component<Mutability = Mutable> + PartialEq {
    const NAME: &'static str;
}

/// A stage's stroke entities of one kind, in painting order.
#[derive(Component)]
pub(super) struct InView<C> {
    pub entities: Vec<Entity>,
    kind: PhantomData<C>,
}

impl<C> Default for InView<C> {
    fn default() -> Self {
        Self { entities: Vec::new(), kind: PhantomData }
    }
}

/// Keeps a stage's stroke entities in line with the strokes that the playhead calls for.
#[derive(SystemParam)]
pub(super) struct StrokeSync<'w, 's, C: Transient> {
    commands: Commands<'w, 's>,
    strokes: Query<'w, 's, (&'static C, &'static mut Stroke)>,
}

impl<C: Transient> StrokeSync<'_, '_, C> {
    /// Spawns, updates and despawns a stage's children until they are the wanted ones.
    pub fn sync(&mut self, stage: Entity, in_view: &mut InView<C>, wanted: Vec<(C, Stroke)>) {
        let mut stale = std::mem::take(&mut in_view.entities);
        let visible = wanted.into_iter().filter(|(_, stroke)| stroke.opacity > 0.0);
        for (item, stroke) in visible {
            let is_same_item =
                |entity: &Entity| self.strokes.get(*entity).is_ok_and(|(own, _)| *own == item);
            let entity = match stale.iter().position(is_same_item) {
                Some(index) => stale.swap_remove(index),
                None => {
                    self.commands.spawn((item, stroke, Name::new(C::NAME), ChildOf(stage))).id()
                }
            };
            if let Ok((_, mut own)) = self.strokes.get_mut(entity) {
                own.set_if_neq(stroke);
            }
            in_view.entities.push(entity);
        }
        for entity in stale {
            self.commands.entity(entity).despawn();
        }
    }
}
