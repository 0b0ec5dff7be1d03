//! Poses the parts: lowered in, landed, dropped, slid out, sagging or falling.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::collapse::StageCollapse;
use super::pieces::{AnyPart, Pieces};
use super::state::PillarsState;
use super::view::{HANGING_OFFSET, part_area};
use crate::model::Trace;
use crate::puzzles::pillars::{Part, PartKind, PillarsAction, Plan};
use crate::scene::board_view::BoardView;
use crate::scene::motion::{recoil, share_between, swell};
use crate::scene::panels::answer::written_share;
use crate::scene::pose::Pose;
use crate::scene::stage::{Stage, StagePlayhead};
use crate::scene::state::PuzzleState;

/// The share of the move to a `place` step by which the part has landed.
pub const LANDING: f32 = 0.3;

pub fn pose_parts(
    state: Res<PillarsState>,
    stages: Query<(&Stage, &Pieces, &StagePlayhead, &BoardView, &StageCollapse)>,
    mut parts: Query<(AnyPart, &mut Pose)>,
) {
    for (stage, pieces, playhead, board_view, collapse) in &stages {
        let trace = state.trace_on(stage);
        let mut in_view = parts.iter_many_mut(pieces.in_view(board_view, collapse));
        while let Some((piece, mut pose)) = in_view.fetch_next() {
            let Some(part) = piece.part() else { continue };
            pose.set_if_neq(pose_at(trace, part, *playhead, collapse));
        }
    }
}

fn pose_at(
    trace: &Trace<Plan>,
    part: Part,
    playhead: StagePlayhead,
    collapse: &StageCollapse,
) -> Pose {
    let [before, now] =
        [playhead.previous_step(), playhead.step].map(|step| resting_pose(trace, part, step));
    if let Some(falling) = collapse.pose(part, [before, now], playhead.time) {
        return falling;
    }
    let is_commanded = trace.command_at(playhead.step).is_some_and(|it| it.part == part);
    match trace.step(playhead.step).map(|step| step.action) {
        Some(PillarsAction::Arrive) if is_commanded => {
            swinging(lowered_in(now, playhead), playhead)
        }
        Some(PillarsAction::Support { .. }) if is_commanded => swinging(now, playhead),
        Some(PillarsAction::Place { .. }) if is_commanded => landing(now, playhead),
        Some(PillarsAction::Lift) if is_commanded => {
            // The bolts come out first.
            let slid = EaseFunction::CubicInOut.sample_clamped(playhead.time_between(0.2, 1.0));
            Pose { focus: playhead.time_between(0.0, 0.25), ..before.lerp(now, slid) }
        }
        Some(PillarsAction::Recheck { part: checked, held_by }) if checked == part => {
            // A part is found held, or sags, only once its supports have been looked at.
            let judged = before.lerp(now, playhead.outcome_progress());
            if held_by.is_some() { judged } else { teetering(judged, playhead) }
        }
        Some(PillarsAction::Answer) if now.opacity > 0.0 => {
            let lit = swell(turn_in_answer(trace, part, playhead));
            let pose = before.lerp(now, playhead.progress);
            Pose { scale: 1.0 + 0.15 * lit, flash: lit, ..pose }
        }
        Some(PillarsAction::Restore { .. }) if is_commanded => {
            // The part keeps out of sight while the others fall through its place.
            let pose =
                before.lerp(now, collapse.return_progress(playhead).unwrap_or(playhead.progress));
            Pose { opacity: pose.opacity * collapse.ghost_opacity(playhead), ..pose }
        }
        _ if before.opacity == 0.0 && now.opacity == 0.0 => now,
        _ => before.lerp(now, playhead.progress),
    }
}

