//! Generates structures that use every kind of support, and removals that depend on a single part.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::part::{Part, PartKind};
use super::rules::{Command, JUDGE_LEAST_SIZE, Plan};
use super::solve::Structure;
use crate::puzzle::dealing::{Dealing, Dice, Recipe};

impl Dealing for Plan {
    const JUDGE_SIZES: RangeInclusive<i32> = JUDGE_LEAST_SIZE..=100;
    const WATCHABLE_SIZE: Option<i32> = None;

    fn deal(dice: &mut Dice, recipe: Recipe) -> Self {
        let size = recipe.size.unwrap_or(dice.random_range(5..=8));
        let commands = dice.random_range(size..=size * 6);
        random(dice, size, commands as usize)
    }

    fn systematic() -> Vec<Self> {
        small_plans()
    }

    fn edges(dice: &mut Dice) -> Vec<Self> {
        extremes(dice)
    }
}

pub const JUDGE_COMMANDS: usize = 1_000;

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
                .map(|part| Command::install(Part { x: part.x + shift, ..*part }))
                .collect();
            for part in parts_within(shift, 3, 2).filter(|part| part.fits(size)) {
                let installs = built.iter().all(|command| command.part != part);
                plans.push(Plan {
                    size,
                    commands: [&built[..], &[Command { part, installs }]].concat(),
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

pub fn is_off_floor(part: &Part) -> bool {
    part.kind == PartKind::Pillar || part.y > 0
}

fn extremes(dice: &mut Dice) -> Vec<Plan> {
    let to_the_top = |size: i32, x: i32| {
        let roof = Part::beam(x.min(size - 1), size);
        let built = (0..size).map(|y| Part::pillar(x, y)).chain([roof]).map(Command::install);
        let removals =
            [Part::pillar(x, size - 1), roof, Part::pillar(x, size - 1)].map(Command::remove);
        [built.clone().collect(), built.chain(removals).collect()]
            .map(|commands| Plan { size, commands })
    };
    let mut plans: Vec<_> = [(5, 0), (5, 5), (11, 10), (100, 100)]
        .into_iter()
        .flat_map(|(size, x)| to_the_top(size, x))
        .collect();
    for (size, commands) in [(5, 1), (12, 80), (20, 150), (100, 200), (100, JUDGE_COMMANDS)] {
        plans.push(random(dice, size, commands));
    }
    plans
}

/// A random plan. Uniformly random commands are nearly all refused, so each is chosen for the rule
/// that it tests.
pub fn random(dice: &mut Dice, size: i32, commands: usize) -> Plan {
    /// Solutions that rescan a list take cubic time in the parts standing, and the judge accepts
    /// them.
    const MOST_STANDING: usize = 150;
    let width = dice.random_range(3..=size.min(4 + commands as i32 / 12));
    let left = [0, size - width, dice.random_range(0..=size - width)][dice.random_range(0..3)];
    let mut structure = Structure::new(size);
    let next = |_| {
        let removes = structure.standing().len() >= MOST_STANDING || dice.random_bool(0.28);
        // Drawn even if it is not used, since a seed's random draws must stay as they are.
        let removal = removal(dice, &structure);
        let command = match removal {
            Some(removal) if removes => removal,
            _ => install(dice, &structure, size, left..=left + width)?,
        };
        structure.apply(command).is_ok().then_some(command)
    };
    Plan { size, commands: (0..commands.min(JUDGE_COMMANDS)).filter_map(next).collect() }
}

/// Picks a random class and then a part of it, so that a rare class comes up as often as a common
/// one.
fn by_class<Class: PartialEq>(
    dice: &mut Dice,
    parts: Vec<Part>,
    class: impl Fn(Part) -> Class,
) -> Option<Part> {
    let mut classes: Vec<(Class, Vec<Part>)> = Vec::new();
    for part in parts {
        let own = class(part);
        match classes.iter_mut().find(|(known, _)| *known == own) {
            Some((_, members)) => members.push(part),
            None => classes.push((own, vec![part])),
        }
    }
    classes.choose(dice)?.1.choose(dice).copied()
}

fn install(
    dice: &mut Dice,
    structure: &Structure,
    size: i32,
    columns: RangeInclusive<i32>,
) -> Option<Command> {
    let floor = columns.map(|x| Part::pillar(x, 0));
    let mut spots: Vec<_> =
        structure.standing().iter().flat_map(|part| part.dependants()).chain(floor).collect();
    if dice.random_bool(0.1) {
        let x = dice.random_range(0..size);
        let y = dice.random_range(1..size);
        spots.extend([Part::pillar(x, y), Part::beam(x, y)]);
    }
    spots.retain(|part| part.fits(size) && is_off_floor(part) && !structure.stands(*part));
    by_class(dice, spots, |part| part.held_by(|needed| structure.stands(needed)))
        .map(Command::install)
}

/// A random removal. Parts are classed by which dependants would fall, or else by whether any
/// stand.
fn removal(dice: &mut Dice, structure: &Structure) -> Option<Command> {
    let class = |part: Part| {
        let stands = |other: Part| other != part && structure.stands(other);
        let dependants = part.dependants();
        let falls: Vec<_> =
            dependants.iter().map(|it| stands(*it) && it.held_by(stands).is_none()).collect();
        let is_one = falls.iter().filter(|it| **it).count() == 1;
        let lone = if is_one { falls.iter().position(|it| *it) } else { None };
        (part.kind, lone, falls.contains(&true), dependants.into_iter().any(stands))
    };
    by_class(dice, structure.standing().iter().copied().collect(), class).map(Command::remove)
}
