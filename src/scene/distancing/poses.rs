//! Poses people, who rise, flinch and cheer, and partitions, which take a probe's hit.

use bevy::prelude::*;

use super::pieces::{Partition, Person, Pieces};
use super::state::DistancingState;
use super::view::{ShownRoom, action_in};
use crate::model::{Cell, Trace};
use crate::puzzles::distancing::{DistancingAction, Places};
use crate::scene::board_view::{BoardView, centre};
use crate::scene::motion::{overshoot, recoil, swell};
use crate::scene::pose::Pose;
use crate::scene::stage::{Stage, StagePlayhead};
use crate::scene::state::PuzzleState;

/// How high a person hops, in cells.
const HOP: f32 = 0.16;

pub fn pose_people(
    state: Res<DistancingState>,
    stages: Query<(&Stage, &Pieces, &StagePlayhead, &BoardView)>,
    mut people: Query<(&Person, &mut Pose)>,
) {
    for (stage, pieces, playhead, board_view) in &stages {
        let trace = state.trace_on(stage);
        let ShownRoom { playhead, room, opacity } = ShownRoom::at(trace, *playhead);
        let in_view: Vec<_> =
            pieces.in_view(room, board_view).filter(|entity| people.contains(*entity)).collect();
        for (index, entity) in in_view.iter().enumerate() {
            let Ok((person, mut pose)) = people.get_mut(*entity) else { continue };
            let turn = Turn { index, count: in_view.len() };
            let own = person_pose(trace, person, turn, playhead);
            // People come and go with their room.
            pose.set_if_neq(Pose { scale: own.scale * overshoot(opacity), ..own });
        }
    }
}

/// A person's place among those in view, in reading order.
#[derive(Clone, Copy)]
struct Turn {
    index: usize,
    count: usize,
}

fn person_pose(
    trace: &Trace<Places>,
    person: &Person,
    turn: Turn,
    playhead: StagePlayhead,
) -> Pose {
    let [before, now] =
        [playhead.previous_step(), playhead.step].map(|step| resting_pose(trace, person, step));
    let hopping = |pose: Pose, height: f32| Pose {
        position: pose.position - Vec2::Y * HOP * height,
        scale: pose.scale + 0.12 * height,
        ..pose
    };
    let in_turn = swell(playhead.hold.turn_of(turn.index, turn.count));
    let action = action_in(trace, person.room, playhead.step);
    if let Some(away) = action.and_then(|action| away_from_offence(action, person.cell)) {
        // Nobody reacts until the probe has arrived.
        let pose = before.lerp(now, playhead.outcome_progress());
        let flinch = recoil(playhead.impact()) + 0.4 * swell(playhead.hold.cycle(1.1));
        return Pose {
            position: pose.position + away * 0.12 * flinch,
            angle: pose.angle + now.angle * 2.0 * flinch,
            ..pose
        };
    }
    let pose = before.lerp(now, playhead.progress);
    match action {
        Some(DistancingAction::Pass) => {
            let start = 0.55 * turn.index as f32 / turn.count as f32;
            let cheer = swell(playhead.effect_between(start, start + 0.45));
            hopping(before.lerp(now, playhead.time_between(start, start + 0.2)), cheer + in_turn)
        }
        // A roll call, in the order in which the people will be checked.
        None | Some(DistancingAction::Room { .. }) => {
            let start = 0.5 * turn.index as f32 / turn.count as f32;
            hopping(pose, in_turn + swell(playhead.effect_between(start, start + 0.5)))
        }
        _ if now.focus > before.focus => {
            hopping(pose, 0.5 * swell(playhead.effect_between(0.0, 0.6)))
        }
        _ => pose,
    }
}

fn resting_pose(trace: &Trace<Places>, &Person { room, cell }: &Person, step: usize) -> Pose {
    const LEAN: f32 = 0.16;
    let action = action_in(trace, room, step);
    let is_offender = action.and_then(DistancingAction::offender) == Some(cell);
    let is_in_focus =
        is_offender || action.is_some_and(|it| [it.person(), it.other()].contains(&Some(cell)));
    let away = action.and_then(|action| away_from_offence(action, cell));
    // Two people in one column lean opposite ways too.
    let lean = away.map_or(0.0, |away| if away.x == 0.0 { away.y } else { away.x.signum() });
    // People are checked in reading order, so those before the one in focus have been cleared.
    let is_cleared = !is_in_focus && action.and_then(DistancingAction::person) > Some(cell);
    let passed = if is_cleared { 0.5 } else { f32::from(trace.verdict(room, step) == Some(true)) };
    Pose {
        angle: lean * LEAN,
        focus: f32::from(is_in_focus),
        verdict: passed - f32::from(is_offender),
        ..Pose::at(centre(cell))
    }
}

/// The direction away from the other, if the person in `cell` is one of two who are too close.
fn away_from_offence(action: DistancingAction, cell: Cell) -> Option<Vec2> {
    let pair = [action.person()?, action.offender()?];
    let other = pair[1 - pair.iter().position(|own| *own == cell)?];
    Some((centre(cell) - centre(other)).normalize())
}

pub fn pose_partitions(
    state: Res<DistancingState>,
    stages: Query<(&Stage, &Pieces, &StagePlayhead, &BoardView)>,
    mut partitions: Query<(&Partition, &mut Pose)>,
) {
    for (stage, pieces, playhead, board_view) in &stages {
        let trace = state.trace_on(stage);
        let ShownRoom { playhead, room, .. } = ShownRoom::at(trace, *playhead);
        let read = action_in(trace, room, playhead.step).and_then(DistancingAction::read);
        let mut in_view = partitions.iter_many_mut(pieces.in_view(room, board_view));
        while let Some((partition, mut pose)) = in_view.fetch_next() {
            let home = Pose::at(centre(partition.cell));
            pose.set_if_neq(match read {
                Some(read) if read.at == partition.cell => {
                    home.struck(home.position - centre(read.from), playhead)
                }
                _ => home,
            });
        }
    }
}
