//! The supports being tested, as entities.

use bevy::prelude::*;

use super::collapse::StageCollapse;
use super::state::PillarsState;
use crate::model::Trace;
use crate::puzzles::pillars::{Part, PillarsAction, Plan, Support};
use crate::scene::stage::{ARRIVAL, Stage, StagePlayhead};
use crate::scene::state::PuzzleState;
use crate::scene::strokes::{InView, Stroke, StrokeSync, Transient};

/// A look at one thing that could hold a part up. It exists while that part is being checked.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
#[non_exhaustive]
pub struct SupportCheck {
    /// The part that needs holding.
    pub part: Part,
    /// The part that is looked for, or `None` for the floor.
    pub support: Option<Part>,
    /// Whether the support is there. A beam between two others has two checks, and needs both.
    pub is_there: bool,
}

impl Transient for SupportCheck {
    const NAME: &str = "Support check";
}

impl SupportCheck {
    /// Whether two checks are painted as the same mark on the wall.
    fn looks_like(&self, other: &Self) -> bool {
        (self.support, self.is_there) == (other.support, other.is_there)
            && (self.support.is_some() || self.part == other.part)
    }
}

type CheckedStage<'a> =
    (Entity, &'a Stage, &'a StagePlayhead, &'a StageCollapse, &'a mut InView<SupportCheck>);

pub(super) fn sync_support_checks(
    state: Res<PillarsState>,
    mut stages: Query<CheckedStage>,
    mut stroke_sync: StrokeSync<SupportCheck>,
) {
    for (entity, stage, playhead, collapse, mut in_view) in &mut stages {
        let playhead = collapse.playhead_for_marks(*playhead);
        let trace = state.trace_on(stage);
        let [before, now] =
            [playhead.previous_step(), playhead.step].map(|step| checks_at(trace, step));
        let is_among =
            |checks: &[SupportCheck], check| checks.iter().any(|it| it.looks_like(check));
        let leaving = before.iter().filter(|check| !is_among(&now, check));
        let leaving = leaving
            .map(|check| (*check, Stroke { opacity: fading_out(playhead), ..Stroke::WHOLE }));
        let current = now.iter().map(|check| {
            let drawn = if is_among(&before, check) { 1.0 } else { playhead.progress };
            (*check, Stroke { drawn, ..Stroke::WHOLE })
        });
        stroke_sync.sync(entity, &mut in_view, leaving.chain(current).collect());
    }
}

/// The opacity of a mark that the previous step had, and this one has not.
pub(super) fn fading_out(playhead: StagePlayhead) -> f32 {
    1.0 - playhead.progress_between(0.0, 0.5)
}

/// The opacity of an outline that is new in this step.
pub(super) fn fading_in(playhead: StagePlayhead) -> f32 {
    playhead.progress_between(0.2, ARRIVAL)
}

fn checks_at(trace: &Trace<Plan>, step: usize) -> Vec<SupportCheck> {
    let steps = trace.checks(step);
    let Some(command) = trace.command_at(step) else {
        return Vec::new();
    };
    let Some(last) = steps.last() else {
        return Vec::new();
    };
    let (part, tested): (Part, Vec<Support>) = match last.action {
        PillarsAction::Support { .. } | PillarsAction::Refuse => {
            let count = steps
                .iter()
                .filter(|it| matches!(it.action, PillarsAction::Support { .. }))
                .count();
            (command.part, command.part.supports()[..count].into())
        }
        PillarsAction::Recheck { part, held_by: Some(support) } => (part, vec![support]),
        PillarsAction::Recheck { part, held_by: None } => (part, part.supports().into()),
        _ => return Vec::new(),
    };
    let mut checks = Vec::new();
    for support in tested {
        if support == Support::Floor {
            checks.push(SupportCheck { part, support: None, is_there: true });
        }
        for needed in support.parts(part).filter(|needed| needed.fits(trace.input.size)) {
            checks.push(SupportCheck {
                part,
                support: Some(needed),
                is_there: trace.stands(needed, step),
            });
        }
    }
    checks
}
