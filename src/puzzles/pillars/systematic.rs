//! Inputs that are listed rather than drawn: small structures, and each command that may follow.

use super::part::{Part, is_off_floor};
use super::rules::{BuildCommand, Plan};

/// Small structures that between them use every kind of support, within x = 0 to 3.
const STRUCTURES: [&[Part]; 7] = {
    use Part as P;
    [
        &[P::pillar(0, 0), P::pillar(0, 1)],
        &[P::pillar(0, 0), P::beam(0, 1), P::pillar(1, 1)],
        &[P::pillar(3, 0), P::beam(2, 1), P::pillar(2, 1)],
        &[P::pillar(0, 0), P::beam(0, 1), P::pillar(0, 1)],
        &[P::pillar(1, 0), P::pillar(2, 0), P::beam(1, 1), P::beam(0, 1), P::beam(2, 1)],
        &[P::pillar(0, 0), P::pillar(3, 0), P::beam(0, 1), P::beam(2, 1), P::beam(1, 1)],
        &[P::pillar(0, 0), P::beam(0, 1), P::pillar(1, 1), P::beam(0, 2), P::beam(1, 2)],
    ]
};

/// Each small structure, against each side of the wall, with every command that could follow it.
pub fn small_plans() -> Vec<Plan> {
    let mut plans = Vec::new();
    for (size, shift) in [(5, 0), (6, 3)] {
        for parts in STRUCTURES {
            let built: Vec<_> = parts
                .iter()
                .map(|part| BuildCommand::install(Part { x: part.x + shift, ..*part }))
                .collect();
            for part in parts_within(shift, 3, 2).filter(|part| part.fits(size)) {
                let installs = built.iter().all(|command| command.part != part);
                plans.push(Plan {
                    size,
                    commands: [&built[..], &[BuildCommand { part, installs }]].concat(),
                });
            }
        }
    }
    plans
}

fn parts_within(left: i32, width: i32, height: i32) -> impl Iterator<Item = Part> {
    let points = (left..=left + width).flat_map(move |x| (0..=height).map(move |y| (x, y)));
    points.flat_map(|(x, y)| [Part::pillar(x, y), Part::beam(x, y)]).filter(is_off_floor)
}