fn resting_pose(trace: &Trace<Plan>, part: Part, step: usize) -> Pose {
    use PillarsAction::*;
    let home = Pose::at(part_area(part).center());
    let moved = |by: Vec2| Pose::at(home.position + by);
    let way_out = if part.kind == PartKind::Pillar { vec2(0.3, 0.0) } else { vec2(0.0, 0.3) };

    let is_commanded = trace.command_at(step).is_some_and(|command| command.part == part);
    match trace.step(step).map(|step| step.action) {
        Some(Arrive | Support { .. }) if is_commanded => {
            Pose { focus: 1.0, ..moved(HANGING_OFFSET) }
        }
        Some(Refuse) if is_commanded => {
            Pose { opacity: 0.0, angle: 0.6, verdict: -1.0, ..moved(vec2(0.1, 0.8)) }
        }
        // A part that is out is faint and askew, so that it cannot be taken for a support.
        Some(Lift | Absent { .. } | Recheck { .. }) if is_commanded => {
            Pose { opacity: 0.3, angle: 0.12, scale: 0.85, focus: 1.0, ..moved(way_out) }
        }
        Some(Remove) if is_commanded => {
            Pose { opacity: 0.0, angle: 0.3, scale: 0.6, focus: 1.0, ..moved(way_out * 2.5) }
        }
        Some(Recheck { part: checked, held_by: None }) if checked == part => {
            // A beam sags at the end that has lost its neighbour.
            let hinged_left =
                part.kind == PartKind::Pillar || trace.stands(Part::beam(part.x - 1, part.y), step);
            let angle = if hinged_left { 0.17 } else { -0.17 };
            Pose { angle, verdict: -1.0, ..moved(vec2(0.0, 0.09)) }
        }
        Some(Recheck { part: checked, .. }) if checked == part => Pose { verdict: 1.0, ..home },
        _ => Pose { opacity: f32::from(trace.stands(part, step)), ..home },
    }
}

/// The progress of a part's turn, as the answer is written out in its order.
fn turn_in_answer(trace: &Trace<Plan>, part: Part, playhead: StagePlayhead) -> f32 {
    /// A longer answer is cut short where it is written.
    const MOST_PARTS: usize = 100;
    let count = trace.step(playhead.step).map_or(0, |it| it.pillars + it.beams) as usize;
    if !playhead.has_effects || trace.index.len() > MOST_PARTS {
        return 0.0;
    }
    let index = trace.standing(playhead.step).take_while(|earlier| *earlier < part).count();
    let share = (2.0 / count as f32).clamp(0.3, 1.0);
    let start = (1.0 - share) * index as f32 / (count.max(2) - 1) as f32;
    let while_written = share_between(written_share(playhead), start, start + share);
    if playhead.time < 1.0 { while_written } else { playhead.hold.turn_of(index, count) }
}

/// Comes down on its cable, and swings a little as the cable stops it.
fn lowered_in(hanging: Pose, playhead: StagePlayhead) -> Pose {
    const DROP_CELLS: f32 = 1.3;
    let lowered = EaseFunction::CubicOut.sample_clamped(playhead.time);
    Pose {
        position: hanging.position - Vec2::Y * DROP_CELLS * (1.0 - lowered),
        angle: 0.07 * recoil(playhead.effect_between(0.45, 1.0)),
        opacity: playhead.time_between(0.0, 0.2),
        ..hanging
    }
}

/// A part that only its cable holds swings, until it is bolted or let go.
fn swinging(hanging: Pose, playhead: StagePlayhead) -> Pose {
    let swing = (playhead.hold.cycle(1.5) * TAU).sin() * playhead.hold.strength();
    Pose {
        position: hanging.position + Vec2::X * 0.08 * swing,
        angle: hanging.angle - 0.07 * swing,
        ..hanging
    }
}

/// Rises a little, drops into its place, bounces and is bolted.
fn landing(home: Pose, playhead: StagePlayhead) -> Pose {
    const BOUNCE_END: f32 = 0.42;
    let dropped = EaseFunction::BackIn.sample_clamped(playhead.time_between(0.0, LANDING));
    let bounce = 0.1 * swell(playhead.effect_between(LANDING, BOUNCE_END));
    let height = if playhead.time < LANDING { 1.0 - dropped } else { bounce };
    Pose {
        position: home.position + HANGING_OFFSET * height,
        focus: 1.0 - playhead.time_between(BOUNCE_END - 0.04, 0.6),
        ..home
    }
}

/// A part that nothing holds lurches as it sags, and then keeps dipping.
fn teetering(sagging: Pose, playhead: StagePlayhead) -> Pose {
    let dip = 0.6 * recoil(playhead.impact()) + 0.7 * swell(playhead.hold.cycle(0.9));
    Pose {
        angle: sagging.angle * (1.0 + dip),
        position: sagging.position + Vec2::Y * sagging.angle.abs() * dip / 2.0,
        ..sagging
    }
}
