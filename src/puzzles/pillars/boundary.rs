//! The rule cases at the edges of larger walls, raised on towers, and late in long plans, to catch
//! indexing bugs.

use std::collections::BTreeSet;

use super::part::{Part, is_off_floor};
use super::rules::{BuildCommand, JUDGE_COMMANDS, Plan};
use super::solve::Structure;
use super::systematic::small_plans;
use crate::model::diagnose::Diagnose;
use crate::model::generate::Generate;

const LARGEST: i32 = *Plan::JUDGE_SIZES.end();

/// The corner of a wall that a plan is pushed into.
#[derive(Clone, Copy)]
struct Corner {
    size: i32,
    right: bool,
    top: bool,
}

pub fn cases() -> Vec<Plan> {
    let mut plans = Vec::new();
    for (index, case) in Plan::rule_cases(None).iter().enumerate() {
        let corners = [
            Corner { size: 5, right: false, top: true },
            Corner { size: 6, right: true, top: true },
            Corner { size: 11, right: true, top: true },
            Corner { size: LARGEST, right: true, top: false },
        ];
        plans.extend(corners.iter().filter_map(|corner| pushed_into_corner(case, *corner)));
        // Move the case to where both x and y go from one digit to two.
        plans.extend(shifted(case, 16, 8, 9));
        // Each tower makes a solution that rescans its parts much slower.
        if tower_columns(case).len() == 1 && index % 2 == 0 {
            let corner = Corner { size: LARGEST, right: index % 4 == 0, top: true };
            plans.extend(pushed_into_corner(case, corner));
        }
        if index % 8 == 0 {
            plans.push(after_filler(case));
        }
    }
    let smallest = small_plans().into_iter().filter(|plan| plan.size == 5);
    for (index, plan) in smallest.enumerate() {
        plans.extend(pushed_into_corner(
            &plan,
            Corner { size: 7, right: index % 2 == 0, top: true },
        ));
    }
    for (size, x, height) in
        [(5, 0, 5), (5, 5, 5), (12, 11, 2), (12, 1, 12), (13, 0, 13), (21, 2, 12), (21, 12, 3)]
    {
        plans.push(with_floating_parts(size, x, height));
    }
    plans.extend([0, 1, LARGEST].map(|x| with_floating_parts(LARGEST, x, 2)));
    plans.extend([5, 10, LARGEST].map(roof_between_pillars));
    plans
}

/// The columns in which a plan names a pillar on the floor.
fn tower_columns(plan: &Plan) -> BTreeSet<i32> {
    plan.commands
        .iter()
        .filter(|command| command.part.y == 0)
        .map(|command| command.part.x)
        .collect()
}

/// The plan pushed into a corner of a wall.
fn pushed_into_corner(plan: &Plan, Corner { size, right, top }: Corner) -> Option<Plan> {
    let parts = || plan.commands.iter().map(|command| command.part);
    let reach = |axis: usize| parts().map(|part| part.far_end()[axis]).max();
    let across = if right { size - reach(0)? } else { -parts().map(|part| part.x).min()? };
    shifted(plan, size, across, if top { size - reach(1)? } else { 0 })
}

/// The plan shifted on a wall of `size`, with a tower under each pillar that stood on the floor,
/// and without the commands that no longer fit.
pub fn shifted(plan: &Plan, size: i32, across: i32, up: i32) -> Option<Plan> {
    let tower = |x: i32| (0..up).map(move |y| BuildCommand::install(Part::pillar(x + across, y)));
    let shift = |&BuildCommand { part, installs }: &BuildCommand| BuildCommand {
        part: Part { x: part.x + across, y: part.y + up, ..part },
        installs,
    };
    let commands =
        tower_columns(plan).into_iter().flat_map(tower).chain(plan.commands.iter().map(shift));
    let plan = Plan { size, commands: commands.collect() }.without_flaws();
    (!plan.commands.is_empty()).then_some(plan)
}

/// The plan at the end of as many commands as the judge sends. Those before it put up and take down
/// one distant pillar.
fn after_filler(plan: &Plan) -> Plan {
    let size = plan.size + 3;
    let idle =
        [BuildCommand::install, BuildCommand::remove].map(|command| command(Part::pillar(size, 0)));
    let idling = idle.into_iter().cycle().take(JUDGE_COMMANDS - plan.commands.len());
    Plan { size, commands: idling.chain(plan.commands.iter().copied()).collect() }
}

/// Builds a tower, and then tries every part that nothing holds. To a solution that gives two
/// places the same key, one of them seems to be held.
fn with_floating_parts(size: i32, x: i32, height: i32) -> Plan {
    let roof = Part::beam(x.min(size - 1), height);
    let built = (0..height).map(|y| Part::pillar(x, y)).chain([roof]);
    let mut commands: Vec<_> = built.map(BuildCommand::install).collect();
    let structure = Structure::after(size, &commands);
    // A large wall has too many places, and keys such as `x * n + y` meet at its rim.
    let is_tried = |x: i32, y: i32| size <= 21 || x <= 1 || y >= size - 1;
    let points =
        (0..=size).flat_map(|x| (0..=size).map(move |y| (x, y))).filter(|(x, y)| is_tried(*x, *y));
    let parts = points.flat_map(|(x, y)| [Part::pillar(x, y), Part::beam(x, y)]);
    let floats = |part: &Part| {
        part.fits(size) && is_off_floor(part) && part.held_by(|it| structure.stands(it)).is_none()
    };
    commands.extend(parts.filter(floats).map(BuildCommand::install));
    Plan { size, commands }
}

/// A roof at the very top, between two pillars on the floor. A key such as `x * n + y` sorts it wrongly.
fn roof_between_pillars(size: i32) -> Plan {
    let flanks = [Part::pillar(3, 0), Part::pillar(1, 0)];
    let tower = (0..size).map(|y| Part::pillar(2, y));
    let parts = flanks.into_iter().chain(tower).chain([Part::beam(2, size), Part::beam(1, size)]);
    Plan { size, commands: parts.map(BuildCommand::install).collect() }
}
